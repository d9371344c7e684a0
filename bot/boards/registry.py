"""Each game's board, by the game's id."""

from collections.abc import Hashable
from typing import Any

from bot.boards.cold import ColdBoard
from bot.boards.game_board import GameBoard, Scene
from bot.boards.tails import TailsBoard
from bot.text import LONGEST_NAME, LONGEST_SHORT_NAME, fenced
from engine.game import Seat
from engine.table.placing import placings
from infra.table_store.stored_table import StoredTable
from locales.telling import player_names
from locales.words import Words

BOARDS: dict[str, GameBoard[Any]] = {"tails": TailsBoard(), "cold": ColdBoard()}

_SEATINGS_REMEMBERED = 4096
_names: dict[Hashable, list[str]] = {}


def game_title(game_id: str, words: Words) -> str:
    return f"{BOARDS[game_id].icon} {words(f'{game_id}-name')}"


def names_at(stored: StoredTable, words: Words, longest: int = LONGEST_NAME) -> list[str]:
    """A tap and its drawing ask several times, and few moves change the answer."""
    table, aside = stored.table, stored.aside
    seating = table.game.id, table.players, aside.people, aside.language, words, longest
    if (names := _names.get(seating)) is None:
        if len(_names) >= _SEATINGS_REMEMBERED:
            _names.clear()
        shown = player_names(table, stored.names, words, longest, computers_in=aside.language)
        names = _names[seating] = [fenced(name) for name in shown]
    return list(names)


def scene_of(stored: StoredTable, seat: Seat | None, words: Words) -> Scene[Any]:
    table = stored.table
    looks = BOARDS[table.game.id].looks
    return Scene(
        view=None if table.match is None else table.view(seat),
        events=table.events,
        names=names_at(stored, words),
        short_names=names_at(stored, words, LONGEST_SHORT_NAME),
        looks=[looks[player.look] for player in table.players],
        computers=[player.computer for player in table.players],
        words=words,
        quick_hunts=table.quick_hunts,
        placings=() if table.result is None else placings(table),
    )
