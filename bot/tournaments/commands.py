"""`/tournament`, a tournament's links, and what `/board` and `/stop` mean for one."""

from aiogram import F, Router
from aiogram.dispatcher.event.bases import SkipHandler
from aiogram.filters import CommandObject, CommandStart
from aiogram.types import Message

from bot import menus
from bot.boards.registry import BOARDS
from bot.context import Context
from bot.handlers.chats import Sender
from bot.handlers.commands import command
from bot.tournaments.buttons import OWN_TABLE, STANDINGS
from bot.tournaments.telling import told_refusal
from bot.tournaments.typed import read_changes
from engine.games import GAMES
from engine.table.commands import Refusal
from engine.tournament.state import DEFAULT_ROUNDS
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
    offset = (await context.profiles.get(person.id)).utc_offset_minutes if person else None
    if isinstance(changes := read_changes(command.args or "", now_ms(), offset), Refusal):
        await _tell(context, sender, changes)
        return
    live = await _live_in(context, chat)
    if live and changes == Changes():
        for stored in reversed(live[:_MOST_SHOWN]):
            await bring_down(context, chat, stored.code)
        return
    if isinstance(chat, Private):
        live = [s for s in live if s.state.status == "open" and s.is_host(chat.chat_id) and s.group is None]
    outcome = await (_change(context, sender, live[0], changes) if live else _open(context, sender, changes))
    if isinstance(outcome, Refusal):
        await _tell(context, sender, outcome)
    if shown := (outcome if isinstance(outcome, StoredTournament) else next(iter(live), None)):
        await bring_down(context, chat, shown.code)


async def _live_in(context: Context, chat: Chat) -> list[StoredTournament]:
    if isinstance(chat, Private):
        return await tournaments.running_for(context.world, chat.chat_id)
    stored = await tournaments.in_group(context.world, chat)
    return [] if stored is None else [stored]


async def _open(context: Context, sender: Sender, wanted: Changes) -> Outcome:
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
