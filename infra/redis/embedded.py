"""A real Redis of our own, for when no `REDIS_URL` is given.

In `DATA_DIR/redis` lie its append-only files and:

    owner.lock   locked by the one copy of the program that uses this folder
    server.log   locked for as long as a server writes to it, which can be a moment longer
    socket       a link to the server's socket
    cut-*.aof    what was cut off the end of its file after a crash

The folder itself is locked while a server's Redis starts, and for as long as one runs for an owner's command.
"""

import errno
import fcntl
import os
import re
import shutil
import signal
import subprocess
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from socket import AF_UNIX
from socket import socket as Socket
from typing import BinaryIO
from urllib.parse import quote

import structlog
from redis import Redis, RedisError
from redis.backoff import NoBackoff
from redis.retry import Retry

from infra.config.errors import StartupError
from infra.redis import conda_forge
from infra.redis.append_only_file import cut_unfinished_end

_log = structlog.get_logger(__name__)

_OLDEST_MAJOR_VERSION = 7
_STOP_SECONDS = 20
_POLL_SECONDS = 0.02
_RESTART_SECONDS = 1
_LONGEST_RESTART_SECONDS = 16
_LEAST_ROOM = 1_000_000
# Leaves room for our own folder and file within the 104 bytes of a socket's address.
_LONGEST_TEMP_PATH = 70

_OPTIONS = {
    "port": "0",
    "unixsocketperm": "600",
    "save": "",
    "appendonly": "yes",
    "appendfsync": "always",
    # We cut an unfinished write off ourselves, and keep a copy.
    "aof-load-truncated": "no",
    # Plain commands load in every version of Redis and Valkey; their snapshots do not.
    "aof-use-rdb-preamble": "no",
}

# The shell leaves a watcher behind and becomes the server. The watcher reads a pipe that only we hold
# open. However we end, the system closes the pipe, and the watcher stops its process group and tidies up.
_TIED_TO_US = """
socket=$1; shift
exec 3<&0 </dev/null
(trap '' TERM; read -r _ <&3; kill -TERM 0; rm -f "$socket"; rmdir "${socket%/*}") &
exec "$@" 3<&-
"""


@contextmanager
def embedded_redis(data_dir: Path) -> Iterator[str]:
    """Run Redis on the data in `data_dir`, and give its URL once all of that is loaded."""
    with ExitStack() as stack:
        with _our_turn(data_dir) as home:
            url = stack.enter_context(_own_redis(home))
        yield url


@contextmanager
def visited_redis(data_dir: Path) -> Iterator[str]:
    """The running server's Redis, or else one for this visit alone, whose end all others wait for."""
    with _our_turn(data_dir) as home:
        if (url := _owners_address(home)) is None:
            with _own_redis(home) as url:
                yield url
            return
    yield url


def has_run_on(data_dir: Path) -> bool:
    with _explaining(home := _home(data_dir)):
        return (home / "appendonlydir").exists()


def running_address(data_dir: Path) -> str | None:
    """The URL of the Redis that a server runs on `data_dir`, if one does."""
    with suppress(OSError), _locked(home := _home(data_dir)):
        return _owners_address(home)
    return None


def _home(data_dir: Path) -> Path:
    return data_dir.absolute() / "redis"


@contextmanager
def _our_turn(data_dir: Path) -> Iterator[Path]:
    with ExitStack() as stack:
        with _explaining(home := _home(data_dir)):
            home.mkdir(mode=0o700, parents=True, exist_ok=True)
            stack.enter_context(_locked(home))
        yield home


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    number = os.open(folder, os.O_RDONLY)
    try:
        fcntl.flock(number, fcntl.LOCK_EX)
        yield
    finally:
        os.close(number)


def _owners_address(home: Path) -> str | None:
    """The link alone does not tell: in a copy of the folder it leads to the original's Redis."""
    with suppress(OSError), (home / "owner.lock").open("r+b") as lock:
        if not _try_lock(lock):
            return _url((home / "socket").readlink())
    return None


@contextmanager
def _own_redis(home: Path) -> Iterator[str]:
    with ExitStack() as stack:
        with _explaining(home):
            home.chmod(0o700)  # one that was restored or copied is open to everybody
            if not _try_lock(stack.enter_context((home / "owner.lock").open("ab"))):
                raise StartupError(
                    f"Fire & Frost is already running on {home.parent}: stop it, or set another DATA_DIR."
                )
            log = stack.enter_context((home / "server.log").open("ab"))
            _wait_for_last_server(home, log)
            log.truncate(0)
            socket = stack.enter_context(_running_server(find_server(), home, log))
        yield _url(socket)


