"""`/privacy`: what we keep, and a person's way to download or delete it."""

from enum import StrEnum

from aiogram import F, Router
from aiogram.filters import CommandStart
from aiogram.filters.callback_data import CallbackData
from aiogram.types import CallbackQuery, InlineKeyboardButton, Message

from bot import menus
from bot.buttons import button
from bot.context import Context
from bot.handlers.chats import Sender
from bot.handlers.commands import command
from bot.handlers.taps import Answer, Tapper
from bot.text import Post, escaped
from engine.table.commands import Refusal
from features.privacy import actions as own_data
from features.privacy.requests import OWN_DATA_NAME
from infra.chat.places import Chat, Private
from infra.config import lifetimes
from locales.telling import privacy_text, refusal_text
from locales.words import Words

_START_ARGUMENT = "privacy"


class PrivacyAction(StrEnum):
    SHOW = "show"
    DOWNLOAD = "download"
    ASK_TO_DELETE = "ask"
    DELETE = "delete"


class PrivacyTap(CallbackData, prefix="p"):
    action: PrivacyAction


def register(router: Router) -> None:
    router.message.register(_privacy, command("privacy"))
    router.message.register(_privacy, CommandStart(magic=F.args == _START_ARGUMENT))
    router.callback_query.register(_on_tap, PrivacyTap.filter())


async def _privacy(_: Message, sender: Sender, context: Context) -> None:
    await context.replies.send(sender.chat, _policy(context, sender.chat, sender.words))


async def _on_tap(
    _: CallbackQuery, callback_data: PrivacyTap, tapper: Tapper, context: Context
) -> Answer | None:
    chat, words, message_id = tapper.place, tapper.words, tapper.message_id
    if not isinstance(chat, Private) or chat.chat_id != tapper.person.id or message_id is None:
        return None

    def showing(post: Post, answer: str) -> Answer:
        return Answer(answer, then=lambda: context.replies.edit(chat, message_id, post))

    match callback_data.action:
        case PrivacyAction.SHOW:
            return showing(_policy(context, chat, words), words("chat-privacy-kept"))
        case PrivacyAction.ASK_TO_DELETE:
            return showing(_last_question(words), words("chat-privacy-confirm"))
        case PrivacyAction.DELETE:
            is_done = await own_data.erase(context.world, tapper.person, words.language, may_write=True)
            if isinstance(is_done, Refusal):
                return Answer(refusal_text(is_done, "", words))
            if not is_done:
                return showing(menus.notice(words("chat-privacy-deleting")), "")
            return showing(menus.notice(words("chat-privacy-deleted-text")), words("chat-privacy-deleted"))
        case PrivacyAction.DOWNLOAD:
            if await own_data.send_later(context.world, tapper.person, words.language):
                return Answer(words("chat-privacy-gathering"))
            data = await own_data.download(context.world, tapper.person)
            if isinstance(data, Refusal):
                return Answer(refusal_text(data, "", words))
            caption = menus.notice(words("chat-privacy-file"))
            return Answer(
                words("chat-privacy-sending"),
                then=lambda: context.replies.send_file(chat, OWN_DATA_NAME, data, caption),
            )


def _policy(context: Context, chat: Chat, words: Words) -> Post:
    paragraphs = privacy_text(context.record_days, lifetimes.PROFILE_DAYS, context.world.backup_days, words)
    text = escaped("\n\n".join(paragraphs))
    if isinstance(chat, Private):
        download = button(words("chat-privacy-download"), PrivacyTap(action=PrivacyAction.DOWNLOAD))
        delete = button(words("chat-privacy-delete"), PrivacyTap(action=PrivacyAction.ASK_TO_DELETE))
        return Post(text, [[download], [delete]])
    in_private = f"{context.links.bot_link()}?start={_START_ARGUMENT}"
    return Post(text, [[InlineKeyboardButton(text=words("chat-privacy-in-private"), url=in_private)]])


def _last_question(words: Words) -> Post:
    keep = button(words("chat-privacy-keep"), PrivacyTap(action=PrivacyAction.SHOW))
    delete = button(words("chat-privacy-delete-for-good"), PrivacyTap(action=PrivacyAction.DELETE), "danger")
    # "Keep" lies where "Delete" was, so that a double tap deletes nothing.
    return Post(escaped(words("chat-privacy-question")), [[delete], [keep]])
