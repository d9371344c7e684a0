"""The terms on which a table is played. Its rules ask these, and never where the table came from."""

from typing import Any, Literal

from msgspec import Struct


class Terms(Struct, frozen=True, omit_defaults=True):
    """A stored format: add to it, never change it."""

    turn_seconds: int | None = None
    """None is the default pace, under which a person alone with computers has no clock."""
    quick_hunts: bool | None = None
    """None leaves it to the rule set. The host may change this and the pace in the lobby."""
    time_for_lag: bool = False
    """Each turn is a little longer, since a board in a chat can be behind."""
    brief_lobby: bool = False
    """An idle lobby closes soon, since it stands in the way of others."""
    started_by: Literal["host", "itself", "opening"] = "host"
    """One that starts by itself is for strangers. It has no host, nor has one that is dealt as it opens."""
    who_sits: Literal["anybody", "invited"] = "anybody"
    """The invited are those who are seated when the table opens."""
    who_watches: Literal["anybody", "players"] = "anybody"
    kept_looks: tuple[int, ...] = ()
    """A seat is kept for a while in each of these, for whoever had that look in the game before."""
    rematch: bool = True
    rated: bool = True
    seats_by_lot: bool = True
    """Else they go in order of sitting down."""
    deal: Any = None
    """As in a record. None has the cards shuffled."""
    latecomers: bool = True
    """A watcher may take over a computer's seat, or have one kept in the rematch. The host decides."""
    must_finish: bool = False
    """Others wait for its result, so it waits for nobody who is absent, and cannot be voted to a stop."""
    seating: tuple[int, ...] = ()
    """The looks in order of seats, in place of the lot."""
    salt: str | None = None
    """It seeds the computers too, so that with a fixed deal the same moves get the same answers."""
    one_try: bool = False
    """It gives no hints, and cannot be stopped."""


USUAL_TERMS = Terms()