@contextmanager
def _explaining(home: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise StartupError(
            f"Cannot use {error.filename or home} ({error.strerror}): check DATA_DIR, or set REDIS_URL."
        ) from None


def _url(socket: Path) -> str:
    return f"unix://{quote(str(socket))}"


def find_server() -> Path:
    """The machine's own Redis or Valkey if it is recent enough, else conda-forge's."""
    for name in ("redis-server", "valkey-server"):
        if (found := shutil.which(name)) and _major_version(found) >= _OLDEST_MAJOR_VERSION:
            return Path(found).absolute()
    return conda_forge.fetch("redis-server", ">=8,<9") / "redis-server"


def _major_version(program: str) -> int:
    try:
        banner = subprocess.run([program, "--version"], capture_output=True, text=True, check=False).stdout
    except OSError:
        return 0
    match = re.search(r"v=(\d+)\.", banner)
    return int(match[1]) if match else 0


def _try_lock(file: BinaryIO) -> bool:
    try:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True


def _wait_for_last_server(home: Path, log: BinaryIO) -> None:
    """After a SIGKILL the last run's server may still have its files open; two writers would ruin them."""
    deadline = time.monotonic() + _STOP_SECONDS
    while not _try_lock(log):
        if time.monotonic() > deadline:
            raise StartupError(f"An earlier Redis still has {home} open: stop that process and start again.")
        # Nobody has told it to stop if its watcher was killed along with its owner.
        with suppress(RedisError, OSError), _client((home / "socket").readlink()) as client:
            client.shutdown()
        time.sleep(_POLL_SECONDS)


@contextmanager
def _running_server(program: Path, home: Path, log: BinaryIO) -> Iterator[Path]:
    _forget_socket(home / "socket")
    socket = _private_folder() / "socket"
    (home / "socket").symlink_to(socket)
    server = _start(program, home, socket, log)
    stopping = threading.Event()

    def keep_alive() -> None:
        nonlocal server
        pause = _RESTART_SECONDS
        while not stopping.wait(_RESTART_SECONDS):
            if (status := server.poll()) is None:
                pause = max(_RESTART_SECONDS, pause - _RESTART_SECONDS)
                continue
            _log.error(
                "The embedded Redis ended, and is started again",
                status=status,
                last_words=_last_words(home / "server.log"),
                log=str(home / "server.log"),
            )
            with suppress(OSError):
                # Its watcher would take the socket away from the next one.
                os.killpg(server.pid, signal.SIGKILL)
            # One that ends again and again is started less and less often.
            if stopping.wait(pause - _RESTART_SECONDS):
                return
            pause = min(2 * pause, _LONGEST_RESTART_SECONDS)
            if started := _start_when_possible(program, home, socket, log, stopping):
                dead, server = server, started
                dead.communicate()

    keeper = threading.Thread(target=keep_alive, daemon=True)
    try:
        _wait_until_loaded(server, socket, home / "server.log")
        keeper.start()
        yield socket
    finally:
        stopping.set()
        if keeper.is_alive():
            keeper.join()
        _stop(server)
        (home / "socket").unlink(missing_ok=True)


def _start_when_possible(
    program: Path, home: Path, socket: Path, log: BinaryIO, stopping: threading.Event
) -> subprocess.Popen[bytes] | None:
    """None if we are told to stop first."""
    told = None
    while True:
        try:
            socket.parent.mkdir(mode=0o700, exist_ok=True)
            return _start(program, home, socket, log)
        except OSError as error:
            if error.strerror != told:
                told = error.strerror
                _log.error("The embedded Redis cannot start, and games wait", cause=told, folder=str(home))
        if stopping.wait(_RESTART_SECONDS):
            return None


def _try_disk(home: Path) -> None:
    """On a full disk Redis would start, and end at its first write with no room to log why."""
    with tempfile.TemporaryFile(dir=home) as trial:
        trial.write(os.urandom(_LEAST_ROOM))
        trial.flush()


def _start(program: Path, home: Path, socket: Path, log: BinaryIO) -> subprocess.Popen[bytes]:
    _try_disk(home)
    cut_unfinished_end(home)
    options = {**_OPTIONS, "unixsocket": str(socket)}
    arguments = [word for name, value in options.items() for word in (f"--{name}", value)]
    return subprocess.Popen(
        ["/bin/sh", "-c", _TIED_TO_US, "sh", socket, program, *arguments],
        cwd=home,
        env={**os.environ, "LC_ALL": "C"},  # Redis will not start under a locale that is not installed
        umask=0o077,
        stdin=subprocess.PIPE,
        stdout=log,
        stderr=log,
        start_new_session=True,  # Ctrl-C is for us alone: we need Redis until we have finished
    )


def _private_folder() -> Path:
    """The socket is not in DATA_DIR, whose path may be too long and whose disk may not take sockets."""
    temp_fits = len(os.fsencode(tempfile.gettempdir())) <= _LONGEST_TEMP_PATH
    return Path(tempfile.mkdtemp(prefix="firefrost-", dir=None if temp_fits else "/tmp"))


def _forget_socket(link: Path) -> None:
    """Tidy up for a watcher that was killed, unless the socket is live: DATA_DIR may be a copy."""
    with suppress(OSError), Socket(AF_UNIX) as probe:
        socket = link.readlink()
        if probe.connect_ex(str(socket)) == errno.ECONNREFUSED:
            socket.unlink()
        socket.parent.rmdir()
    link.unlink(missing_ok=True)


def _wait_until_loaded(server: subprocess.Popen[bytes], socket: Path, log: Path) -> None:
    """There is no deadline: a long history on a slow disk takes what it takes."""
    while server.poll() is None:
        with suppress(RedisError), _client(socket) as client:
            client.ping()  # refused while the data is loading
            return
        time.sleep(_POLL_SECONDS)
    raise StartupError(f"The embedded Redis did not start (see {log}): {_last_words(log)}")


def _last_words(log: Path) -> str:
    with suppress(OSError):
        return log.read_text(errors="replace").strip().rpartition("\n")[2].rpartition(" # ")[2]
    return ""


def _stop(server: subprocess.Popen[bytes]) -> None:
    server.terminate()
    try:
        server.communicate(timeout=_STOP_SECONDS)  # closes the watcher's pipe as well
    except subprocess.TimeoutExpired:
        os.killpg(server.pid, signal.SIGKILL)  # loses nothing: each write was synced before its answer
        server.wait()


def _client(socket: Path) -> Redis:
    return Redis(unix_socket_path=str(socket), socket_timeout=1, retry=Retry(NoBackoff(), retries=0))
