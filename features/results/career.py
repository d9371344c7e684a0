"""What a person's games of one kind add up to."""

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from engine.table.facts import Millis
from engine.table.placing import Placing
from features.results.ratings import PROVISIONAL_GAMES, Shift, Skill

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


def recent_games(careers: Mapping[str, Career]) -> list[PastGame]:
    games = [game for career in careers.values() for game in career.recent]
    return sorted(games, key=lambda game: -game.ended_at)[:RECENT_GAMES]
