"""A person, as a table knows them."""

import unicodedata
from hashlib import blake2b
from typing import NewType

from msgspec import Struct

LONGEST_NAME = 64

_JOINERS = "\u200d\u200c"
# Unicode counts these as letters or symbols, but they draw nothing.
_FILLERS = "\u115f\u1160\u3164\uffa0\u2800"
_MOST_MARKS_IN_A_ROW = 3


PersonId = NewType("PersonId", int)
"""A Telegram account's, which is also that of its private chat."""


class Person(Struct, frozen=True):
    id: PersonId
    name: str
    """Empty when nothing of it is visible."""


FORGOTTEN = Person(PersonId(0), "")
"""Takes the place of somebody who had their data deleted. No account has this id."""


def clean_name(raw: str) -> str:
    """One line of visible text that cannot turn or overdraw its neighbours. Markup stays as typed."""
    kept = []
    marks = 0
    for char in raw:
        category = unicodedata.category(char)
        marks = marks + 1 if category.startswith("M") else 0
        if char.isspace() or char in _FILLERS:
            kept.append(" ")
        elif char in _JOINERS or (category not in ("Cc", "Cf", "Cs") and marks <= _MOST_MARKS_IN_A_ROW):
            kept.append(char)
    name = " ".join("".join(kept).split())[:LONGEST_NAME].strip(" " + _JOINERS)
    return (
        name
        if any(unicodedata.category(char)[0] not in "MZ" and char not in _JOINERS for char in name)
        else ""
    )


def pseudonym(scope: str, person_id: int) -> str:
    """Stands for a person where their id could not be found again to be deleted."""
    return blake2b(f"{scope}:{person_id}".encode(), digest_size=8).hexdigest()
