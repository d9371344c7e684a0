"""Setting a weekly night by typing or by keys, and telling a group that its night has ended."""

import re
from datetime import date, time
from functools import partial

from aiogram import Router
from aiogram.types import CallbackQuery

from bot import menus
from bot.boards.registry import BOARDS
from bot.context import Context
from bot.handlers.chats import Sender
from bot.handlers.taps import Answer, Tapper
from bot.messages.telling import Mark, tell
from bot.text import Post, escaped
from bot.tournaments import night_card as pages
from bot.tournaments.buttons import NightAction, NightTap
from bot.tournaments.night_typed import read_night
from bot.tournaments.telling import told_refusal
from bot.tournaments.typed import NotUnderstood
from engine.games import GAMES
from engine.table.commands import Refusal
from engine.table.facts import Millis
from engine.tournament.state import ROUNDS
from features.groups.topics import runs_group
from features.nights import actions as nights
from features.nights.actions import NO_ZONE, NOT_ADMIN, NightPlan
from infra.chat.places import Group, place_with_key
from infra.redis.jobs import Job

_SETTING = re.compile(rf"([0-6]) ([01]\d|2[0-3])([0-5]\d)(?: ({'|'.join(pages.ZONES)}))?")
_WEEKDAYS = {str(day): day for day in range(7)}
_SHOW_A_PAGE = (
    NightAction.CARD,
    NightAction.DAYS,
    NightAction.TIMES,
    NightAction.OPTIONS,
    NightAction.ASK_TO_END,
)


def register(router: Router) -> None:
    router.callback_query.register(_on_tap, NightTap.filter())


async def answer_typed(context: Context, sender: Sender, typed: str) -> None:
    """Anybody may ask to see the night, by naming nothing."""
    world, group, words = context.world, sender.chat, sender.words
    if not isinstance(group, Group):
        await context.replies.send_vital(group, menus.notice(words("chat-night-for-groups")))
        return
    wanted = read_night(typed)
    refusal = wanted if isinstance(wanted, Refusal) else None
    if isinstance(wanted, NightPlan) and wanted != NightPlan():
        refusal = await nights.plan(world, group, sender.person, wanted, as_admin=sender.is_anonymous_admin)
    if isinstance(wanted, NotUnderstood):
        post = menus.not_understood(wanted.typed, escaped(words("chat-night-usage")), words)
    elif refusal is not None:
        post = menus.notice(told_refusal(refusal, words))
    else:
        post = pages.card(await nights.next_night(world, group), words)
    await context.replies.send_vital(group, post)


async def tell_ended(context: Context, job: Job) -> Millis | None:
    place = place_with_key(job.subject)
    assert isinstance(place, Group)
    group = await context.groups.where_now(place)
    words = await context.words_in(group)
    send = partial(context.outbox.send, post=pages.ended_post(words("chat-night-nobody-came"), words))
    return await tell(context, group, send, Mark(context, job.code, "told:night:end"))


async def _on_tap(
    _: CallbackQuery, callback_data: NightTap, tapper: Tapper, context: Context
) -> Answer | None:
    group, action, value = tapper.place, callback_data.action, callback_data.value
    if not isinstance(group, Group):
        return None
    outcome: Post | Refusal | None
    if action == NightAction.SHOW:
        outcome = await _page(context, group, NightAction.CARD)
    elif action not in _SHOW_A_PAGE:
        outcome = await _act(context, group, tapper, action, value)
    elif await runs_group(context.world, group, tapper.person):
        outcome = await _page(context, group, action, value)
    else:
        outcome = NOT_ADMIN
    if not isinstance(outcome, Post):
        return None if outcome is None else Answer(told_refusal(outcome, tapper.words))
    if action == NightAction.SHOW or tapper.message_id is None:
        return Answer("", then=partial(context.replies.send, group, outcome))
    return Answer("", then=partial(context.replies.edit, group, tapper.message_id, outcome))


async def _page(context: Context, group: Group, action: NightAction, value: str = "") -> Post:
    upcoming, words = await nights.next_night(context.world, group), await context.words_in(group)
    night = upcoming.local.night if upcoming else None
    if action == NightAction.TIMES and value in _WEEKDAYS:
        return pages.times_page(_WEEKDAYS[value], words)
    if action == NightAction.DAYS or night is None:
        return pages.days_page(night, words)
    if action == NightAction.OPTIONS:
        return pages.options_page(night, words)
    return pages.ending_page(words) if action == NightAction.ASK_TO_END else pages.card(upcoming, words)


async def _act(
    context: Context, group: Group, tapper: Tapper, action: NightAction, value: str
) -> Post | Refusal | None:
    """Gives what the message shows next. None is for a key that we never made."""
    world, admin, words = context.world, tapper.person, await context.words_in(group)
    if action == NightAction.END:
        return await nights.end(world, group, admin) or pages.ended_post(words("chat-night-ended"), words)
    if action == NightAction.BRING_BACK:
        refusal = await nights.bring_back(world, group, admin)
    elif action == NightAction.SKIP and (day := _day(value)):
        refusal = await nights.skip(world, group, admin, day)
    elif wanted := _plan(action, value):
        refusal = await nights.plan(world, group, admin, wanted)
    else:
        return None
    if refusal == NO_ZONE:
        return pages.zones_page(value, words)
    is_option = action in (NightAction.GAME, NightAction.ROUNDS)
    return refusal or await _page(context, group, NightAction.OPTIONS if is_option else NightAction.CARD)


def _plan(action: NightAction, value: str) -> NightPlan | None:
    if action == NightAction.SET and (found := _SETTING.fullmatch(value)):
        return NightPlan(int(found[1]), time(int(found[2]), int(found[3])), found[4])
    if action == NightAction.GAME and value in BOARDS:
        return NightPlan(game=GAMES[value])
    if action == NightAction.ROUNDS and value in map(str, ROUNDS):
        return NightPlan(rounds=int(value))
    return None


def _day(value: str) -> date | None:
    try:
        return date.fromisoformat(value)
    except ValueError:
        return None
