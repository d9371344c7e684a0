"""A backup's file. Under gzip it is a first line, then frames of MessagePack, each after its length.

The first frame is the header, the others are batches of entries, and an empty one ends it. A key may come
several times, and its last entry stands.
"""

import errno
import gzip
import os
import re
import shutil
import tempfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from importlib.metadata import version
from pathlib import Path
from typing import IO, Literal

import msgspec
from msgspec import Struct

from engine.table.facts import Millis
from infra.clock import now_ms
from infra.config.errors import StartupError

UNFINISHED = ".part"
"""Ends the name of a file that is being written."""
LEAST_ROOM = 50_000_000
"""Bytes left on the disk, which may be the one on which Redis stores the moves."""

_FIRST_LINE = b"Fire & Frost backup\n"
_LENGTH_BYTES = 4
_SYNCED_AT_ONCE = 1_000_000
"""Bytes. Redis syncs each move, and on the same disk would wait for all that we had left unsynced."""

Kind = Literal["string", "list", "set", "hash", "zset", "none"]


class Header(Struct, frozen=True):
    """Every later release keeps these fields, so that an earlier one can tell that the file is newer."""

    release: str
    bot_id: int
    made_at: Millis


class Entry(Struct, frozen=True, array_like=True, gc=False):
    name: str
    """The key, without the bot's prefix."""
    kind: Kind
    """A key that was deleted during the backup has "none"."""
    values: list[bytes]
    """As Redis gives them: each field before its value, and each member before its score."""
    expires_at: Millis | None


class Backup:
    """A file that has been read through, and found whole. Raises `StartupError` for any other."""

    def __init__(self, path: Path, file: IO[bytes]) -> None:
        self._path = path
        self._file = file
        with self._explaining():
            self.header = msgspec.msgpack.decode(next(self._frames(), b""), type=Header)
        if _numbers(self.header.release) > _numbers(ours := version("firefrost")):
            raise StartupError(
                f"{path} was made by a newer release ({self.header.release}) than this ({ours}). Upgrade."
            )
        for _ in self.batches():
            pass

    def batches(self) -> Iterator[list[Entry]]:
        with self._explaining():
            frames = self._frames()
            next(frames)
            yield from map(msgspec.msgpack.Decoder(list[Entry]).decode, frames)

    def _frames(self) -> Iterator[bytes]:
        self._file.seek(0)
        with gzip.open(self._file) as packed:
            try:
                first_line = packed.read(len(_FIRST_LINE))
            except gzip.BadGzipFile:
                first_line = None
            if first_line == b"":
                raise StartupError(f"{self._path} is empty, and so is not a backup.")
            if first_line != _FIRST_LINE:
                raise StartupError(f"{self._path} is not a backup that `firefrost backup` made.")

            def read(length: int) -> bytes:
                if len(data := packed.read(length)) < length:
                    raise EOFError
                return data

            while length := int.from_bytes(read(_LENGTH_BYTES)):
                yield read(length)
            # Only at its end does gzip check the sum.
            if packed.read(1):
                raise gzip.BadGzipFile

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        try:
            yield
        except EOFError:
            raise StartupError(f"{self._path} is cut short. Copy it again, or take another backup.") from None
        except (gzip.BadGzipFile, zlib.error, msgspec.DecodeError, UnicodeDecodeError):
            raise StartupError(f"{self._path} is damaged. Copy it again, or take another backup.") from None
        except OSError as error:
            raise StartupError(f"Cannot read {self._path}: {error.strerror or error}") from None


@contextmanager
def reading(path: Path) -> Iterator[Backup]:
    try:
        file = path.open("rb")
    except OSError as error:
        raise StartupError(f"Cannot read {path}: {error.strerror}.") from None
    with file:
        yield Backup(path, file)


@contextmanager
def writing(path: Path, bot_id: int) -> Iterator[Callable[[list[Entry]], None]]:
    """The file takes its name only once it is whole and on the disk. Raises `OSError`."""
    path = Path(os.path.realpath(path))
    if path.exists() and not path.is_file():
        raise OSError(errno.EINVAL, "It is not a plain file")
    with ExitStack() as stack:
        # Only its owner can read such a file.
        number, unfinished = tempfile.mkstemp(UNFINISHED, f"{path.name}.", path.parent)
        stack.callback(Path(unfinished).unlink, missing_ok=True)
        file = stack.enter_context(os.fdopen(number, "wb"))
        with gzip.GzipFile("", "wb", 1, file) as packed:

            def write(value: Header | list[Entry]) -> None:
                if shutil.disk_usage(path.parent).free < LEAST_ROOM:
                    raise OSError(
                        errno.ENOSPC, f"Its disk has less than {LEAST_ROOM // 10**6} MB of space left"
                    )
                frame = msgspec.msgpack.encode(value)
                before = file.tell()
                packed.write(len(frame).to_bytes(_LENGTH_BYTES) + frame)
                if file.tell() // _SYNCED_AT_ONCE > before // _SYNCED_AT_ONCE:
                    os.fsync(number)

            packed.write(_FIRST_LINE)
            write(Header(version("firefrost"), bot_id, now_ms()))
            yield write
            packed.write(bytes(_LENGTH_BYTES))
        file.flush()
        os.fsync(number)
        Path(unfinished).replace(path)
        stack.callback(os.close, folder := os.open(path.parent, os.O_RDONLY))
        os.fsync(folder)


def _numbers(release: str) -> list[int]:
    return [int(number) for number in re.findall("[0-9]+", release)[:3]]
