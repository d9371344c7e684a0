"""What a finished table gives away: its record, and its game move by move."""

from collections.abc import Sequence
from typing import Any

from engine.records import RECORD_FORMAT
from engine.story import Step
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
        "options": table.stored_options,
        "names": names,
        "salt": match.salt,
        "hash": match.deal_hash,
        "result": table.result,
        "deal": match.deal,
        "moves": match.moves,
    }


def steps_of(table: Table) -> list[Step[Any, Any, Any]]:
    match, game = table.match, table.game
    assert table.status == "over" and match is not None, "steps hold every secret"
    steps: list[Step[Any, Any, Any]] = [Step(*game.start(len(table.players), table.options, match.deal))]
    for seat, move in match.moves:
        steps.append(Step(*game.advance(steps[-1].state, seat, move), seat, move))
    return steps
