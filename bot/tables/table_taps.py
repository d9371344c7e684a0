"""Every tap on a board comes here first: is that table still there, and what is the tap for?"""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial

from aiogram import Router
from aiogram.types import CallbackQuery

from bot import menus
from bot.buttons import TableAction, TableTap
from bot.context import Context
from bot.handlers.taps import Answer, Tapper
from bot.tables import game_taps, latecomer_taps, lobby_taps
from bot.tables.at_table import AtTable
from bot.tables.panel import PrivatePanel
from engine.game import RuleSet
from engine.table.commands import Refusal
from features.groups.evidence import ChatEvidence
from features.groups.inline import find_home
from features.ladder.actions import play_on
from features.tables.actions import come_back, tables_in, why_still_away
from features.tables.boards import bring_down, follow_invitation, watch_in_private
from features.tables.rematch import rematch
from infra.chat.places import Group, Inline, Private
from infra.table_store.stored_table import StoredTable
from locales.telling import refusal_text


def register(router: Router) -> None:
    router.callback_query.register(_on_tap, TableTap.filter())


async def _on_tap(
    _: CallbackQuery,
    callback_data: TableTap,
    tapper: Tapper,
    tapped_table: StoredTable | Refusal,
    context: Context,
) -> Answer | None:
    if isinstance(tapped_table, Refusal) and tapped_table.code == "players_only":
        return Answer(refusal_text(tapped_table, "", tapper.words))
    stored = None if isinstance(tapped_table, Refusal) else tapped_table
    answer = await _answer(callback_data, tapper, context, stored)
    if tapper.whisper_id is None or not isinstance(tapper.place, Group):
        return answer
    panel = PrivatePanel(context, tapper, tapper.place, callback_data.code)
    follow = partial(panel.follow_own_key, tapper.whisper_id, callback_data)
    return replace(answer or Answer(tapper.words("chat-old-button")), then=follow)


async def _answer(
    tap: TableTap, tapper: Tapper, context: Context, stored: StoredTable | None
) -> Answer | None:
    if stored is None or not (stored.table.is_live or tap.action in _AFTER_THE_GAME):
        return Answer(tapper.words("chat-game-is-over"))
    if isinstance(tapper.place, Inline) and stored.table.status == "lobby":
        evidence = ChatEvidence(chat_instance=tapper.chat_instance)
        if refusal := await find_home(context.world, stored, tapper.place, evidence):
            return Answer(refusal_text(refusal, "", tapper.words))
    if (
        tap.action in _TURNS_TO_OWN_CARDS
        and (back := await come_back(context.world, tapper.person, stored)) is not stored
    ):
        stored = back
        is_awaited = (
            tap.turn == stored.table.turn and stored.seat_of(tapper.person.id) in stored.table.to_move
        )
        if tap.action == TableAction.KEY and not is_awaited:
            return Answer(tapper.words("chat-welcome-back"))
    elif tap.action in _TURNS_TO_OWN_CARDS and (
        refusal := await why_still_away(context.world, tapper.person, stored)
    ):
        return Answer(refusal_text(refusal, "", tapper.words))
    return await _ACTIONS[tap.action](AtTable(context, tapper, tap, stored))


async def _rules(at: AtTable) -> Answer:
    table, words = at.stored.table, at.tapper.words
    short = f"chat-{table.game.id}-rules-short"
    for_this_rule_set = f"{short}-{table.rule_set}"
    return Answer(words(for_this_rule_set if words.has(for_this_rule_set) else short), stays=True)


async def _deal_hash(at: AtTable) -> Answer | None:
    if (match := at.stored.table.match) is None:
        return None
    told = "chat-hash-opened" if at.stored.table.status == "over" else "chat-hash-sealed"
    return Answer(at.tapper.words(told, hash=match.deal_hash), stays=True)


async def _watch(at: AtTable) -> Answer | None:
    if not isinstance(at.tapper.place, Private):
        return None
    refusal = await watch_in_private(at.context.world, at.tapper.person, at.stored.code, at.tapper.topic)
    return at.say("chat-board-below") if refusal is None else at.refused(refusal)


async def _show(at: AtTable) -> Answer | None:
    place = at.tapper.place
    if not isinstance(place, Group):
        return None
    if all(stored.code != at.stored.code for stored in await tables_in(at.context.world, place)):
        return None
    await bring_down(at.context.world, at.stored.code, place)
    return at.say("chat-board-below")


