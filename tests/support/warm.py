"""`python -m` without the seconds that importing aiogram takes: a fork of a process that has done so."""

import asyncio
import gc
import multiprocessing
import os
import runpy
import socket
import sys

_CONTEXT = multiprocessing.get_context("forkserver")
# Only libraries, so that PYTHONPATH still decides which copy of the product runs.
_CONTEXT.set_forkserver_preload(["aiogram", "fastapi", "redis.asyncio", "uvicorn"])


class WarmChild:
    """As much of asyncio's `Process` as the tests use."""

    def __init__(self, process, stdout, stdin):
        self._process, self.stdout, self.stdin = process, stdout, stdin
        self.kill, self.terminate = process.kill, process.terminate

    @property
    def returncode(self):
        return self._process.exitcode

    async def wait(self):
        while self.returncode is None:
            await asyncio.sleep(0.01)
        self.stdin.close()
        return self.returncode


async def run_module(*arguments, env, cwd, log):
    """The first argument is the module. Its standard error goes to the file `log`."""
    ours, theirs = socket.socketpair()
    with theirs:
        process = _CONTEXT.Process(target=_become, args=(arguments, env, cwd, log, theirs), daemon=True)
        await asyncio.to_thread(process.start)
    return WarmChild(process, *await asyncio.open_unix_connection(sock=ours))


def _become(arguments, env, cwd, log, line):
    gc.freeze()
    # To its parent it is a daemon, and so ends with it. But a daemon may have no children.
    multiprocessing.current_process().daemon = False
    with line, log.open("ab") as errors:
        for number, file in enumerate([line, line, errors]):
            os.dup2(file.fileno(), number)
    sys.stdin, sys.stdout = os.fdopen(0), os.fdopen(1, "w")
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(env)
    sys.path[:0] = filter(None, env.get("PYTHONPATH", "").split(os.pathsep))
    sys.argv = list(arguments)
    runpy.run_module(arguments[0], run_name="__main__", alter_sys=True)
