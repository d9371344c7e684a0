"""`/top` and its keys."""

from functools import partial

from aiogram import Router
from aiogram.types import CallbackQuery, Message

from bot import menus
from bot.boards.registry import BOARDS
from bot.context import Context
from bot.handlers.chats import Sender
from bot.handlers.commands import command
from bot.handlers.taps import Answer, Tapper
from bot.handlers.whispering import answer_in_a_whisper
from bot.seasons.posts import TopTap, TopView, all_time_post, champions_post, season_post
from bot.text import Post
from features.groups.members import as_shown_in
from features.seasons import actions as seasons
from features.seasons.lists import Season, month_of
from infra.accounts.people import Person
from infra.chat.places import Group
from infra.clock import now_ms
from locales.words import Words


def register(router: Router) -> None:
    router.message.register(_top, command("top"))
    router.callback_query.register(_on_tap, TopTap.filter())


async def _top(_: Message, sender: Sender, context: Context) -> None:
    if isinstance(sender.chat, Group):
        post = await _post(context, sender.chat, TopTap(view=TopView.SEASON), sender.person, sender.words)
    else:
        post = menus.notice(sender.words("chat-top-in-groups"))
    await context.replies.send(sender.chat, post)


async def _on_tap(_: CallbackQuery, callback_data: TopTap, tapper: Tapper, context: Context) -> Answer | None:
    group, message_id = tapper.place, tapper.message_id
    if not isinstance(group, Group):
        return None
    wording = partial(_post, context, group, callback_data, tapper.person)
    if message_id is None or not callback_data.in_place:
        return await answer_in_a_whisper(context, tapper, group, wording)
    # An edit comes out of the budget that the boards need.
    if not await context.replies.may_speak(group, tapper.tap_id):
        return Answer(tapper.words("chat-season-busy"))
    post = partial(wording, await context.words_in(group))
    return Answer("", then=partial(context.replies.edit, group, message_id, post))


async def _post(context: Context, group: Group, tap: TopTap, reader: Person | None, words: Words) -> Post:
    world, chat_id, month = context.world, group.chat_id, month_of(now_ms())
    reader_id = reader.id if reader else None
    reader = reader and await as_shown_in(world, group, reader)
    if tap.view == TopView.CHAMPIONS:
        return champions_post(await seasons.champions(world, chat_id), tap.page, words)
    if tap.view == TopView.ALL_TIME:
        return all_time_post(await seasons.all_time(world, chat_id, reader_id), reader, words)
    game = tap.game if tap.game in BOARDS else await seasons.game_to_show(world, chat_id, month, reader_id)
    season = Season(month, game)
    if reader and await seasons.is_struck(world, chat_id, season, reader.id):
        # No game would give them a place, and the group is not told why.
        reader = None
    return season_post(season, await seasons.season_table(world, chat_id, season, reader_id), reader, words)
