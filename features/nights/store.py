"""Reading and changing nights. A group's is one value under its league's id, which outlasts an upgrade."""

import asyncio
from weakref import WeakValueDictionary

import msgspec

from features.nights.night import LocalNight, Night
from features.world import World
from infra.config import lifetimes

_NONE = ""
"""Stands for a night that has ended, so that ending one is a swap like any other."""


class Nights:
    def __init__(self, world: World) -> None:
        self._store = world.store
        self._groups = world.groups
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    def turn(self, league: int) -> asyncio.Lock:
        """For those in this process who must not decide at once."""
        return self._locks.setdefault(league, asyncio.Lock())

    async def get(self, league: int) -> LocalNight | None:
        if (night := _decoded(await self._store.text(self._key(league)))) is None:
            return None
        group = await self._groups.where_now(night.group)
        return LocalNight(night, night.zone or (await self._groups.settings.get(group.chat_id)).zone or "UTC")

    async def swap(self, league: int, before: Night | None, after: Night | None) -> bool:
        """False if somebody else changed it first. Each week's change renews its lifetime."""
        key, new = self._key(league), _NONE if after is None else msgspec.json.encode(after).decode()
        if _decoded(stored := await self._store.text(key)) != before:
            return False
        lifetime = lifetimes.OPENING if after is None else lifetimes.PROFILE
        return await self._store.swap(key, stored, new, lifetime) == new

    def _key(self, league: int) -> str:
        return self._store.keys.named("group", league, "night")


def _decoded(stored: str | None) -> Night | None:
    return msgspec.json.decode(stored, type=Night) if stored else None
