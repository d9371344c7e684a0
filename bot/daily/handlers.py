"""`/daily`, its links and its keys."""

from functools import partial

from aiogram import F, Router
from aiogram.filters import CommandObject, CommandStart
from aiogram.types import CallbackQuery, Message

from bot import menus
from bot.context import Context
from bot.daily.posts import (
    IN_LIST,
    IN_REMINDER,
    DailyAction,
    DailyTap,
    OwnDay,
    group_post,
    own_post,
    share_post,
    stopped_post,
)
from bot.game_names import game_named
from bot.handlers.chats import Sender
from bot.handlers.commands import command
from bot.handlers.taps import Answer, Tapper
from bot.text import Post
from engine.games import GAMES
from engine.table.commands import Refusal
from features.daily import actions as daily
from features.daily import reminder as daily_reminder
from features.daily.actions import LINK
from features.daily.days import today
from features.people import actions as accounts
from features.tables.boards import show_board, summon_board
from infra.accounts.people import Person
from infra.chat.places import Group, Private
from locales.telling import refusal_text
from locales.words import Words


def register(router: Router) -> None:
    router.message.register(_daily, command("daily"))
    router.message.register(_daily, CommandStart(magic=F.args.startswith(LINK)), F.chat.type == "private")
    router.callback_query.register(_on_tap, DailyTap.filter())


async def _daily(_: Message, command: CommandObject, sender: Sender, context: Context) -> None:
    chat, person, words = sender.chat, sender.person, sender.words
    game_id = game_named((command.args or "").removeprefix(LINK))
    if isinstance(chat, Group):
        days = await daily.in_group(context.world, chat.chat_id, person)
        shown = {game_id: days[game_id]} if game_id else days
        await context.replies.send(chat, group_post(shown, today(), words, context.links))
    elif person is None:
        return
    elif game_id is None:
        await _send_list(context, chat, person, words)
    elif refusal := await _play(context, chat, person, game_id):
        await context.replies.send(chat, menus.notice(refusal_text(refusal, game_id, words)))


async def _on_tap(
    _: CallbackQuery, callback_data: DailyTap, tapper: Tapper, context: Context
) -> Answer | None:
    tap, chat, person, words = callback_data, tapper.place, tapper.person, tapper.words
    if not isinstance(chat, Private):
        return None
    if tap.action in (DailyAction.LIST, DailyAction.UNDATED):
        return Answer("", then=partial(_send_list, context, chat, person, words))
    if tap.action in (DailyAction.OPEN, DailyAction.SHARE):
        return await _at_own_try(context, chat, tapper, tap)
    if tap.action == DailyAction.PLAY:
        if tap.value not in GAMES:
            return None
        refusal = await _play(context, chat, person, tap.value)
        return Answer(
            words("chat-board-below") if refusal is None else refusal_text(refusal, tap.value, words)
        )

    on = tap.action == DailyAction.REMIND
    if on:
        await accounts.note_visit(context.world, person.id, None, may_write=True)
    await daily_reminder.switch(context.world, person.id, on=on)
    told = words("chat-daily-reminder-on" if on else "chat-daily-reminder-off")
    return Answer(told, then=partial(_show_switch, context, chat, tapper, tap.value))


async def _at_own_try(context: Context, chat: Private, tapper: Tapper, tap: DailyTap) -> Answer | None:
    world, words = context.world, tapper.words
    if isinstance(found := await daily.own_try(world, tapper.person.id, tap.value), Refusal):
        return Answer(refusal_text(found, "", words))
    stored, day = found
    if tap.action == DailyAction.OPEN:
        await summon_board(world, stored.code, chat)
        return Answer(words("chat-board-below"))
    game = stored.table.game
    if not (
        lines := daily.lines_to_share(game, await daily.standing(world, game, tapper.person.id, day), words)
    ):
        return None
    post = share_post(game.id, lines, words, context.links)
    return Answer(words("chat-daily-share-below"), then=partial(context.replies.send, chat, post))


async def _play(context: Context, chat: Private, person: Person, game_id: str) -> Refusal | None:
    if isinstance(attempt := await daily.play(context.world, GAMES[game_id], person), Refusal):
        return attempt
    await summon_board(context.world, attempt.stored.code, chat)
    return None


async def _show_switch(context: Context, chat: Private, tapper: Tapper, where: str) -> None:
    async def post() -> Post:
        if where == IN_REMINDER:
            return stopped_post(tapper.words)
        return await _list(context, tapper.person, tapper.words)

    if where in (IN_LIST, IN_REMINDER) and tapper.message_id is not None:
        await context.replies.edit(chat, tapper.message_id, post)
    elif (await context.boards.get(where, chat.key))[0] is not None:
        await show_board(context.world, where, chat)


async def _send_list(context: Context, chat: Private, person: Person, words: Words) -> None:
    await context.replies.send(chat, await _list(context, person, words))


async def _list(context: Context, person: Person, words: Words) -> Post:
    world, days = context.world, {}
    for game in GAMES.values():
        standing = await daily.standing(world, game, person.id)
        groups = await daily.among_groups(world, game, person, standing.day) if standing.own else []
        days[game.id] = OwnDay(standing, groups)
    reminds = await daily_reminder.is_on(world, person.id)
    return own_post(days, person.id, words, reminds=reminds)
