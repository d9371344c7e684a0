"""Inline mode: a lobby in any chat, where we need not be a member."""

import contextlib

from aiogram import Router
from aiogram.exceptions import AiogramError
from aiogram.types import (
    ChosenInlineResult,
    InlineQuery,
    InlineQueryResultArticle,
    InlineQueryResultUnion,
    InputTextMessageContent,
)

from actions.opening import open_inline
from bot import menus
from bot.boards.registry import BOARDS, game_title
from bot.buttons import MenuAction
from bot.context import Context, person_of
from bot.game_names import game_named
from bot.text import Post
from infra.chat.places import Inline
from locales.words import Words


def register(router: Router) -> None:
    router.inline_query.register(_offer)
    router.chosen_inline_result.register(_chosen)


def article(game_id: str, post: Post, words: Words) -> InlineQueryResultArticle:
    return InlineQueryResultArticle(
        id=game_id,
        title=game_title(game_id, words),
        description=words(f"{game_id}-pitch"),
        input_message_content=InputTextMessageContent(message_text=post.html),
        reply_markup=post.markup,
    )


async def _offer(query: InlineQuery, context: Context) -> None:
    """This fires as the person types, so it creates nothing."""
    words = await context.words_of(query.from_user)
    named = game_named(query.query)
    results: list[InlineQueryResultUnion] = []
    for game_id in [named] if named else BOARDS:
        join = menus.menu_button(words("chat-join"), MenuAction.CHOOSE_GAME, game_id, "success")
        results.append(article(game_id, Post(menus.pitch(game_id, words), [[join]]), words))
    with contextlib.suppress(AiogramError):
        await query.answer(results, cache_time=0, is_personal=True)


async def _chosen(chosen: ChosenInlineResult, context: Context) -> None:
    """Comes only with BotFather's inline feedback. Without it, the first tap on Join opens the table."""
    if chosen.inline_message_id and chosen.result_id in BOARDS:
        language = (await context.words_of(chosen.from_user)).language
        await open_inline(
            context.world,
            Inline(chosen.inline_message_id),
            chosen.result_id,
            person_of(chosen.from_user),
            language,
        )
