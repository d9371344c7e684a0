"""Answers to commands. Unlike a board they are sent once, by the handler, which may wait its turn."""

import asyncio
from collections.abc import Awaitable, Callable
from hashlib import blake2b

import structlog

from bot.delivery.outbox import NotYet, Outbox, Undelivered
from bot.text import Post
from engine.table.clock import MINUTE, SECOND
from infra.chat.places import Chat, Group, Private
from infra.clock import now_ms
from infra.redis.store import Store

log = structlog.get_logger(__name__)

PATIENCE = 30 * SECOND
GROUP_REPLIES_A_MINUTE = 8
"""A group's budget is 20, and the board needs the rest."""
REPEAT_AFTER = 10 * SECOND


class Replies:
    def __init__(self, outbox: Outbox, store: Store, time_scale: float) -> None:
        self._outbox = outbox
        self._store = store
        self._time_scale = time_scale

    async def may_speak(self, chat: Chat, what: str) -> bool:
        """In a group, no repeats and no floods: else one troll's commands would starve the board."""
        if not isinstance(chat, Group):
            return True
        digest = blake2b(what.encode(), digest_size=6).hexdigest()
        said = self._store.keys.named("said", chat.key, digest)
        if not await self._store.is_first(said, round(REPEAT_AFTER * self._time_scale)):
            return False
        minute = max(1, round(MINUTE * self._time_scale))
        count = self._store.keys.named("replies", chat.chat_id, now_ms() // minute)
        return await self._store.count(count, minute) <= GROUP_REPLIES_A_MINUTE

    async def send(self, chat: Chat, post: Post) -> None:
        if await self.may_speak(chat, post.html):
            await _patiently(lambda: self._outbox.send(chat, post))

    async def send_picture(self, chat: Chat, png: bytes, caption: str) -> None:
        if await self.may_speak(chat, caption):
            await _patiently(lambda: self._outbox.send_picture(chat, png, caption))

    async def send_file(self, chat: Private, name: str, content: bytes, caption: Post) -> None:
        await _patiently(lambda: self._outbox.send_file(chat, name, content, caption))

    async def edit(self, chat: Chat, message_id: int, post: Callable[[], Awaitable[Post]]) -> None:
        """`post` is asked at each try, so that an edit that waited does not bring back an older state."""

        async def edit() -> None:
            await self._outbox.edit(chat, message_id, await post())

        await _patiently(edit)


async def _patiently(deliver: Callable[[], Awaitable[object]]) -> None:
    give_up_at = now_ms() + PATIENCE
    while True:
        try:
            await deliver()
        except NotYet as wait:
            if wait.until < give_up_at:
                await asyncio.sleep((wait.until - now_ms() + 1) / 1000)
                continue
            log.warning("A reply was dropped: the chat's budget is spent")
        except Undelivered as error:
            log.warning("A reply was not delivered", error=repr(error))
        return
