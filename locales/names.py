"""Names as a list shows them: never empty, never too long, and no two alike."""

from collections import Counter
from collections.abc import Iterable
from typing import Protocol

from locales.words import Words


class Named(Protocol):
    @property
    def id(self) -> int: ...
    @property
    def name(self) -> str: ...


def shortened(name: str, longest: int) -> str:
    """A cut that is not marked would make another name of it."""
    return name if len(name) <= longest else name[: longest - 1].rstrip(" \u200d") + "…"


def told_apart(names: Iterable[str], words: Words, longest: int = 64) -> list[str]:
    """Each is cut to `longest` characters. Of equal ones, all but the first get a number."""
    apart = []
    seen: Counter[str] = Counter()
    for name in (shortened(each or words("nameless-player"), longest) for each in names):
        shown = name
        while seen[shown.casefold()]:
            seen[name.casefold()] += 1
            shown = f"{name} ({seen[name.casefold()]})"
        seen[shown.casefold()] += 1
        apart.append(shown)
    return apart


def names_by_id(people: Iterable[Named], words: Words, longest: int = 64) -> dict[int, str]:
    """For a ranked list. Numbers go by id, so namesakes keep theirs when they change places."""
    names = dict(sorted((person.id, person.name) for person in people))
    return dict(zip(names, told_apart(names.values(), words, longest), strict=True))
