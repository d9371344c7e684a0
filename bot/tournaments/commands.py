"""`/tournament`, a tournament's links, and what `/board` and `/stop` mean for one."""

from datetime import tzinfo

from aiogram import F, Router
from aiogram.dispatcher.event.bases import SkipHandler
from aiogram.filters import CommandObject, CommandStart
from aiogram.types import Message

from bot import menus
from bot.boards.registry import BOARDS
from bot.context import Context
from bot.handlers.chats import Sender
from bot.handlers.commands import command
from bot.text import escaped
from bot.tournaments.buttons import OWN_TABLE, STANDINGS
from bot.tournaments.finished import finished_post
from bot.tournaments.night_handlers import answer_typed
from bot.tournaments.night_typed import is_about_night
from bot.tournaments.questions import is_another_plan, replanning_question
from bot.tournaments.telling import told_refusal
from bot.tournaments.typed import NotUnderstood, asks_for_results, read_changes
from engine.games import GAMES
from engine.table.commands import Refusal
from engine.tournament.rules import start_fault
from engine.tournament.state import DEFAULT_ROUNDS
from features.people.local_time import zone_in
from features.tables.actions import tables_in
from features.tables.choices import public_rule_set
from features.tournaments import actions as tournaments
from features.tournaments import messages as tournament_messages
from features.tournaments.actions import LINK, Changes, Outcome, Plan
from features.tournaments.messages import FOLDED, STOPPING
from features.tournaments.stored_tournament import StoredTournament
from infra.chat.places import Chat, Group, Private
from infra.clock import now_ms

_MOST_SHOWN = tournaments.MOST_HOSTED


def register(router: Router) -> None:
    is_ours = F.args.startswith((LINK, OWN_TABLE, STANDINGS))
    router.message.register(_follow_link, CommandStart(magic=is_ours), F.chat.type == "private")
    router.message.register(_tournament, command("tournament"))
    router.message.register(_board_or_stop, command("board", "stop"))


async def bring_down(context: Context, chat: Chat, code: str, page: str = FOLDED) -> None:
    if await context.replies.is_no_repeat(chat, f"tournament {code} {page}"):
        for message_id in await tournament_messages.summon(context.world, code, chat, page):
            await context.outbox.delete(chat, message_id)


async def _tournament(_: Message, command: CommandObject, sender: Sender, context: Context) -> None:
    person, chat = sender.person, sender.chat
    typed, zone = command.args or "", await zone_in(context.world, chat, person)
    if asks_for_results(typed):
        await _show_results(context, sender, zone)
    elif is_about_night(typed):
        await answer_typed(context, sender, typed)
    elif isinstance(changes := read_changes(typed, now_ms(), zone), Refusal):
        await _tell(context, sender, changes)
    elif isinstance(changes, NotUnderstood):
        usage = escaped(sender.words("chat-tournament-usage"))
        await context.replies.send_vital(chat, menus.not_understood(changes.typed, usage, sender.words))
    else:
        await _open_or_change(context, sender, changes)


async def _show_results(context: Context, sender: Sender, zone: tzinfo | None) -> None:
    """A group gets its latest, and a person a list of their own."""
    world, chat = context.world, sender.chat
    if isinstance(chat, Group) and (latest := await tournaments.last_in_group(world, chat)):
        await bring_down(context, chat, latest.code)
    else:
        finished = await tournaments.finished_for(world, chat.chat_id) if isinstance(chat, Private) else []
        await context.replies.send_vital(chat, finished_post(finished, zone, sender.words))


async def _open_or_change(context: Context, sender: Sender, changes: Changes) -> None:
    chat = sender.chat
    live = await _live_in(context, chat)
    if live and changes == Changes():
        for stored in reversed(live[:_MOST_SHOWN]):
            await bring_down(context, chat, stored.code)
        return
    live = [stored for stored in live if not stored.state.weekly]
    if isinstance(chat, Private):
        live = [s for s in live if s.state.status == "open" and s.is_host(chat.chat_id) and s.group is None]
    if live and await _must_ask(context, sender, live[0], changes):
        await context.replies.send_vital(chat, replanning_question(live[0], changes, sender.words))
        return
    outcome = await (
        _change(context, sender, live[0], changes) if live else open_for(context, sender, changes)
    )
    if isinstance(outcome, Refusal):
        await _tell(context, sender, outcome)
    if shown := (outcome if isinstance(outcome, StoredTournament) else next(iter(live), None)):
        await bring_down(context, chat, shown.code)


