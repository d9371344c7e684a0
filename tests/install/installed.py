"""The program on trial, run so that it can find nothing of the checkout or of a developer's settings."""

import asyncio
import contextlib
import os
import re
from collections.abc import AsyncIterator
from dataclasses import dataclass
from pathlib import Path

import psutil

from infra.config.settings import Settings

_WITHHELD = {"PYTHONPATH", *map(str.upper, Settings.model_fields)}


@dataclass(frozen=True)
class Running:
    process: asyncio.subprocess.Process
    log: Path

    async def says(self, pattern: str) -> re.Match[str]:
        while not (found := re.search(pattern, self.log.read_text(errors="replace"))):
            assert self.process.returncode is None, f"it ended without saying {pattern}"
            await asyncio.sleep(0.05)
        return found

    def descendants(self) -> list[psutil.Process]:
        return psutil.Process(self.process.pid).children(recursive=True)

    async def stop(self) -> int:
        """Send SIGTERM, and see that nothing is left behind. Gives the exit status."""
        descendants = self.descendants()
        self.process.terminate()
        status = await self.process.wait()
        while any(map(_is_alive, descendants)):
            await asyncio.sleep(0.05)
        assert "Traceback" not in self.log.read_text()
        return status


@dataclass(frozen=True)
class Installed:
    program: Path
    folder: Path

    @contextlib.asynccontextmanager
    async def start(self, *command: str | Path, **settings: str) -> AsyncIterator[Running]:
        """If the block fails, the command's output is printed."""
        log = self.folder / f"{len(list(self.folder.glob('*.log')))}.log"
        environment = {name: value for name, value in os.environ.items() if name not in _WITHHELD}
        environment["PATH"] = os.pathsep.join([str(self.program.parent), *os.get_exec_path()])
        with log.open("wb") as out:
            process = await asyncio.create_subprocess_exec(
                *command, cwd=self.folder, env=environment | settings, stdout=out, stderr=out
            )
        try:
            yield Running(process, log)
        except BaseException:
            print(f"--- {' '.join(map(str, command))}\n{log.read_text(errors='replace')}", flush=True)
            raise
        finally:
            if process.returncode is None:
                process.terminate()
                await process.wait()

    async def output_of(self, *command: str | Path, status: int = 0, **settings: str) -> str:
        async with self.start(*command, **settings) as running:
            assert await running.process.wait() == status
            return running.log.read_text(encoding="utf-8")


def _is_alive(process: psutil.Process) -> bool:
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False
