"""Small settings of a person or a group, each in a field of its own so that two changes never clash."""

from typing import Any, Generic, TypeVar

import msgspec
from msgspec import Struct

from infra.config import lifetimes
from infra.redis.keys import FORMAT
from infra.redis.store import Store

SettingsT = TypeVar("SettingsT", bound=Struct)


class Preferences(Generic[SettingsT]):
    def __init__(self, store: Store, kind: str, settings_type: type[SettingsT]) -> None:
        self._store = store
        self._kind = kind
        self._type = settings_type

    async def get(self, owner: int) -> SettingsT:
        fields = await self._store.redis.hgetall(self._key(owner))
        return msgspec.convert(
            {name.decode(): msgspec.json.decode(v) for name, v in fields.items()}, self._type
        )

    async def change(self, owner: int, **values: Any) -> None:
        fields = {name: msgspec.json.encode(value) for name, value in {**values, "format": FORMAT}.items()}
        async with self._store.pipeline() as pipeline:
            await (
                pipeline.hset(self._key(owner), mapping=fields)
                .pexpire(self._key(owner), lifetimes.PROFILE)
                .execute()
            )

    async def reset(self, owner: int, name: str) -> None:
        """Back to its default. Unlike `change`, it stores nothing about an owner whom we do not know."""
        await self._store.redis.hdel(self._key(owner), name)

    async def erase(self, owner: int) -> None:
        await self._store.redis.delete(self._key(owner))

    def _key(self, owner: int) -> str:
        return self._store.keys.named(self._kind, owner)
