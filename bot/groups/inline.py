"""Inline mode: a lobby in any chat, where we need not be a member."""

import contextlib
import secrets

from aiogram import F, Router
from aiogram.exceptions import AiogramError
from aiogram.types import (
    ChosenInlineResult,
    InlineQuery,
    InlineQueryResultArticle,
    InlineQueryResultUnion,
    InputTextMessageContent,
    Message,
)

from bot import menus
from bot.boards.registry import BOARDS, game_title
from bot.buttons import MenuAction, MenuTap
from bot.context import Context, person_of
from bot.game_names import game_named
from bot.handlers.chats import Sender
from bot.text import Post, escaped
from engine.table.commands import Refusal
from features.groups.evidence import ChatEvidence
from features.groups.inline import note_posted
from features.tables.opening import open_inline
from infra.chat.places import Group, Inline
from locales.telling import refusal_text
from locales.words import Words


def register(router: Router) -> None:
    router.inline_query.register(_offer)
    router.chosen_inline_result.register(_chosen)
    router.message.register(_posted, F.via_bot, F.reply_markup)


def read_invitation(value: str) -> tuple[str, str]:
    """The game and the nonce, from a result's id or its button. Any other button has no nonce."""
    game_id, _, nonce = value.partition("/")
    return game_id, nonce


def article(game_id: str, post: Post, words: Words) -> InlineQueryResultArticle:
    return InlineQueryResultArticle(
        id=game_id,
        title=game_title(game_id, words),
        description=words(f"{game_id}-pitch"),
        input_message_content=InputTextMessageContent(message_text=post.html),
        reply_markup=post.markup,
    )


def invitation_to(game_id: str, words: Words, refusal: Refusal | None = None) -> InlineQueryResultArticle:
    """Its Join opens the table, if nothing has done so before. It tells of a `refusal` that holds for all."""
    invitation = f"{game_id}/{secrets.token_urlsafe(9)}"
    join = menus.menu_button(words("chat-join"), MenuAction.CHOOSE_GAME, invitation, "success")
    why_not = "" if refusal is None else refusal_text(refusal, "", words)
    text = f"{menus.pitch(game_id, words)}\n\n{escaped(why_not)}".rstrip()
    result = article(game_id, Post(text, [[join]]), words)
    return result.model_copy(update={"id": invitation, "description": why_not or result.description})


async def _offer(query: InlineQuery, context: Context) -> None:
    """This fires as the person types, so it creates nothing."""
    words = await context.words_of(query.from_user)
    named, refusal = game_named(query.query), await context.world.maintenance.refusal()
    results: list[InlineQueryResultUnion] = [
        invitation_to(g, words, refusal) for g in ([named] if named else BOARDS)
    ]
    with contextlib.suppress(AiogramError):
        await query.answer(results, cache_time=0, is_personal=True)


async def _chosen(chosen: ChosenInlineResult, context: Context) -> None:
    """Comes only with BotFather's inline feedback. Without it, the first tap on Join opens the table."""
    game_id, nonce = read_invitation(chosen.result_id)
    if chosen.inline_message_id and game_id in BOARDS:
        language = (await context.words_of(chosen.from_user)).language
        await open_inline(
            context.world,
            Inline(chosen.inline_message_id),
            game_id,
            person_of(chosen.from_user),
            language,
            ChatEvidence(nonce),
        )


async def _posted(message: Message, sender: Sender, context: Context) -> None:
    """Where we are a member, we also get the message itself: with its chat, and without its inline id."""
    group, via_bot = sender.chat, message.via_bot
    if not (isinstance(group, Group) and via_bot and via_bot.id == context.api.id and message.reply_markup):
        return
    data = message.reply_markup.inline_keyboard[0][0].callback_data
    if data and (nonce := read_invitation(MenuTap.unpack(data).value)[1]):
        as_admin = sender.is_anonymous_admin
        if refusal := await note_posted(context.world, group, nonce, sender.person, as_admin=as_admin):
            await context.replies.send_vital(group, menus.notice(refusal_text(refusal, "", sender.words)))
