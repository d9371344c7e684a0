"""Answers to commands. Unlike a board they are sent once, by the handler, which may wait its turn."""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable
from contextvars import ContextVar
from hashlib import blake2b
from typing import TypeVar

import structlog

from bot.telegram.outbox import NotYet, Outbox, Undelivered
from bot.telegram.update_order import only_answer_is_left
from bot.text import Post
from engine.table.clock import MINUTE, SECOND
from infra.chat.places import Chat, Group, Private
from infra.clock import now_ms
from infra.monitoring.errors import report
from infra.redis.outage import OUTAGE
from infra.redis.store import Store

log = structlog.get_logger(__name__)

T = TypeVar("T")

PATIENCE = 30 * SECOND
VITAL_PATIENCE = 70 * SECOND
"""Outlasts a slow mode of one minute."""
GROUP_REPLIES_A_MINUTE = 8
"""A group's budget is 20, and the board needs the rest."""
REPEAT_AFTER = 10 * SECOND
REMEMBERED_FOR = MINUTE
_AFTER_OUTAGE = SECOND // 2

ASKER: ContextVar[int] = ContextVar("asker", default=0)
"""Whose command or tap is in hand. What was said to somebody else is no repeat for them."""


class Replies:
    def __init__(self, outbox: Outbox, store: Store, time_scale: float) -> None:
        self._outbox = outbox
        self._store = store
        self._time_scale = time_scale

    async def may_speak(self, chat: Chat, what: str) -> bool:
        """In a group, no repeats and no floods: else one troll's commands would starve the board."""
        return await self.is_no_repeat(chat, what) and await self._is_within_share(chat)

    async def is_no_repeat(self, chat: Chat, what: str, *, for_all: bool = False) -> bool:
        return not isinstance(chat, Group) or await self._store.is_first(
            self._said_key(chat, what, for_all=for_all), self._repeat_after
        )

    async def forget(self, chat: Chat, post: Post) -> None:
        """A post `for_all` has turned into something else, so to send it again is no repeat."""
        await self._store.redis.delete(self._said_key(chat, post.html, for_all=True))

    async def is_first_in_a_minute(self, chat: Chat, what: str) -> bool:
        return await self._store.is_first(self._said_key(chat, what, for_all=True), REMEMBERED_FOR)

    async def send_vital(self, chat: Chat, post: Post, *, for_all: bool = False) -> None:
        """For a command that opens, shows or stops a table. In a flood it gives way to the board's turns.

        One that is `for_all` serves whoever else asks for it just then.
        """
        if await self.is_no_repeat(chat, post.html, for_all=for_all):
            can_wait = not await self._is_within_share(chat)
            await self._patiently(lambda: self._outbox.send(chat, post, can_wait=can_wait), VITAL_PATIENCE)

    async def send(self, chat: Chat, post: Post) -> None:
        if not await self.may_speak(chat, post.html):
            return
        message_id = await self._patiently(lambda: self._outbox.send(chat, post))
        if message_id is not None and isinstance(chat, Group):
            said = self._said_key(chat, post.html)
            # The reply has gone: a failure here must not have the command handled again.
            with contextlib.suppress(*OUTAGE):
                await self._store.redis.set(self._sent_key(chat, message_id), said, px=self._repeat_after)

    async def send_picture(self, chat: Chat, png: bytes, caption: str) -> None:
        if await self.may_speak(chat, caption):
            await self._patiently(lambda: self._outbox.send_picture(chat, png, caption))

    async def send_file(self, chat: Private, name: str, content: bytes, caption: Post) -> None:
        await self._patiently(lambda: self._outbox.send_file(chat, name, content, caption))

    async def edit(self, chat: Chat, message_id: int, post: Post | Callable[[], Awaitable[Post]]) -> None:
        """A function is asked at each try, so that an edit that waited does not bring back an older state."""
        redis = self._store.redis

        async def edit() -> None:
            # What the message said is about to go, so to ask for it again is no repeat.
            if isinstance(chat, Group) and (said := await redis.get(self._sent_key(chat, message_id))):
                await redis.delete(said)
            await self._outbox.edit(chat, message_id, post if isinstance(post, Post) else await post())

        await self._patiently(edit)

    @property
    def _repeat_after(self) -> int:
        return max(1, round(REPEAT_AFTER * self._time_scale))

    async def _patiently(self, deliver: Callable[[], Awaitable[T]], patience: int = PATIENCE) -> T | None:
        only_answer_is_left(is_far_off=self._outbox.queue.has_line)
        give_up_at = now_ms() + patience
        while True:
            try:
                return await deliver()
            except NotYet as wait:
                until = wait.until
            except OUTAGE as error:
                report("A reply must wait for Redis", error)
                until = now_ms() + _AFTER_OUTAGE
            except Undelivered as error:
                log.warning("A reply was not delivered", error=repr(error))
                return None
            if until >= give_up_at:
                log.warning("A reply was dropped: the chat's budget is spent, or Redis is away")
                return None
            await asyncio.sleep((until - now_ms() + 1) / 1000)

    async def _is_within_share(self, chat: Chat) -> bool:
        if not isinstance(chat, Group):
            return True
        minute = max(1, round(MINUTE * self._time_scale))
        count = self._store.keys.named("replies", chat.chat_id, now_ms() // minute)
        return await self._store.count(count, minute) <= GROUP_REPLIES_A_MINUTE

    def _said_key(self, chat: Chat, what: str, *, for_all: bool = False) -> str:
        said = what if for_all else f"{ASKER.get()} {what}"
        return self._store.keys.named("said", chat.key, blake2b(said.encode(), digest_size=6).hexdigest())

    def _sent_key(self, chat: Chat, message_id: int) -> str:
        return self._store.keys.named("said", chat.key, "in", message_id)