async def _play_on(at: AtTable) -> Answer | None:
    if not isinstance(at.tapper.place, Private):
        return None
    refusal = await play_on(at.context.world, at.tapper.person, at.stored, at.tapper.topic)
    return at.say("chat-board-below") if refusal is None else at.refused(refusal)


async def _rematch(at: AtTable) -> Answer:
    tapper = at.tapper
    # Results that an earlier release sent may have a button for a rematch under Club.
    rule_set: RuleSet | None = "club" if at.tap.value == "club" else None
    outcome = await rematch(
        at.context.world,
        tapper.person,
        at.stored.code,
        tapper.tap_id,
        rule_set,
        with_board=isinstance(tapper.place, Private),
        topic=tapper.topic,
    )
    next_code = at.stored.table.rematch
    if at.seat is None and next_code is not None and isinstance(tapper.place, Private):
        # A watcher in a group has the rematch's own board to join by.
        outcome = await follow_invitation(at.context.world, tapper.person, next_code, tapper.topic)
    if not isinstance(outcome, Refusal):
        return at.say("chat-seated")
    if outcome.code == "not_seated":
        return at.say("chat-rematch-for-players")
    if outcome.code == "table_exists":
        return Answer(refusal_text(outcome, "", tapper.words))
    if outcome.code not in ("wrong_status", "table_full", "no_such_table"):
        return at.refused(outcome)
    context, place = at.context, tapper.place
    # Elsewhere the rematch's board is in view already, with its own way on.
    if isinstance(place, Private) and (next_table := await context.tables.get(next_code or "")):
        offer = menus.no_seat_offer(next_table, tapper.words)
        return Answer(tapper.words("chat-rematch-gone"), then=lambda: context.replies.send(place, offer))
    return at.say("chat-rematch-gone")


_ACTIONS: dict[TableAction, Callable[[AtTable], Awaitable[Answer | None]]] = {
    TableAction.JOIN: lobby_taps.join,
    TableAction.NEXT_TABLE: lobby_taps.next_table,
    TableAction.SPLIT: lobby_taps.split,
    TableAction.SHOW: _show,
    TableAction.LEAVE: lobby_taps.leave,
    TableAction.ADD_COMPUTER: lobby_taps.add_computer,
    TableAction.START: lobby_taps.start,
    TableAction.START_WITH_COMPUTERS: lobby_taps.start_with_computers,
    TableAction.SHOW_OPTIONS: lobby_taps.show_options,
    TableAction.SET_OPTION: lobby_taps.set_option,
    TableAction.SET_RULES: lobby_taps.set_rules,
    TableAction.SET_QUICK_HUNTS: lobby_taps.set_quick_hunts,
    TableAction.SET_LEADER: lobby_taps.set_leader,
    TableAction.SET_LATECOMERS: lobby_taps.set_latecomers,
    TableAction.SET_PACE: lobby_taps.set_pace,
    TableAction.SET_LANGUAGE: lobby_taps.set_language,
    TableAction.NEXT_LOOK: lobby_taps.next_look,
    TableAction.REMOVE: lobby_taps.remove,
    TableAction.READMIT: lobby_taps.readmit,
    TableAction.QR_CODE: lobby_taps.qr_code,
    TableAction.KEY: game_taps.key,
    TableAction.MY_CARDS: game_taps.my_cards,
    TableAction.STANDING_ORDER: game_taps.standing_order,
    TableAction.MORE: game_taps.more,
    TableAction.SAY: game_taps.say,
    TableAction.SPEED: game_taps.speed,
    TableAction.HINT: game_taps.hint,
    TableAction.SKIP: game_taps.skip,
    TableAction.VOTE_TO_STOP: game_taps.vote_to_stop,
    TableAction.STOP: game_taps.stop,
    TableAction.PAUSE: game_taps.pause,
    TableAction.RESUME: game_taps.resume,
    TableAction.RULES: _rules,
    TableAction.DEAL_HASH: _deal_hash,
    TableAction.NEXT_GAME: latecomer_taps.next_game,
    TableAction.TAKE_SEAT: latecomer_taps.take_seat,
    TableAction.WATCH: _watch,
    TableAction.REMATCH: _rematch,
    TableAction.PLAY_ON: _play_on,
}
_AFTER_THE_GAME = {
    TableAction.REMATCH,
    TableAction.PLAY_ON,
    TableAction.WATCH,
    TableAction.RULES,
    TableAction.DEAL_HASH,
}
_TURNS_TO_OWN_CARDS = {TableAction.KEY, TableAction.MY_CARDS}
