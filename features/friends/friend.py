"""A friend, as one person knows them."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from engine.table.facts import Millis
from engine.table.placing import Placing
from infra.accounts.people import Person

GAMES_KEPT = 5


class SharedGame(Struct, frozen=True):
    code: str
    game: str
    ended_at: Millis
    kept_until: Millis
    """When its record expires."""
    outcome: Literal["ahead", "level", "behind"]


class Friendship(Struct, frozen=True):
    """One side of it. It names nobody."""

    handle: str
    """Stands for the friend in this person's requests, and means nothing to anybody else."""
    games: int = 0
    ahead: int = 0
    behind: int = 0
    recent: tuple[SharedGame, ...] = ()
    """Newest first."""
    is_blocked: bool = False
    """The friend has left this person's list, and can call them no more."""

    @property
    def last_played(self) -> Millis:
        return self.recent[0].ended_at

    def after(self, game: SharedGame) -> "Friendship":
        return replace(
            self,
            games=self.games + 1,
            ahead=self.ahead + (game.outcome == "ahead"),
            behind=self.behind + (game.outcome == "behind"),
            recent=tuple(sorted((game, *self.recent), key=lambda each: -each.ended_at)[:GAMES_KEPT]),
        )


class Friend(Struct, frozen=True):
    person: Person
    friendship: Friendship


def outcome_of(own: Placing, other: Placing) -> Literal["ahead", "level", "behind"]:
    return "ahead" if own.place < other.place else "behind" if own.place > other.place else "level"
