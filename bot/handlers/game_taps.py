"""Taps in mid-game."""

from dataclasses import replace

from actions import tables
from actions.boards import show_board
from bot.boards.answers import own_cards, press_key
from bot.boards.game_board import Press
from bot.boards.registry import BOARDS, scene_of
from bot.handlers.at_table import AtTable
from bot.handlers.stopping import told_stop
from bot.handlers.taps import Answer
from engine.table import commands as c
from engine.table.commands import Refusal
from engine.table.notes import note_of
from infra.chat.places import Group, Private
from infra.table_store.stored_table import receipt_for

_MOST_TRIES = 10
_OVERTAKEN = ("stale_turn", "not_your_turn")


async def key(at: AtTable, tries_left: int = _MOST_TRIES) -> Answer:
    stored, tapper, seat = at.stored, at.tapper, at.seat
    if seat is None:
        return Answer(_not_seated(at))
    if stored.version_acked_for(receipt_for(tapper.person, tapper.tap_id)):
        return at.say("chat-already-done")

    press = press_key(stored, seat, at.tap.turn, at.tap.value, tapper.words)
    if (request := _request(at, press)) is None:
        return Answer(press.answer)
    outcome = await at.act(tables.BuildingOn(note_of(stored.table, seat, stored.aside.notes), request))
    if isinstance(outcome, Refusal):
        if outcome.code in _OVERTAKEN and tries_left and (latest := await at.context.tables.get(stored.code)):
            # Another tap came first, such as the card before this one, so this one may mean something else.
            return await key(replace(at, stored=latest), tries_left - 1)
        return at.refused(outcome)
    if press.move is None and isinstance(tapper.place, Private):
        # A private board shows a half-made choice and a plan, which no entry announces.
        await show_board(at.context.world, stored.code, tapper.place)
    return Answer(press.answer)


async def my_cards(at: AtTable) -> Answer:
    if at.seat is None:
        return Answer(_not_seated(at))
    if at.stored.table.status != "playing":
        return at.say("chat-old-button")
    return Answer(own_cards(at.stored, at.seat, at.tapper.words), stays=True)


async def standing_order(at: AtTable) -> Answer:
    if at.seat is None:
        return Answer(_not_seated(at))
    table = at.stored.table
    on = not note_of(table, at.seat, at.stored.aside.notes).standing_order
    return await at.submit(
        tables.SetStandingOrder(on), at.say(f"chat-{table.game.id}-order-on" if on else "chat-order-off")
    )


async def hint(at: AtTable) -> Answer:
    advice = await tables.hint(at.context.world, at.tapper.person, at.stored)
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


def _request(at: AtTable, press: Press) -> c.Play | tables.SaveDraft | tables.SetPlan | None:
    table = at.stored.table
    if press.move is not None:
        return c.Play(at.tap.turn, press.move)
    if press.plan is not None:
        return tables.SetPlan(table.game.round(table.state), press.plan)
    return None if press.draft is None else tables.SaveDraft(at.tap.turn, press.draft)


def _not_seated(at: AtTable) -> str:
    return at.tapper.words(
        "chat-not-seated-bell" if isinstance(at.tapper.place, Group) else "refusal-not_seated"
    )
