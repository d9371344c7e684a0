"""A person's results in each game."""

from features.results.career import Career, PastGame
from features.results.ratings import Shift
from features.world import World
from infra.accounts.people import Person, PersonId
from infra.redis.ledger import Ledger, Marker


class Statistics:
    def __init__(self, world: World) -> None:
        self._store = world.store

    async def of(self, person_id: PersonId) -> dict[str, Career]:
        """By game."""
        return await self._ledger(person_id).rows()

    async def add(self, person_id: PersonId, marker: Marker, game: PastGame, shift: Shift | None) -> None:
        await self._ledger(person_id).add(
            marker, {game.game: lambda career: (career or Career()).after(game, shift)}
        )

    async def export(self, person: Person) -> dict[str, Career]:
        return await self.of(person.id)

    async def erase(self, person: Person) -> None:
        await self._ledger(person.id).erase()

    def _ledger(self, person_id: PersonId) -> Ledger[Career]:
        return Ledger(self._store, "statistics", person_id, Career)
