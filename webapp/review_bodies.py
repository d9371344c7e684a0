"""What the coach's route gives."""

from typing import Any

from msgspec import Struct

from webapp.messages import Snapshot


class ReviewDecision(Struct):
    """As `firefrost review` prints it."""

    move: int
    """An index into the record's `moves`."""
    played: Any
    best: Any
    chance: float
    """To win, with the best move."""
    loss: float
    """What the move played gave up."""


class ReviewRound(Struct):
    round: int
    chance: float


class ReviewMoment(Struct):
    """A decision of your own that is worth a look."""

    move: int
    round: int
    is_mistake: bool
    played: str
    """The move, in words."""
    chance: float
    """To win, after it."""
    other: str
    """The better move; for the best decision, the next best."""
    other_chance: float
    why: str | None
    best: Any
    """The move to point at on the table."""
    snapshot: Snapshot
    """The table as you saw it just before, with all events so far."""


class GameReview(Struct):
    """GET /api/tables/{code}/review"""

    decisions: list[ReviewDecision]
    """One for each move of your seat that had a choice."""
    not_yours: list[int]
    """Those made by the clock or a computer, or before a retry began. The verdict leaves them out."""
    game: str
    verdict: str
    """In words."""
    rounds: int
    """How many were begun."""
    chances: list[ReviewRound]
    """To win, at the seat's first choice in each round that had one."""
    moments: list[ReviewMoment]
    """Up to three that cost most, and then the best one."""
