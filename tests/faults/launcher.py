"""A fork server. It imports the product once, so that a restart does not spend seconds on aiogram.

Each line on standard input asks for a process, and is answered with its id. When that input closes,
however the harness ended, every process is killed. None is reaped before, so no id can become another's.
"""

import contextlib
import gc
import importlib
import json
import os
import signal
import sys
import traceback

from bot.telegram import client as api
from firefrost.cli import app

CALL_SECONDS = 5
"""In place of 20, so that a call which is held for a few seconds is given up."""


def become(log, settings=None, program=None):
    os.setpgid(0, 0)
    output = os.open(log, os.O_WRONLY | os.O_CREAT | os.O_APPEND)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(output, 1)
    os.dup2(output, 2)
    if program:
        os.execve(program[0], program, {**os.environ, "LC_ALL": "C"})
    os.environ.update(settings)
    app(["run"])


def main():
    # It must outlive a signal to the harness, to end its children.
    os.setsid()
    importlib.import_module("firefrost.server")
    assert api._CALL_SECONDS > CALL_SECONDS
    api._CALL_SECONDS = CALL_SECONDS
    gc.freeze()
    children = []
    try:
        for line in sys.stdin:
            if not (child := os.fork()):
                try:
                    become(**json.loads(line))
                except BaseException:
                    traceback.print_exc()
                finally:
                    os._exit(1)
            children.append(child)
            with contextlib.suppress(PermissionError):
                os.setpgid(child, child)
            print(child, flush=True)
    finally:
        for child in children:
            with contextlib.suppress(ProcessLookupError, PermissionError):
                os.killpg(child, signal.SIGKILL)
            os.waitpid(child, 0)
        os._exit(0)


if __name__ == "__main__":
    main()
