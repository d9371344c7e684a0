"""The record of a finished table."""

from collections.abc import Sequence
from typing import Any

from engine.records import RECORD_FORMAT
from engine.table.state import Table


def record_of(table: Table, names: Sequence[str]) -> dict[str, Any] | None:
    """None until the game is over, since a record holds every secret."""
    match = table.match
    if table.status != "over" or match is None:
        return None
    return {
        "format": RECORD_FORMAT,
        "rules": match.rules,
        "game": table.game.id,
        "seats": len(table.players),
        "options": table.options,
        "names": names,
        "salt": match.salt,
        "hash": match.deal_hash,
        "deal": match.deal,
        "moves": match.moves,
    }
