"""Asking Telegram whether somebody is in a group."""

from aiogram import Bot
from aiogram.exceptions import AiogramError, TelegramBadRequest, TelegramForbiddenError, TelegramMigrateToChat
from aiogram.types import ChatMemberRestricted

from engine.table.commands import Refusal
from infra.accounts.people import PersonId, clean_name


async def title_for_member(api: Bot, chat_id: int, person_id: PersonId) -> str | Refusal:
    """The group's title. It is empty for an outsider, and where we are one ourselves."""
    try:
        member = await api.get_chat_member(chat_id, person_id)
        is_outside = isinstance(member, ChatMemberRestricted) and not member.is_member
        if is_outside or member.status in ("left", "kicked"):
            return ""
        return clean_name((await api.get_chat(chat_id)).title or "") or "…"
    except (TelegramBadRequest, TelegramForbiddenError, TelegramMigrateToChat):
        return ""
    except AiogramError:
        return Refusal("unavailable")
