"""Reading JSON from a file as people save it: one document, or one a line, in any Unicode encoding."""

import io
import json
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any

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
            lines = _lines(text)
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


def _lines(text: io.TextIOWrapper) -> Iterator[Line]:
    """Those that hold anything. Of one that is too long, only enough is kept to refuse it."""
    read = partial(text.readline, LONGEST_RECORD + 2)
    for number, line in enumerate(iter(read, ""), 1):
        if len(line) > LONGEST_RECORD + 1 and not line.endswith("\n"):
            yield number, line
            while (rest := read()) and not rest.endswith("\n"):
                pass
        elif line := line.strip(PADDING):
            yield number, line


def _up_to_the_limit(lines: Iterator[Line]) -> Iterator[Line]:
    """And the one that passes it."""
    length = 0
    while length <= LONGEST_RECORD and (line := next(lines, None)):
        length += len(line[1]) + 1
        yield line


def _documents(first: Line, rest: Iterator[Line]) -> Iterator[object]:
    opening = _decode([first])
    if isinstance(opening, Unreadable) and opening.cut_short:
        # Either one document goes on over many lines, or the first of many is damaged.
        later = list(_up_to_the_limit(rest))
        whole = _decode([first, *later])
        if not isinstance(whole, Unreadable) or not any(OPENS_RECORD.match(text) for _, text in later):
            yield whole
            return
        rest = chain(later, rest)
    yield from chain([opening], (_decode([line]) for line in rest))


def _decode(lines: list[Line]) -> object:
    first, last = lines[0][0], lines[-1][0]
    text = "\n".join(line for _, line in lines)
    if len(text.encode()) > LONGEST_RECORD:
        return Unreadable(f"line {first}: a record may take {LONGEST_RECORD} bytes at most")
    try:
        # With a line end after it, a string that is left open fails where it stops, not where it began.
        document, end = json.JSONDecoder().raw_decode(text + "\n")
        # The parser takes NaN and lone surrogates, which can be neither hashed nor printed.
        json.dumps(document, allow_nan=False, ensure_ascii=False).encode()
    except RecursionError:
        return Unreadable(f"line {first}: the JSON is nested too deeply")
    except json.JSONDecodeError as error:
        unread = text[error.pos :]
        if text[0] in "{[" and "}" not in unread and "]" not in unread:
            return Unreadable(f"line {last}: the JSON is cut short", cut_short=True)
        return Unreadable(f"line {lines[error.lineno - 1][0]}: not JSON: {error.msg} (here: {unread[:12]!r})")
    except ValueError:
        return Unreadable(f"line {first}: not JSON: the record has NaN, a huge number or a lone surrogate")
    if end < len(text):
        number, _ = lines[text.count("\n", 0, end + 1)]
        return Unreadable(f"line {number}: not JSON: trailing characters; several records must be one a line")
    return document
