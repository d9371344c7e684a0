"""Reads a `.env` file, however the editor or the shell saved it."""

import io
import json
import re
from pathlib import Path

from dotenv.parser import Original, parse_stream

from infra.config.errors import StartupError

LONGEST_FILE = 1_000_000
_NAME = re.compile(r"[\w.-]+")
# These come along unseen when a value is copied from a chat or a web page.
_INVISIBLE = re.compile("[\u200b-\u200f\u2060\ufeff]")


def read_env_file(path: Path) -> dict[str, str]:
    """The file's values by upper-case name. A missing file has none."""
    try:
        with path.open("rb") as file:
            raw = file.read(LONGEST_FILE + 1)
    except (FileNotFoundError, IsADirectoryError):  # some people keep a virtual environment in `.env/`
        return {}
    except OSError as error:
        raise StartupError(f"Cannot read {path}: {error.strerror}.") from None
    if len(raw) > LONGEST_FILE:
        raise StartupError(f"{path} may take {LONGEST_FILE} bytes at most.")

    text = _INVISIBLE.sub("", raw.decode(json.detect_encoding(raw), errors="replace"))
    if "\0" in text:
        raise StartupError(f"{path} is not plain text in one encoding: save it as UTF-8.")

    values = {}
    for name, value, original, broken in parse_stream(io.StringIO(text, newline=None)):
        if name is None and not broken:
            continue
        # The line is named by number only, since it may hold the token.
        if name is None or value is None or not _NAME.fullmatch(name):
            raise StartupError(f"{path}, line {_line(original)}: write NAME=value, and close any quotes.")
        if "\ufffd" in value:
            raise StartupError(f"{path}, line {_line(original)}: unreadable letters; save the file as UTF-8.")
        values[name.upper()] = value
    return values


def _line(original: Original) -> int:
    """The parser counts the blank lines above a setting as part of it."""
    blank = len(original.string) - len(original.string.lstrip())
    return original.line + original.string.count("\n", 0, blank)
