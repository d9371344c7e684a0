"""Taps in mid-game."""

from bot.boards.answers import own_cards, press_key
from bot.boards.game_board import Press
from bot.boards.registry import BOARDS, scene_of
from bot.handlers.at_table import AtTable
from bot.handlers.taps import Answer
from engine.table import commands as c
from engine.table.commands import Refusal
from engine.table.notes import note_of
from infra.changes import Request, SaveDraft, SetPlan, SetStandingOrder
from infra.chat.boards import Board
from infra.chat.places import Group, Private
from infra.hints import hint_for
from infra.stored_table import StoredTable


async def key(at: AtTable) -> Answer:
    # Worked out inside the table's own turn-taking, so that two quick taps both count.
    press = Press(at.tapper.words("chat-already-done"))

    def request(stored: StoredTable) -> Request | Refusal:
        nonlocal press
        seat = stored.seat_of(at.tapper.person.id)
        if seat is None:
            press = Press(_not_seated(at))
        else:
            press = press_key(stored, seat, at.tap.turn, at.tap.value, at.tapper.words)
        if press.move is not None:
            return c.Play(at.tap.turn, press.move)
        if press.plan is not None:
            return SetPlan(stored.table.game.round(stored.table.state), press.plan)
        return Refusal("illegal_move") if press.draft is None else SaveDraft(at.tap.turn, press.draft)

    outcome = await at.context.tables.submit_built(
        at.stored.code, at.tapper.person, request, at.tapper.tap_id
    )
    is_noted = press.draft is not None or press.plan is not None
    if is_noted and isinstance(place := at.tapper.place, Private):
        # A private board shows the half-made choice, which no entry announces.
        await at.context.boards.show(at.stored.code, Board(place), keep_existing=True)
    meant_to_act = press.move is not None or is_noted
    return at.refused(outcome) if isinstance(outcome, Refusal) and meant_to_act else Answer(press.answer)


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
        SetStandingOrder(on), at.say(f"chat-{table.game.id}-order-on" if on else "chat-order-off")
    )


async def hint(at: AtTable) -> Answer:
    advice = await hint_for(at.context.thinker, at.stored, at.tapper.person.id)
    if isinstance(advice, Refusal):
        return at.refused(advice)
    scene = scene_of(at.stored, at.seat, at.tapper.words)
    return Answer(f"💡 {BOARDS[at.stored.table.game.id].advice(scene, advice.move)}", stays=True)


async def skip(at: AtTable) -> Answer:
    return await at.submit(c.Skip(), at.say("chat-game-is-over"))


async def pause(at: AtTable) -> Answer:
    return await at.submit(c.PauseGame(), at.say("chat-pause-made"))


async def resume(at: AtTable) -> Answer:
    return await at.submit(c.Resume(), at.say("chat-resumed"))


def _not_seated(at: AtTable) -> str:
    return at.tapper.words(
        "chat-not-seated-bell" if isinstance(at.tapper.place, Group) else "refusal-not_seated"
    )
