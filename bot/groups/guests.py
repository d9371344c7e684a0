"""Guest mode: a mention in a chat that we are not in. We may answer once, and then edit that answer."""

import re

import structlog
from aiogram import F, Router
from aiogram.exceptions import AiogramError
from aiogram.types import InlineKeyboardButton, InlineQueryResultArticle, Message

from bot.boards.registry import BOARDS
from bot.context import Context, person_of
from bot.game_names import game_mentioned
from bot.groups.inline import article, invitation_to
from bot.text import Post, escaped
from features.tables.opening import open_inline
from infra.chat.places import Inline
from locales.words import Words

log = structlog.get_logger(__name__)


def register(router: Router) -> None:
    router.guest_message.register(_mentioned, F.guest_query_id, ~F.forward_origin)


async def _mentioned(message: Message, context: Context) -> None:
    """Whoever called is host. An anonymous admin has no account, so then it is whoever joins first."""
    user = message.from_user
    if user is None or not await _names_us(context, message):
        return
    if not context.throttle.allows(("messages", message.chat.id, (message.sender_chat or user).id)):
        return
    words = await context.words_of(user)
    text = message.text or message.caption or ""
    game_id, opens = game_mentioned(text) or next(iter(BOARDS)), not _is_another_command(text, words)
    refusal = await context.world.maintenance.refusal()
    answer = invitation_to(game_id, words, refusal) if opens else _way_to_commands(context, game_id, words)
    try:
        sent = await context.api.answer_guest_query(message.guest_query_id or "", answer)
    except AiogramError as error:
        log.warning("A mention was not answered", error=str(error))
        return
    if opens and message.sender_chat is None and not user.is_bot:
        await open_inline(
            context.world, Inline(sent.inline_message_id), game_id, person_of(user), words.language
        )


def _is_another_command(text: str, words: Words) -> bool:
    """Any but /play and /start. One of ours that stands alone needs no slash."""
    rest = re.sub(r"@\w+", "", text).strip(" !?.").lower()
    commands = [rest] if words.has(f"chat-command-{rest}") else re.findall(r"(?<!\S)/(\w+)", rest)
    return bool(set(commands) - {"play", "start"})


def _way_to_commands(context: Context, game_id: str, words: Words) -> InlineQueryResultArticle:
    to_us = InlineKeyboardButton(text=words("chat-open-in-private"), url=context.links.bot_link())
    return article(game_id, Post(escaped(words("chat-guest-command")), [[to_us]]), words)


async def _names_us(context: Context, message: Message) -> bool:
    """Telegram also sends every reply to our answer, and that is the players' own talk."""
    text, us = message.text or message.caption or "", f"@{(await context.api.me()).username}".lower()
    entities = message.entities or message.caption_entities or []
    return any(entity.type == "mention" and entity.extract_from(text).lower() == us for entity in entities)
