"""Asking the coach in one's own chat, by a link or a key, and trying a move again."""

from aiogram import F, Router
from aiogram.filters import CommandObject, CommandStart
from aiogram.types import CallbackQuery, Message

from bot.coach.posts import REVIEW, ReviewTap
from bot.coach.sending import answer_post
from bot.context import Context
from bot.handlers.chats import Sender
from bot.handlers.taps import Answer, Tapper
from bot.text import Post, escaped
from features.coach.actions import BeingMade, ask_for_review, retry_in_private, send_when_made
from infra.chat.places import Private
from locales.telling import refusal_text


def register(router: Router) -> None:
    router.message.register(_by_link, CommandStart(magic=F.args.startswith(REVIEW)), F.chat.type == "private")
    router.callback_query.register(_on_tap, ReviewTap.filter())


async def _by_link(_: Message, command: CommandObject, sender: Sender, context: Context) -> None:
    chat, code = sender.chat, (command.args or "").removeprefix(REVIEW)
    assert isinstance(chat, Private)
    if isinstance(answer := await ask_for_review(context.world, chat.chat_id, code), BeingMade):
        await context.replies.send(
            chat, Post(escaped(sender.words("chat-review-wait", minutes=answer.minutes)))
        )
        await send_when_made(context.world, code, answer.seat, chat.topic)
    else:
        await context.replies.send(chat, answer_post(context, code, answer, sender.words))


async def _on_tap(
    _: CallbackQuery, callback_data: ReviewTap, tapper: Tapper, context: Context
) -> Answer | None:
    code, move, chat, words = callback_data.code, callback_data.retry_from, tapper.place, tapper.words
    if not isinstance(chat, Private):
        return None
    if move is not None:
        refusal = await retry_in_private(context.world, tapper.person, code, move, chat.topic)
        return Answer(refusal_text(refusal, "", words) if refusal else words("chat-board-below"))
    if isinstance(answer := await ask_for_review(context.world, tapper.person.id, code), BeingMade):
        await send_when_made(context.world, code, answer.seat, chat.topic)
        return Answer(words("chat-review-wait", minutes=answer.minutes))
    post = answer_post(context, code, answer, words)
    return Answer("", then=lambda: context.replies.send(chat, post))
