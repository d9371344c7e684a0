"""A person's results in each game."""

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from engine.table.facts import Millis
from engine.table.placing import Placing
from infra.accounts.people import PersonId
from infra.redis.store import Store
from infra.results.ledger import Ledger, Marker
from infra.results.ratings import PROVISIONAL_GAMES, Shift, Skill

RECENT_GAMES = 10


class PastGame(Struct, frozen=True):
    code: str
    game: str
    ended_at: Millis
    kept_until: Millis
    """When its record expires."""
    seats: int
    placing: Placing
    rating_change: int | None = None


class Career(Struct, frozen=True):
    played: int = 0
    won: int = 0
    streak: int = 0
    """Wins in a row, up to the last game."""
    best_streak: int = 0
    rated: int = 0
    skill: Skill = Skill()
    recent: tuple[PastGame, ...] = ()

    @property
    def rating(self) -> int | None:
        return self.skill.rating if self.rated else None

    @property
    def is_provisional(self) -> bool:
        return self.rated < PROVISIONAL_GAMES

    def after(self, game: PastGame, shift: Shift | None) -> "Career":
        skill = self.skill if shift is None else self.skill.shifted(shift)
        if shift is not None:
            game = replace(game, rating_change=skill.rating - self.skill.rating)
        streak = self.streak + 1 if game.placing.won else 0
        return Career(
            played=self.played + 1,
            won=self.won + game.placing.won,
            streak=streak,
            best_streak=max(streak, self.best_streak),
            rated=self.rated + (shift is not None),
            skill=skill,
            recent=(game, *self.recent)[:RECENT_GAMES],
        )


class Statistics:
    def __init__(self, store: Store) -> None:
        self._store = store

    async def of(self, person_id: PersonId) -> dict[str, Career]:
        """By game."""
        return await self._ledger(person_id).rows()

    async def add(self, person_id: PersonId, marker: Marker, game: PastGame, shift: Shift | None) -> None:
        await self._ledger(person_id).add(
            marker, {game.game: lambda career: (career or Career()).after(game, shift)}
        )

    async def erase(self, person_id: PersonId) -> None:
        await self._ledger(person_id).erase()

    def _ledger(self, person_id: PersonId) -> Ledger[Career]:
        return Ledger(self._store, "statistics", person_id, Career)


def recent_games(careers: Mapping[str, Career]) -> list[PastGame]:
    games = [game for career in careers.values() for game in career.recent]
    return sorted(games, key=lambda game: -game.ended_at)[:RECENT_GAMES]
