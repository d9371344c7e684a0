"""Reading JSON from a file as people save it: one document, or one a line, in any Unicode encoding."""

import io
import json
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import Any

import msgspec

Line = tuple[int, str]
"""A line's number, from 1, and its text."""

LONGEST_RECORD = 1_000_000

# A byte order mark is left inside files that were joined, and old Windows tools end a file with Ctrl-Z.
PADDING = " \t\n\ufeff\x1a"
OPENS_RECORD = re.compile(r'\{\s*"(format|game|seats|options|deal|moves|rules)"')


@dataclass(frozen=True)
class Unreadable:
    why: str
    cut_short: bool = False


def read_documents(path: str, *, one_a_line: bool = False) -> Iterator[object]:
    """Each document as soon as it is read, or an `Unreadable` in its place. `-` is standard input.

    With `one_a_line`, a line that is cut short is reported at once, and not taken as a document's first.
    """
    name = "standard input" if path == "-" else path
    try:
        with _open_text(path) as text:
            stripped = ((number, line.strip(PADDING)) for number, line in enumerate(text, 1))
            lines = (line for line in stripped if line[1])
            if one_a_line:
                yield from (_decode([line]) for line in lines)
            elif first := next(lines, None):
                yield from _documents(first, lines)
            else:
                yield Unreadable(f"{name} is empty")
    except FileNotFoundError:
        yield Unreadable(f"no such file: {name}")
    except OSError as error:
        yield Unreadable(f"cannot read {name}: {error.strerror}")


@contextmanager
def _open_text(path: str) -> Iterator[io.TextIOWrapper]:
    stream: Any = sys.stdin.buffer if path == "-" else Path(path).open("rb")  # noqa: SIM115
    buffered = stream if hasattr(stream, "peek") else io.BufferedReader(stream)
    # Only names can hold other letters than ASCII, so a file in a legacy code page still replays.
    text = io.TextIOWrapper(buffered, json.detect_encoding(buffered.peek(4)[:4]), errors="replace")
    try:
        yield text
    finally:
        if path == "-":
            text.detach()
        else:
            text.close()


def _documents(first: Line, rest: Iterator[Line]) -> Iterator[object]:
    opening = _decode([first])
    if isinstance(opening, Unreadable) and opening.cut_short:
        # Either one document goes on over many lines, or the first of many is damaged.
        later = list(rest)
        whole = _decode([first, *later])
        if not isinstance(whole, Unreadable) or not any(OPENS_RECORD.match(text) for _, text in later):
            yield whole
            return
        rest = iter(later)
    yield from chain([opening], (_decode([line]) for line in rest))


def _decode(lines: list[Line]) -> object:
    data = "\n".join(text for _, text in lines).encode()
    if len(data) > LONGEST_RECORD:
        return Unreadable(f"line {lines[0][0]}: a record may take {LONGEST_RECORD} bytes at most")
    try:
        return msgspec.json.decode(data)
    except RecursionError:
        return Unreadable(f"line {lines[0][0]}: the JSON is nested too deeply")
    except msgspec.DecodeError as error:
        if "truncated" in str(error) and data.startswith((b"{", b"[")):
            return Unreadable(f"line {lines[-1][0]}: the JSON is cut short", cut_short=True)
        offset = re.search(r" \(byte (\d+)\)", str(error))
        number = lines[data.count(b"\n", 0, int(offset[1])) if offset else 0][0]
        detail = str(error).removeprefix("JSON is malformed: ").partition(" (byte")[0]
        if detail == "trailing characters":
            detail += "; several records must be one a line"
        return Unreadable(f"line {number}: not JSON: {detail}")
