"""Ephemeral messages, which one member of a group sees. One may never arrive, so it is only ever an extra.

Telegram does not say whether they count against a group's limits, so we take it that they do. They use only
what the board can spare: while it is busy they wait, and in the end are dropped. Under pressure none is sent.
"""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable

import structlog
from aiogram import Bot
from aiogram.exceptions import AiogramError, TelegramBadRequest
from aiogram.types import EphemeralMessageParameters, ReplyParameters

from bot.telegram.outbox import NotModified, meaning_of
from bot.telegram.send_queue import SendQueue
from bot.telegram.update_order import only_answer_is_left
from bot.text import Post
from engine.table.clock import MINUTE, SECOND
from engine.table.facts import Millis
from infra.accounts.people import PersonId, pseudonym
from infra.chat.budget import SendBudget
from infra.chat.groups import Groups
from infra.chat.places import Group
from infra.clock import now_ms
from infra.config import lifetimes
from infra.monitoring.errors import reporting
from infra.redis.store import Store

log = structlog.get_logger(__name__)

PATIENCE = 8 * SECOND
"""Telegram takes one for 15 s after the tap or the command that it answers."""
_REPEATS_WITHIN = 3 * SECOND
"""Short, so that a later edit mends a whisper whose edits reached Telegram out of order."""


class Whispers:
    """No delivery raises. Each may wait for `patience`, so in a tap's handler it goes in `Answer.then`."""

    def __init__(self, api: Bot, budget: SendBudget, groups: Groups, store: Store, queue: SendQueue) -> None:
        self._queue = queue
        self._api = api
        self._budget = budget
        self._groups = groups
        self._store = store

    async def show(
        self,
        group: Group,
        person_id: PersonId,
        post: Post,
        *,
        tap_id: str | None = None,
        command_id: int | None = None,
        patience: Millis = PATIENCE,
    ) -> int | None:
        """The new message's ephemeral id, or None if it was not sent.

        Unless we are an admin it must answer a tap, or an ephemeral command by its ephemeral id.
        """

        async def send() -> int | None:
            if await self._budget.sends_held_until(group) or not await self._has_room(group, patience):
                return None
            reply = None if command_id is None else ReplyParameters(ephemeral_message_id=command_id)
            topic = group.topic
            if await self._groups.is_comments(group):
                reply, topic = reply or ReplyParameters(message_id=topic), None
            sent = await self._api.send_message(
                group.chat_id,
                post.html,
                reply_markup=post.markup,
                message_thread_id=topic,
                reply_parameters=reply,
                ephemeral_message_parameters=EphemeralMessageParameters(
                    receiver_user_id=person_id,
                    callback_query_id=tap_id,
                ),
            )
            if (whisper_id := sent.ephemeral_message_id) is not None:
                await self._note_shown(group, person_id, whisper_id, post)
                if group.topic is not None:
                    key = self._key(group.chat_id, person_id, whisper_id, "topic")
                    await self._store.redis.set(key, group.topic, px=lifetimes.LIVE_TABLE)
            return whisper_id

        return None if self._queue.is_crowded else await _quietly(send)

    async def edit(
        self, group: Group, person_id: PersonId, whisper_id: int, post: Post, *, patience: Millis = PATIENCE
    ) -> int | None:
        """`whisper_id`, or None if the message is gone or stays as it was.

        An edit that waits gives way to a later one. Telegram is reported to take only 1,024 characters here.
        """
        edits = self._key(group.chat_id, person_id, whisper_id)

        async def edit() -> int | None:
            ours = await self._store.count(edits, MINUTE)

            async def is_overtaken() -> bool:
                return await self._store.text(edits) != str(ours)

            if not await self._has_room(group, patience, is_overtaken):
                return whisper_id if await is_overtaken() else None
            if await self._store.text(self._key(group.chat_id, person_id, whisper_id, "deleted")):
                return None
            if not await self._note_shown(group, person_id, whisper_id, post):
                return whisper_id
            try:
                await self._api.edit_ephemeral_message_text(
                    group.chat_id, person_id, whisper_id, text=post.html, reply_markup=post.markup
                )
            except TelegramBadRequest as error:
                if meaning_of(error) is not NotModified:
                    raise
            return whisper_id

        return None if self._queue.is_crowded else await _quietly(edit)

    async def delete(self, group: Group, person_id: PersonId, whisper_id: int) -> None:
        """Tidying up is free of the budget."""
        if await self._store.is_first(self._key(group.chat_id, person_id, whisper_id, "deleted"), MINUTE):
            with contextlib.suppress(AiogramError):
                await self._api.delete_ephemeral_message(group.chat_id, person_id, whisper_id)

    async def place_of(self, chat_id: int, person_id: PersonId, whisper_id: int) -> Group:
        """A tap on a whisper may not say in which topic that is."""
        topic = await self._store.text(self._key(chat_id, person_id, whisper_id, "topic"))
        return Group(chat_id, int(topic) if topic else None)

    def _key(self, chat_id: int, person_id: PersonId, whisper_id: int, *parts: str) -> str:
        return self._store.keys.named("whisper", pseudonym("whisper", person_id), chat_id, whisper_id, *parts)

    async def _note_shown(self, group: Group, person_id: PersonId, whisper_id: int, post: Post) -> bool:
        """False if it was just given this very post: two quick taps both draw the state after the second."""
        key = self._key(group.chat_id, person_id, whisper_id, "shown")
        before, _ = await self._store.ask(("GETSET", key, post.digest), ("PEXPIRE", key, _REPEATS_WITHIN))
        return bool(before != post.digest)

    async def _has_room(
        self, group: Group, patience: Millis, gives_way: Callable[[], Awaitable[bool]] | None = None
    ) -> bool:
        give_up_at = now_ms() + patience
        while until := await self._budget.take_spare(group):
            if until >= give_up_at:
                return False
            await asyncio.sleep((until - now_ms() + 1) / 1000)
            if gives_way and await gives_way():
                return False
        return True


async def _quietly(deliver: Callable[[], Awaitable[int | None]]) -> int | None:
    only_answer_is_left()
    with reporting("A whisper failed"):
        try:
            return await deliver()
        except AiogramError as error:
            log.info("A whisper was not delivered", error=str(error))
    return None
