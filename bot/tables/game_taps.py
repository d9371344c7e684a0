"""Taps in mid-game."""

from dataclasses import replace
from functools import partial

from bot.boards import menu
from bot.boards.answers import own_cards, press_key
from bot.boards.game_board import Press
from bot.boards.registry import BOARDS, scene_of
from bot.handlers.taps import Answer
from bot.tables.at_table import AtTable
from bot.tables.latecomer_taps import told_to_watcher
from bot.tables.stopping import told_stop
from engine.table import commands as c
from engine.table.commands import Refusal
from engine.table.notes import note_of
from features.tables import actions as tables
from features.tables.boards import show_board, unfold_menu
from features.tables.hints import hint_for
from features.tables.panels import is_first_try_for_menu
from features.tables.speed import set_speed
from infra.chat.places import Group, Private
from infra.clock import now_ms
from infra.table_store.changes import BuildingOn, SaveDraft, SetPlan, SetStandingOrder
from infra.table_store.stored_table import receipt_for
from locales.telling import phrases_of

_MOST_TRIES = 10
_OVERTAKEN = ("stale_turn", "not_your_turn")


async def key(at: AtTable, tries_left: int = _MOST_TRIES) -> Answer:
    stored, tapper, seat = at.stored, at.tapper, at.seat
    if seat is None:
        return told_to_watcher(at)
    if stored.version_acked_for(receipt_for(tapper.person, tapper.tap_id)):
        return at.say("chat-already-done")

    press = press_key(stored, seat, at.tap.turn, at.tap.value, tapper.words)
    if (request := _request(at, press)) is None:
        return Answer(press.answer)
    outcome = await at.act(BuildingOn(note_of(stored.table, seat, stored.aside.notes), request))
    if isinstance(outcome, Refusal):
        if outcome.code in _OVERTAKEN and tries_left and (latest := await at.context.tables.get(stored.code)):
            # Another tap came first, such as the card before this one, so this one may mean something else.
            return await key(replace(at, stored=latest), tries_left - 1)
        return at.refused(outcome)
    if press.move is None:
        await _show_note(at)
    if panel := at.panel:
        follow = partial(panel.follow_shared_key, stored.table.turn, may_open=press.brief is not None)
        return Answer(press.answer, then=follow)
    return Answer(press.brief if press.brief and tapper.whisper_id else press.answer)


async def my_cards(at: AtTable) -> Answer:
    if at.seat is None:
        return told_to_watcher(at)
    if at.stored.table.status != "playing":
        return at.say("chat-old-button")
    cards = own_cards(at.stored, at.seat, at.tapper.words)
    return Answer(cards, stays=at.tapper.whisper_id is None, then=at.panel.open if at.panel else None)


async def more(at: AtTable) -> Answer | None:
    """In a group ⋯ opens for the tapper alone, and at a second try on the board, as it does elsewhere."""
    world, code, asked = at.context.world, at.stored.code, at.tap.value
    if at.stored.table.status != "playing" or asked not in (menu.OPEN, menu.CLOSED, *menu.PAGES):
        return None
    if at.tapper.whisper_id is not None:
        return Answer("")
    if asked == menu.OPEN and at.panel and await is_first_try_for_menu(world, code, at.tapper.person.id):
        return Answer(at.tapper.words("chat-menu-for-you"), then=partial(at.panel.open_menu, now_ms()))
    if refusal := await unfold_menu(world, code, at.tapper.place, menu.MAIN if asked == menu.OPEN else asked):
        return at.refused(refusal)
    return at.say("chat-menu-unfolded") if asked == menu.OPEN else Answer("")


async def say(at: AtTable) -> Answer | None:
    context, tapper, code = at.context, at.tapper, at.stored.code
    if (phrase := phrases_of(at.stored.table.game.id, tapper.words).get(at.tap.value)) is None:
        return None
    if at.seat is None:
        return told_to_watcher(at)
    if isinstance(outcome := await tables.say(context.world, tapper.person, code, at.tap.value), Refusal):
        return at.refused(outcome)
    if tapper.whisper_id is None:
        await unfold_menu(context.world, code, tapper.place, menu.CLOSED)
    if isinstance(tapper.place, Group) and not (await context.groups.settings.get(tapper.place.chat_id)).talk:
        return at.say("chat-said-muted")
    return at.say("chat-said", phrase=phrase)


async def standing_order(at: AtTable) -> Answer:
    if at.seat is None:
        return told_to_watcher(at)
    table = at.stored.table
    on = not note_of(table, at.seat, at.stored.aside.notes).standing_order
    if isinstance(outcome := await at.act(SetStandingOrder(on)), Refusal):
        return at.refused(outcome)
    await _show_note(at)
    return at.say(f"chat-{table.game.id}-order-on" if on else "chat-order-off")


async def speed(at: AtTable) -> Answer:
    tapper, fast = at.tapper, at.tap.value == "1"
    outcome = await set_speed(at.context.world, tapper.person, at.stored.code, tapper.tap_id, fast=fast)
    if isinstance(outcome, Refusal):
        return at.refused(outcome)
    return at.say("chat-fast-on" if fast else "chat-fast-off")


async def hint(at: AtTable) -> Answer:
    advice = hint_for(at.stored, at.tapper.person.id)
    if isinstance(advice, Refusal):
        return at.refused(advice)
    scene = scene_of(at.stored, at.seat, at.tapper.words)
    return Answer(f"💡 {BOARDS[at.stored.table.game.id].advice(scene, advice.move)}", stays=True)


async def skip(at: AtTable) -> Answer:
    return await at.submit(c.Skip(), at.say("chat-game-is-over"))


async def vote_to_stop(at: AtTable) -> Answer:
    """The same button takes the vote back."""
    withdraw = at.stored.member_of(at.tapper.person.id) in at.stored.table.stop_votes
    return await at.submit(
        c.Stop(withdraw=withdraw), at.say("chat-vote-withdrawn" if withdraw else "chat-vote-counted")
    )


async def stop(at: AtTable) -> Answer:
    return Answer(told_stop(await at.act(c.Stop()), at.tapper.words))


async def pause(at: AtTable) -> Answer:
    return await at.submit(c.PauseGame(), at.say("chat-pause-made"))


async def resume(at: AtTable) -> Answer:
    return await at.submit(c.Resume(), at.say("chat-resumed"))


async def _show_note(at: AtTable) -> None:
    """A private board shows a half-made choice, a plan and a standing order, which no entry announces."""
    if isinstance(at.tapper.place, Private):
        await show_board(at.context.world, at.stored.code, at.tapper.place)


def _request(at: AtTable, press: Press) -> c.Play | SaveDraft | SetPlan | None:
    table = at.stored.table
    if press.move is not None:
        return c.Play(at.tap.turn, press.move)
    if press.plan is not None:
        return SetPlan(table.game.round(table.state), press.plan)
    return None if press.draft is None else SaveDraft(at.tap.turn, press.draft)
