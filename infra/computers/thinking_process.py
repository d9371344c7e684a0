"""How a process that works beside the server is set up. It imports nothing else, to start quickly."""

import multiprocessing
import os
import signal
import threading


def settle_in(niceness: int = 10) -> None:
    os.nice(niceness)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_the_server, daemon=True).start()


def _end_with_the_server() -> None:
    """A pool's worker would otherwise outlive a server that was killed."""
    server = multiprocessing.parent_process()
    assert server is not None
    server.join()
    os._exit(0)
