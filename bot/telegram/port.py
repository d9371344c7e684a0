"""What features ask of Telegram: who is in a group, and whether it is down or holds taps back."""

import asyncio
import contextlib

from aiogram import Bot
from aiogram.client.session.middlewares.base import NextRequestMiddlewareType
from aiogram.exceptions import (
    AiogramError,
    TelegramBadRequest,
    TelegramForbiddenError,
    TelegramMigrateToChat,
    TelegramNetworkError,
    TelegramServerError,
)
from aiogram.methods import Response, TelegramMethod
from aiogram.methods.base import TelegramType
from aiogram.types import ChatMemberRestricted, ChatMemberUnion

from bot.telegram.update_order import UpdateOrder
from engine.table.clock import SECOND
from engine.table.commands import Refusal
from engine.table.facts import Millis
from features.port import MembersHidden
from features.tables.fair_clock import ASK_AGAIN, MOST_ADDED
from infra.accounts.people import PersonId, clean_name
from infra.chat.places import Group
from infra.clock import now_ms
from infra.monitoring.errors import reporting
from infra.redis.store import Store

DOWN_AFTER = 3 * SECOND
"""Of failures with no answer between them. Less is a hiccup, and gives no time back."""
BEHIND_FROM = 100
"""Updates that Telegram has yet to see confirmed: more than one batch."""
LONGEST_BACK_OFF = 125 * SECOND
"""Telegram posts a failed update again within two minutes, and keeps the tapper's later ones behind it."""
_TRUSTED_FOR = SECOND
_ASK_SECONDS = 5
_LIST_WAITS_SECONDS = 2


def is_in_chat(member: ChatMemberUnion) -> bool:
    return (
        member.is_member
        if isinstance(member, ChatMemberRestricted)
        else member.status not in ("left", "kicked")
    )


class TelegramPort:
    """It is the features' `Telegram`."""

    def __init__(self, api: Bot, store: Store) -> None:
        self.api = api
        self.order = UpdateOrder()
        self._store = store
        self._back_key = store.keys.named("telegram_back_at")
        self._failing: tuple[Millis, Millis] | None = None
        """The first and the last failure since Telegram last answered."""
        self._asked: tuple[Millis, asyncio.Task[bool]] | None = None
        api.session.middleware(self._watch)

    async def is_admin(self, group: Group, person_id: PersonId) -> bool:
        # Without admin rights of our own, only the list is promised; it may leave out anonymous admins.
        with contextlib.suppress(AiogramError):
            member = await self.api.get_chat_member(group.chat_id, person_id)
            return member.status in ("creator", "administrator")
        with contextlib.suppress(AiogramError):
            admins = await self.api.get_chat_administrators(group.chat_id)
            return any(admin.user.id == person_id for admin in admins)
        return False

    async def title_for_member(self, chat_id: int, person_id: PersonId) -> str | MembersHidden | Refusal:
        try:
            if (is_member := await self._is_member(chat_id, person_id)) is False:
                return ""
            title = clean_name((await self.api.get_chat(chat_id)).title or "") or "…"
            return title if is_member else MembersHidden(title)
        except (TelegramBadRequest, TelegramForbiddenError, TelegramMigrateToChat):
            return ""
        except AiogramError:
            return Refusal("unavailable")

    async def has_left(self, chat_id: int, person_id: PersonId) -> bool | None:
        with contextlib.suppress(AiogramError, TimeoutError):
            async with asyncio.timeout(_LIST_WAITS_SECONDS):
                member = await self.api.get_chat_member(chat_id, person_id)
                if is_in_chat(member) or member.status == "kicked":
                    return not is_in_chat(member)
                return (await self.api.get_chat(chat_id)).linked_chat_id is None
        return None

    async def name_in(self, chat_id: int, person_id: PersonId) -> str:
        with contextlib.suppress(AiogramError):
            member = await self.api.get_chat_member(chat_id, person_id, request_timeout=_LIST_WAITS_SECONDS)
            return clean_name(member.user.first_name) if is_in_chat(member) else ""
        return ""

    async def may_miss_taps(self, code: str) -> bool:
        """Turns that run out together share one question."""
        if self._asked is None or (self._asked[1].done() and now_ms() > self._asked[0] + _TRUSTED_FOR):
            self._asked = now_ms(), asyncio.create_task(self._is_down_or_behind())
        return await asyncio.shield(self._asked[1]) or self.order.has_tap_for(code)

    async def back_at(self) -> Millis:
        return int(await self._store.text(self._back_key) or 0)

    async def _is_member(self, chat_id: int, person_id: PersonId) -> bool | None:
        """None if Telegram will not say. Only an admin is promised an answer, and refusals vary."""
        try:
            member = await self.api.get_chat_member(chat_id, person_id)
        except TelegramBadRequest:
            return None
        return is_in_chat(member)

    async def _is_down_or_behind(self) -> bool:
        try:
            info = await self.api.get_webhook_info(request_timeout=_ASK_SECONDS)
        except (TelegramNetworkError, TelegramServerError):
            # With no other call to tell, it may have been down for the whole of the turn. It may be back
            # before we ask again, and another process may be the one that asks.
            await self._note_back_at(now_ms() + ASK_AGAIN)
            return True
        except AiogramError:
            return True
        failed_at = info.last_error_date.timestamp() * SECOND if info.last_error_date else 0
        has_unposted = info.pending_update_count > 0 and now_ms() < failed_at + LONGEST_BACK_OFF
        return has_unposted or info.pending_update_count > BEHIND_FROM

    async def _note_back_at(self, moment: Millis) -> None:
        await self._store.redis.set(self._back_key, moment, px=MOST_ADDED)

    async def _watch(
        self,
        make_request: NextRequestMiddlewareType[TelegramType],
        bot: Bot,
        method: TelegramMethod[TelegramType],
    ) -> Response[TelegramType]:
        try:
            response = await make_request(bot, method)
        except (TelegramNetworkError, TelegramServerError):
            self._failing = self._failing[0] if self._failing else now_ms(), now_ms()
            raise
        failing, self._failing = self._failing, None
        if failing is not None and failing[1] - failing[0] >= DOWN_AFTER:
            with reporting("Telegram's return was not noted"):
                await self._note_back_at(now_ms())
        return response
