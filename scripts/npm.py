"""Runs npm on a Node that is recent enough: the machine's own, else conda-forge's.

From the project's root: python -m scripts.npm run build
"""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from infra.config.errors import StartupError
from infra.redis import conda_forge

ROOT = Path(__file__).parent.parent


def run_npm(*arguments: str) -> None:
    environment = dict(os.environ)
    if not (shutil.which("npm") and is_recent(_node_version())):
        programs = conda_forge.fetch("nodejs", ">=22.13,<25")
        environment["PATH"] = os.pathsep.join([str(programs), *os.get_exec_path()])
    subprocess.run(["npm", *arguments], cwd=ROOT, env=environment, check=True)


def is_recent(node_version: str) -> bool:
    """The same range as `engines` in package.json: what Vite and ESLint both run on."""
    match = re.match(r"v(\d+)\.(\d+)", node_version)
    if not match:
        return False
    major, minor = int(match[1]), int(match[2])
    return major >= 24 or (major == 22 and minor >= 13) or (major == 20 and minor >= 19)


def _node_version() -> str:
    try:
        return subprocess.run(["node", "--version"], capture_output=True, text=True, check=False).stdout
    except OSError:
        return ""


if __name__ == "__main__":
    try:
        run_npm(*sys.argv[1:])
    except StartupError as error:
        sys.exit(str(error))
    except subprocess.CalledProcessError as error:
        sys.exit(error.returncode)
