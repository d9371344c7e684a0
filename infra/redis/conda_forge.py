"""Fetches a program that the machine lacks from conda-forge, once, into the user's cache.

The build hook uses this too, so it imports only the standard library and py-rattler.
"""

import asyncio
import fcntl
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from infra.config.errors import StartupError


def fetch(package: str, versions: str, *, channel: str = "conda-forge") -> Path:
    """Give the folder that holds the package's programs. Only the first call needs the network."""
    spec = f"{package}{versions}"
    prefix = _cache() / re.sub(r"[^\w.]+", "-", spec)
    # Programs have their prefix written into them, so they cannot be put together elsewhere and moved.
    finished = prefix / ".finished"
    if finished.exists():
        return prefix / "bin"

    try:
        prefix.parent.mkdir(parents=True, exist_ok=True)
        with Path(f"{prefix}.lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if not finished.exists():
                print(f"Fetching {package} from conda-forge (the first time only)…", file=sys.stderr)
                shutil.rmtree(prefix, ignore_errors=True)
                _install_apart(channel, spec, prefix, lock.fileno())
                finished.touch()
    except OSError as error:
        raise StartupError(
            f"Cannot keep {package} in {prefix.parent} ({error.strerror}): "
            "set XDG_CACHE_HOME to a folder that you may write to."
        ) from None
    except subprocess.CalledProcessError as error:
        reason = " ".join(error.stderr.split())[:200]
        raise StartupError(
            f"Cannot fetch {package} from conda-forge ({reason}): check the network, or install it yourself."
        ) from None
    return prefix / "bin"


def _cache() -> Path:
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache").absolute() / "firefrost"


def _install_apart(channel: str, spec: str, prefix: Path, lock: int) -> None:
    """A process of its own keeps the solver's threads, memory and event loop out of the server."""
    subprocess.run(
        [sys.executable, "-m", "infra.redis.conda_forge", channel, spec, prefix],
        cwd=Path(__file__).parents[2],
        pass_fds=[lock],  # if we are killed, the lock lasts as long as the installer does
        capture_output=True,
        text=True,
        check=True,
    )


async def _install(channel: str, spec: str, prefix: str) -> None:
    import rattler

    records = await rattler.solve([channel], [spec], virtual_packages=rattler.VirtualPackage.detect())
    await rattler.install(records, prefix, show_progress=False)


if __name__ == "__main__":
    try:
        asyncio.run(_install(*sys.argv[1:]))
    except Exception as error:  # py-rattler's errors share no base class
        print(error, file=sys.stderr, flush=True)
        os._exit(1)
    # An orderly exit now and then crashes, as py-rattler's threads outlive the interpreter.
    os._exit(0)
