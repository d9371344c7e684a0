"""Taps in mid-game. The board can lag, so each answer says what the tap did, or why it did nothing."""

from bot.boards.game_board import Press
from bot.boards.registry import BOARDS, scene_of
from bot.handlers.at_table import AtTable
from bot.handlers.taps import Answer
from engine.game import Seat
from engine.table import commands as c
from engine.table.commands import Refusal
from engine.table.notes import note_of
from infra.changes import Request, SaveDraft, SetStandingOrder
from infra.chat.places import Group
from infra.stored_table import StoredTable
from locales.words import Words


async def key(at: AtTable) -> Answer:
    # Worked out inside the table's own turn-taking, so that two quick taps both count.
    press = Press(at.tapper.words("chat-already-done"))

    def request(stored: StoredTable) -> Request | Refusal:
        nonlocal press
        press = _press(at, stored)
        if press.move is not None:
            return c.Play(at.tap.turn, press.move)
        return Refusal("illegal_move") if press.draft is None else SaveDraft(at.tap.turn, press.draft)

    outcome = await at.context.tables.submit_built(
        at.stored.code, at.tapper.person, request, at.tapper.tap_id
    )
    meant_to_act = press.move is not None or press.draft is not None
    return at.refused(outcome) if isinstance(outcome, Refusal) and meant_to_act else Answer(press.answer)


async def my_cards(at: AtTable) -> Answer:
    if at.seat is None:
        return Answer(_not_seated(at))
    if at.stored.table.status != "playing":
        return at.say("chat-old-button")
    return Answer(_hand(at.stored, at.seat, at.tapper.words), stays=True)


async def standing_order(at: AtTable) -> Answer:
    if at.seat is None:
        return Answer(_not_seated(at))
    table = at.stored.table
    on = not note_of(table, at.seat, at.stored.aside.notes).standing_order
    return await at.submit(
        SetStandingOrder(on), at.say(f"chat-{table.game.id}-order-on" if on else "chat-order-off")
    )


async def pause(at: AtTable) -> Answer:
    return await at.submit(c.PauseGame(), at.say("chat-pause-made"))


async def resume(at: AtTable) -> Answer:
    return await at.submit(c.Resume(), at.say("chat-resumed"))


def _press(at: AtTable, stored: StoredTable) -> Press:
    table, words = stored.table, at.tapper.words
    seat = stored.seat_of(at.tapper.person.id)
    if seat is None:
        return Press(_not_seated(at))
    if table.status != "playing":
        return Press(words("chat-old-button" if table.is_live else "chat-game-is-over"))
    if table.pause is not None:
        return Press(words("refusal-paused"))
    scene = scene_of(stored, seat, words)
    if seat not in table.to_move:
        awaited = scene.names[table.to_move[0]] if len(table.to_move) == 1 else None
        waiting = words("chat-waiting-for", name=awaited) if awaited else words("chat-waiting-for-others")
        return Press(f"{waiting} {_hand(stored, seat, words)}")
    if at.tap.turn != table.turn:
        return Press(words("chat-board-behind"))
    draft = note_of(table, seat, stored.aside.notes).draft_for(table.turn)
    return BOARDS[table.game.id].press(scene, at.tap.value, draft) or Press(words("chat-old-button"))


def _hand(stored: StoredTable, seat: Seat, words: Words) -> str:
    table = stored.table
    draft = note_of(table, seat, stored.aside.notes).draft_for(table.turn)
    return BOARDS[table.game.id].hand(scene_of(stored, seat, words), draft)


def _not_seated(at: AtTable) -> str:
    return at.tapper.words(
        "chat-not-seated-bell" if isinstance(at.tapper.place, Group) else "refusal-not_seated"
    )
