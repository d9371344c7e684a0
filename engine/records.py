"""A game's record: its deal and its moves, which together decide it."""

from typing import Any

import msgspec
from msgspec import Struct

from engine.game import AnyGame, Illegal, Seat, Sight
from engine.games import GAMES
from engine.story import Step

RECORD_FORMAT = 1
RULES_REVISION = 1
"""That of a record which names none. Each game has its own `revision`."""


class BadRecord(ValueError):
    def __init__(self, why: str, move: int | None = None) -> None:
        super().__init__(why)
        self.move = move
        """The index of the move at fault, if one is."""


class NewerRecord(BadRecord):
    """A later release wrote it."""


class Record(Struct, frozen=True):
    format: int
    game: str
    seats: int
    deal: Any
    moves: list[Any]
    options: Any = {}
    rules: int = RULES_REVISION


class Standing(Struct, frozen=True):
    over: bool
    round: int
    to_move: tuple[Seat, ...]
    scores: tuple[int, ...]
    winners: tuple[Seat, ...]


class Replayed(Struct, frozen=True):
    game: AnyGame
    state: Any
    moves: tuple[tuple[Seat, Any], ...]
    events: tuple[Any, ...]

    def standing(self) -> Standing:
        game, state = self.game, self.state
        to_move = game.to_move(state)
        winners = () if to_move else game.winners(state)
        return Standing(not to_move, game.round(state), to_move, game.scores(state), winners)

    def sight(self, seat: Seat) -> Sight[Any, Any, Any]:
        own_moves = [move for mover, move in self.moves if mover == seat]
        return Sight(
            self.game.view(self.state, seat), self.game.legal(self.state, seat), self.events, own_moves
        )


def replay(data: object) -> Replayed:
    """Play a record, given as decoded JSON, as far as it goes. Raises `BadRecord`."""
    game, steps = replay_steps(data)
    moves = tuple((step.seat, step.move) for step in steps if step.seat is not None)
    return Replayed(game, steps[-1].state, moves, tuple(event for step in steps for event in step.events))


def replay_steps(data: object) -> tuple[AnyGame, list[Step[Any, Any, Any]]]:
    """As `replay`, with every state on the way."""
    record = read_record(data)
    game = GAMES[record.game].at_revision(record.rules)
    steps: list[Step[Any, Any, Any]] = [Step(*game.start(record.seats, *_set_up(game, record)))]
    for index, item in enumerate(record.moves):
        try:
            seat, move = msgspec.convert(item, tuple[Seat, Any])
            move = game.read_move(move)
        except msgspec.ValidationError as error:
            raise BadRecord(f"not a [seat, move] of this game: {error}", index) from None
        state = steps[-1].state
        outcome = game.apply(state, seat, move)
        if isinstance(outcome, Illegal):
            raise BadRecord(_why_illegal(game, state, seat, move, outcome), index)
        steps.append(Step(*outcome, seat, move))
    return game, steps


def read_record(data: object) -> Record:
    """Its shape alone is checked. Raises `BadRecord`."""
    # A newer format may have another shape, so its number is looked at first.
    number = data.get("format") if isinstance(data, dict) else None
    if isinstance(number, int) and number > RECORD_FORMAT:
        raise NewerRecord(f"format {number} is newer than this program, which reads format {RECORD_FORMAT}")
    try:
        record = msgspec.convert(data, Record)
    except msgspec.ValidationError as error:
        raise BadRecord(f"not a record: {error}") from None
    if record.format != RECORD_FORMAT:
        raise BadRecord(f"there is no format {record.format}")
    if record.game not in GAMES:
        raise BadRecord(f"unknown game {record.game!r}: expected one of {', '.join(GAMES)}")
    try:
        GAMES[record.game].at_revision(record.rules)
    except LookupError as error:
        fault = NewerRecord if record.rules > GAMES[record.game].revision else BadRecord
        raise fault(str(error)) from None
    return record


def _set_up(game: AnyGame, record: Record) -> tuple[Any, Any]:
    try:
        options = game.read_options(record.options)
    except msgspec.ValidationError as error:
        raise BadRecord(f"bad options: {error}") from None
    seats = game.seats(options)
    if record.seats not in seats:
        raise BadRecord(
            f"{game.id} with these options takes {seats[0]} to {seats[-1]} seats, not {record.seats}"
        )
    try:
        deal = msgspec.convert(record.deal, game.deal_type)
    except msgspec.ValidationError as error:
        raise BadRecord(f"bad deal: {error}") from None
    if fault := game.deal_fault(options, deal):
        raise BadRecord(f"bad deal: {fault}")
    return options, deal


def _why_illegal(game: AnyGame, state: Any, seat: Seat, move: Any, illegal: Illegal) -> str:
    to_move = game.to_move(state)
    if not to_move:
        return "the game is already over"
    if seat not in to_move:
        return f"seat {seat} is not to move: awaited are {list(to_move)}"
    return f"seat {seat} may not play {msgspec.json.encode(move).decode()}: {illegal.reason}"
