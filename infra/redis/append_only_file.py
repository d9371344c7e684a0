"""Mending the end of the embedded Redis's append-only file, after a crash or a power cut.

Redis cannot be left to it: it refuses most files that end in zeros, takes the zeros for a value in others,
and keeps no copy of what it cuts off.
"""

import mmap
import os
import re
import tempfile
from pathlib import Path

import hiredis
import structlog

log = structlog.get_logger(__name__)

_CHUNK = 64 * 1024
_START_OF_COMMAND = re.compile(rb"\*\d+\r\n|(\*\d*\r?)?\Z")


def cut_unfinished_end(home: Path) -> None:
    """Damage before the end is left as it is, and Redis refuses it."""
    manifest = home / "appendonlydir" / "appendonly.aof.manifest"
    names = (
        re.findall(rb"^file (\S+) seq \d+ type i", manifest.read_bytes(), re.M) if manifest.exists() else []
    )
    if not names or (path := manifest.with_name(os.fsdecode(names[-1]))).stat().st_size == 0:
        return
    with path.open("r+b") as file:
        with mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as content:
            whole = _whole_length(content)
            if whole is None or not (end := content[whole:]):
                return
        with tempfile.NamedTemporaryFile(dir=home, prefix="cut-", suffix=".aof", delete=False) as copy:
            copy.write(end)
            copy.flush()
            os.fsync(copy.fileno())
        file.truncate(whole)
    log.warning(
        "Redis's file ended in an unfinished write, which is cut off. "
        "No acknowledged move was in it, unless the disk has lost data that it had confirmed",
        file=str(path),
        bytes=len(end),
        copy=copy.name,
    )


def _whole_length(content: mmap.mmap) -> int | None:
    """Up to the last whole command or transaction. None if what follows is not the start of another."""
    reader, written = hiredis.Reader(), _length_without_last_zeros(content)
    read = whole = 0
    in_transaction = False
    for start in range(0, written, _CHUNK):
        reader.feed(content[start : min(start + _CHUNK, written)])
        try:
            while command := reader.gets():
                packed = hiredis.pack_command(tuple(command))
                if content[read : read + len(packed)] != packed:
                    return None
                read += len(packed)
                if len(command) == 1:
                    in_transaction = command[0].upper() == b"MULTI"
                if not in_transaction:
                    whole = read
        except (hiredis.ProtocolError, TypeError):
            return None
    return whole if _START_OF_COMMAND.match(content, read, written) else None


def _length_without_last_zeros(content: mmap.mmap) -> int:
    for start in reversed(range(0, len(content), _CHUNK)):
        if written := content[start : start + _CHUNK].rstrip(b"\0"):
            return start + len(written)
    return 0
