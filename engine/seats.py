"""Small helpers for values that are kept for each seat."""

from typing import TypeVar

from engine.game import Seat

T = TypeVar("T")


def with_item(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


def without(items: tuple[T, ...], item: T) -> tuple[T, ...]:
    """Drop the first `item`, which must be there."""
    index = items.index(item)
    return items[:index] + items[index + 1 :]


def clockwise(first: Seat, seats: int) -> tuple[Seat, ...]:
    return (*range(first, seats), *range(first))
