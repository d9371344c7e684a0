"""Which group an inline message is in. No one update says so, but two together can.

The group's copy of the message has its chat and its nonce. A tap has the message's id, the nonce, and a
chat instance that taps on our own messages there have too.
"""

import msgspec
from msgspec import Struct

from features.groups.evidence import ChatEvidence
from features.world import World
from infra.chat.places import Group, Inline
from infra.config import lifetimes


class Posted(Struct, frozen=True):
    group: Group
    by_admin: bool = False


class InlineMessages:
    def __init__(self, world: World) -> None:
        self._store = world.store

    async def note_posted(self, nonce: str, posted: Posted) -> Inline | None:
        """Gives the message, if we have heard of it already. Of a result sent twice, the first counts."""
        value = msgspec.json.encode(posted).decode()
        if await self._store.swap(self._key("posted", nonce), None, value, lifetimes.LIVE_TABLE) != value:
            return None
        message_id = await self._store.text(self._key("message", nonce))
        return Inline(message_id) if message_id else None

    async def note_instance(self, chat_id: int, chat_instance: str) -> None:
        async with self._store.pipeline() as pipeline:
            pipeline.set(self._key("chat", chat_instance), chat_id, px=lifetimes.PROFILE)
            await pipeline.set(self._key("instance", chat_id), chat_instance, px=lifetimes.PROFILE).execute()

    async def forget_instance(self, chat_id: int) -> None:
        if chat_instance := await self._store.text(self._key("instance", chat_id)):
            await self._store.redis.delete(self._key("chat", chat_instance))

    async def locate(self, place: Inline, evidence: ChatEvidence) -> Posted | None:
        """A chat instance outweighs a nonce, since one result can be sent to several chats."""
        posted = await self._posted_with(evidence.nonce, place) if evidence.nonce else None
        if not evidence.chat_instance:
            return posted
        if chat_id := await self._store.used_text(
            self._key("chat", evidence.chat_instance), lifetimes.PROFILE
        ):
            self._store.keys_in_use.note(self._key("instance", chat_id), lifetimes.PROFILE)
            return posted if posted and posted.group.chat_id == int(chat_id) else Posted(Group(int(chat_id)))
        is_elsewhere = posted and await self._store.text(self._key("instance", posted.group.chat_id))
        return None if is_elsewhere else posted

    async def home_of(self, code: str) -> Group | None:
        """The group of the message on which this table is played."""
        home = await self._store.text(self._store.keys.of_table("home", code))
        return msgspec.json.decode(home, type=Group) if home else None

    async def set_home(self, code: str, group: Group) -> None:
        key = self._store.keys.of_table("home", code)
        await self._store.redis.set(key, msgspec.json.encode(group), px=lifetimes.LONGEST_GAME)

    async def _posted_with(self, nonce: str, place: Inline) -> Posted | None:
        first = await self._store.swap(
            self._key("message", nonce), None, place.message_id, lifetimes.LIVE_TABLE
        )
        self._store.keys_in_use.note(self._key("message", nonce), lifetimes.LIVE_TABLE)
        if first != place.message_id:
            return None
        posted = await self._store.used_text(self._key("posted", nonce), lifetimes.LIVE_TABLE)
        return msgspec.json.decode(posted, type=Posted) if posted else None

    def _key(self, kind: str, name: str | int) -> str:
        return self._store.keys.named("inline", kind, name)