async def _live_in(context: Context, chat: Chat) -> list[StoredTournament]:
    if isinstance(chat, Private):
        return await tournaments.running_for(context.world, chat.chat_id)
    return await tournaments.in_group(context.world, chat)


async def _must_ask(context: Context, sender: Sender, stored: StoredTournament, changes: Changes) -> bool:
    """A change that would be refused needs no question."""
    return (
        stored.state.status == "open"
        and is_another_plan(stored.state, changes)
        and not start_fault(changes.starts_at or None, now_ms())
        and not await tournaments.may_not_run(
            context.world, sender.person, stored.code, sender.is_anonymous_admin
        )
    )


async def open_for(context: Context, sender: Sender, wanted: Changes) -> Outcome:
    chat, rule_set = sender.chat, wanted.rule_set
    group = chat if isinstance(chat, Group) else None
    usual = (await context.groups.settings.get(group.chat_id)).game if group else None
    game = wanted.game or GAMES[usual if usual and usual in BOARDS else next(iter(BOARDS))]
    if isinstance(chat, Private):
        rule_set = rule_set or await public_rule_set(context.world, chat.chat_id, game.id)
    plan = Plan(rule_set, wanted.rounds or DEFAULT_ROUNDS, starts_at=wanted.starts_at or None)
    return await tournaments.open_tournament(
        context.world, game, sender.person, plan, group, as_admin=sender.is_anonymous_admin
    )


async def _change(context: Context, sender: Sender, stored: StoredTournament, changes: Changes) -> Outcome:
    outcome = await tournaments.configure(
        context.world, sender.person, stored.code, changes, as_admin=sender.is_anonymous_admin
    )
    return Refusal("table_exists", "tournament") if outcome == Refusal("not_host") else outcome


async def _follow_link(_: Message, command: CommandObject, sender: Sender, context: Context) -> None:
    world, person, chat = context.world, sender.person, sender.chat
    assert person is not None and isinstance(chat, Private)
    payload = command.args or ""
    code = payload.partition("-")[2].strip()
    if isinstance(stored := await tournaments.look_at(world, code), Refusal):
        await _tell(context, sender, stored)
        return
    is_at_last_table = not stored.state.takes_entries and stored.table_in_play(person.id)
    enters = payload.startswith(LINK) and stored.state.is_live and not is_at_last_table
    if enters and isinstance(outcome := await tournaments.join(world, person, code), Refusal):
        await _tell(context, sender, outcome)
    if payload.startswith(STANDINGS) or not await tournament_messages.go_to_table(
        world, person, stored, chat
    ):
        await bring_down(context, chat, code)


async def _board_or_stop(message: Message, command: CommandObject, sender: Sender, context: Context) -> None:
    """They mean the tournament in reply to its message, and where no table is there to mean."""
    chat, is_stop = sender.chat, command.command.lower() == "stop"
    live = await _live_in(context, chat)
    replied_to = message.reply_to_message
    keys = replied_to.reply_markup.inline_keyboard if replied_to and replied_to.reply_markup else []
    meant = [s for s in live if any(s.code in (key.callback_data or "") for row in keys for key in row)]
    if not meant and live:
        own_tables = (
            {s.table_in_play(chat.chat_id) for s in live} if isinstance(chat, Private) and is_stop else ()
        )
        meant = [] if any(t.code not in own_tables for t in await tables_in(context.world, chat)) else live
    if not meant:
        raise SkipHandler
    code = meant[0].code
    if is_stop and (
        refusal := await tournaments.may_not_run(
            context.world, sender.person, code, sender.is_anonymous_admin
        )
    ):
        await _tell(context, sender, refusal)
    else:
        await bring_down(context, chat, code, STOPPING if is_stop else FOLDED)


async def _tell(context: Context, sender: Sender, refusal: Refusal) -> None:
    await context.replies.send_vital(sender.chat, menus.notice(told_refusal(refusal, sender.words)))
