"""Small settings of a person or a group, each in a field of its own so that two changes never clash."""

from collections.abc import Callable
from typing import Generic, ParamSpec, TypeVar, cast

import msgspec
from msgspec import Struct

from infra.config import lifetimes
from infra.redis.keys import FORMAT
from infra.redis.store import Store

SettingsT = TypeVar("SettingsT", bound=Struct)
Fields = ParamSpec("Fields")
"""The settings' constructor, by which mypy checks the name and the type of each one that is changed."""


class Preferences(Generic[Fields, SettingsT]):
    def __init__(
        self,
        store: Store,
        kind: str,
        settings_type: Callable[Fields, SettingsT],
        other_id: Callable[[SettingsT], int | None] = lambda _: None,
    ) -> None:
        """`other_id` finds the same owner's other settings, which must last as long."""
        self._other_id = other_id
        self._store = store
        self._kind = kind
        self._type = cast(type[SettingsT], settings_type)

    async def get(self, owner: int) -> SettingsT:
        fields = await self._store.redis.hgetall(self._key(owner))
        settings = msgspec.convert(
            {name.decode(): msgspec.json.decode(v) for name, v in fields.items()}, self._type
        )
        for each in filter(None, (owner, self._other_id(settings)) if fields else ()):
            self._store.keys_in_use.note(self._key(each), lifetimes.PROFILE)
        return settings

    async def change(self, owner: int, /, *_: Fields.args, **values: Fields.kwargs) -> None:
        # A value that could not be read back would lock its owner out, so it is refused here.
        msgspec.convert(msgspec.to_builtins(self._type(**values)), self._type)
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
