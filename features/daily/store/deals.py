"""Each day's deal. The first process that is asked for it shuffles, and every other reads that one."""

import secrets
from datetime import date
from typing import Any

import msgspec
from msgspec import Struct

from engine.game import AnyGame, OptionValue, RuleSet
from engine.table.clock import DAY
from features.world import World
from infra.accounts.people import PersonId
from infra.redis.keys import derived_code, new_code

KEPT_DAYS = 10
"""A day's deal and scores. A game that is left alone closes after a week."""


class DailyDeal(Struct, frozen=True):
    options: dict[str, OptionValue]
    deal: Any
    salt: str
    secret: str
    """Unlike the salt, it is never shown."""

    def table_code(self, person_id: PersonId) -> str:
        """One code for each person is what makes it one try."""
        return derived_code(self.secret, str(person_id))


def daily_rule_set(game: AnyGame) -> RuleSet:
    """A place is by score. In Cold Games under Rulebook, strong rivals often leave good play with none."""
    return "club" if game.club else "rulebook"


class DailyDeals:
    def __init__(self, world: World) -> None:
        self._store = world.store

    async def get(self, game: AnyGame, day: date) -> DailyDeal | None:
        """None if nobody has played it."""
        stored = await self._store.text(self._key(game, day))
        return None if stored is None else msgspec.json.decode(stored, type=DailyDeal)

    async def deal(self, game: AnyGame, day: date) -> DailyDeal:
        options = game.read_options(game.rule_sets[daily_rule_set(game)])
        cards = game.deal(options, secrets.SystemRandom())
        ours = DailyDeal(game.options_to_store(options), cards, secrets.token_hex(16), new_code())
        stands = await self._store.swap(
            self._key(game, day), None, msgspec.json.encode(ours).decode(), KEPT_DAYS * DAY
        )
        return msgspec.json.decode(stands, type=DailyDeal)

    def _key(self, game: AnyGame, day: date) -> str:
        return self._store.keys.named("daily", day.isoformat(), game.id, "deal")
