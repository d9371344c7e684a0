"""`pip install`, done by uv where it can be, which takes seconds in place of a minute.

It runs before anything is installed, so it imports only the standard library.
From the project's root: python -m scripts.install [--python OTHER] --requirement requirements/dev.txt
"""

import argparse
import ast
import importlib.util
import os
import subprocess
import sys
from pathlib import Path

LOCK = Path(__file__).parent.parent / "requirements" / "dev.txt"

_PIP = (sys.executable, "-m", "pip", "--disable-pip-version-check")
_UV_NAMES = {
    "index-url": "UV_DEFAULT_INDEX",
    "no-index": "UV_OFFLINE",
    "cert": "SSL_CERT_FILE",
    "proxy": "ALL_PROXY",
}


def install(python: str, arguments: list[str]) -> int:
    """Gives the exit status. If uv fails, pip either does better or says why in words that people know."""
    if _has_uv() and _uv_installs(python, arguments):
        return 0
    print("uv could not do it, so pip does, which takes longer…", flush=True)
    return subprocess.call([*_PIP, "-qq", "--python", python, "install", *arguments])


def uv_settings(pip_config: str) -> dict[str, str]:
    """uv reads none of pip's settings, and would go round a mirror that pip was told to use."""
    listed = dict(line.split("=", 1) for line in pip_config.splitlines() if "=" in line)
    return {
        variable: ast.literal_eval(listed[key])
        for section in ("global", "install", ":env:")  # the later wins, as in pip
        for name, variable in _UV_NAMES.items()
        if (key := f"{section}.{name}") in listed
    }


def _uv_installs(python: str, arguments: list[str]) -> bool:
    pip_config = subprocess.run([*_PIP, "config", "list"], capture_output=True, text=True, check=False)
    done = subprocess.run(
        [sys.executable, "-m", "uv", "pip", "install", "--python", python, *arguments],
        env=uv_settings(pip_config.stdout) | dict(os.environ),
        capture_output=True,
        check=False,
    )
    return done.returncode == 0


def _has_uv() -> bool:
    if importlib.util.find_spec("uv"):
        return True
    # Where uv has no wheel, pip would set about compiling it.
    fetch = [*_PIP, "install", "--only-binary=:all:", "--constraint", str(LOCK), "uv"]
    return subprocess.run(fetch, capture_output=True, check=False).returncode == 0


if __name__ == "__main__":
    parser = argparse.ArgumentParser(allow_abbrev=False)
    parser.add_argument("--python", default=sys.executable)
    options, rest = parser.parse_known_args()
    sys.exit(install(options.python, rest))
