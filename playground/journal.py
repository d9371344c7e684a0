"""A key-value file that survives SIGKILL: every change is one appended line."""

from pathlib import Path
from typing import Any

import msgspec


class Journal:
    """Without a path it keeps nothing."""

    def __init__(self, path: Path | None) -> None:
        self._path = path
        self._restored: dict[str, Any] = {}
        if path is not None:
            path.parent.mkdir(parents=True, exist_ok=True)
            if path.exists():
                self._restored = _read(path)
            self._compact(path)

    def restored(self, kind: str) -> dict[str, Any]:
        """The values of one kind that the file held at the start, oldest key first."""
        prefix = f"{kind}/"
        return {k.removeprefix(prefix): v for k, v in self._restored.items() if k.startswith(prefix)}

    def put(self, kind: str, key: object, value: object) -> None:
        """Store a value; None removes the key."""
        if self._path is not None:
            with self._path.open("ab") as file:
                file.write(_line(f"{kind}/{key}", value))

    def _compact(self, path: Path) -> None:
        draft = path.with_name(f"{path.name}.new")
        draft.write_bytes(b"".join(_line(key, value) for key, value in self._restored.items()))
        draft.replace(path)


def _line(key: str, value: object) -> bytes:
    return msgspec.json.encode((key, value)) + b"\n"


def _read(path: Path) -> dict[str, Any]:
    values: dict[str, Any] = {}
    # Whatever follows the last newline is a write that was cut short.
    for number, line in enumerate(path.read_bytes().split(b"\n")[:-1], start=1):
        try:
            key, value = msgspec.json.decode(line, type=tuple[str, Any])
        except msgspec.DecodeError as error:
            raise ValueError(f"{path}, line {number}: not playground state; delete the file") from error
        if value is None:
            values.pop(key, None)
        else:
            values[key] = value
    return values
