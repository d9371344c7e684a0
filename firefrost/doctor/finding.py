"""One line of the doctor's report."""

from collections.abc import AsyncIterator
from typing import Literal

from msgspec import Struct


class Finding(Struct, frozen=True):
    level: Literal["ok", "note", "FAULT"]
    """A note is worth knowing, and keeps nobody from playing."""
    subject: str
    text: str


Findings = AsyncIterator[Finding]
