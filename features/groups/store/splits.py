"""Who changes tables when a group's lobbies are evened out. It is stored before anybody moves."""

import msgspec
from msgspec import Struct

from engine.table.clock import DAY
from engine.table.facts import Member, Millis
from features.world import World
from infra.chat.places import Group


class Transfer(Struct, frozen=True):
    asked_at: Millis
    """The same for all of one split, and later for each next."""
    source: str
    member: Member
    """At `source`."""
    target: str


class Transfers(Struct, frozen=True):
    made: tuple[Transfer, ...] = ()
    """Or given up. They are kept so that those who came can be told."""
    due: tuple[Transfer, ...] = ()


class Splits:
    def __init__(self, world: World) -> None:
        self._store = world.store

    async def get(self, group: Group) -> Transfers:
        return msgspec.json.decode(await self._store.text(self._key(group)) or "{}", type=Transfers)

    async def change(self, group: Group, before: Transfers, after: Transfers) -> None:
        """Unless somebody else has changed it from `before` first."""
        old, new = (msgspec.json.encode(each).decode() for each in (before, after))
        await self._store.swap(self._key(group), old, new, DAY)

    def _key(self, group: Group) -> str:
        return self._store.keys.named("group", group.chat_id, "splits")
