"""Tries an installed `firefrost` as its owner would, in an empty folder.

From the project's root: python -m tests.install /some/venv/bin/firefrost
"""

import argparse
import asyncio
import shutil
import tempfile
import time
from pathlib import Path

from tests.install import on_a_host, with_no_settings
from tests.install.installed import Installed

PATIENCE_SECONDS = 180


async def main(program: Path) -> None:
    for trial in (with_no_settings.run, on_a_host.run):
        began = time.monotonic()
        with tempfile.TemporaryDirectory() as folder:
            async with asyncio.timeout(PATIENCE_SECONDS):
                await trial(Installed(program, Path(folder)))
        print(f"ok  {trial.__doc__} ({time.monotonic() - began:.0f} s)", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m tests.install")
    parser.add_argument("program", nargs="?", default="firefrost", help="by default, the one on the PATH")
    named = parser.parse_args().program
    asyncio.run(main(Path(shutil.which(named) or parser.error(f"{named} is not a program")).absolute()))
