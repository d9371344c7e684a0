"""What follows from a board's table, whether it changed in the chat or in the Mini App."""

from bot.boards.frame import Frame
from bot.context import Context
from bot.text import Post, escaped, mentions
from engine.table.clock import is_slow
from engine.table.facts import Millis
from infra import lifetimes
from infra.chat.boards import Board, Drawn
from infra.chat.places import Group, Inline


async def announce(context: Context, frame: Frame, drawn: Drawn) -> Millis | None:
    """Ping those who asked to hear of the group's next game."""
    stored, place = frame.stored, frame.board.place
    if drawn.announced or not drawn.digest or not isinstance(place, Group) or stored.table.status != "lobby":
        return None
    if waiting := await context.groups.waiting_for(place, stored.code):
        if unseated := [person for person in waiting if stored.seat_of(person.id) is None]:
            text = f"🔔 {mentions(unseated, frame.words)}, {escaped(frame.words('chat-next-game-ping'))}"
            await context.outbox.send(place, Post(text))
        await context.groups.stop_waiting(place, waiting)
    drawn.announced = True
    return None


async def hand_on(context: Context, frame: Frame, drawn: Drawn) -> Millis | None:
    """Give the rematch a board in the same place."""
    rematch, place = frame.stored.table.rematch, frame.board.place
    if rematch is None or drawn.handed_on:
        return None
    if isinstance(place, Inline):
        # The one message cannot show two tables.
        key = inline_table_key(context, place)
        if await context.store.swap(key, frame.stored.code, rematch, lifetimes.LIVE_TABLE) == rematch:
            await context.boards.show(rematch, Board(place, frame.board.language), keep_existing=True)
        await context.boards.remove(frame.stored.code, place)
    elif isinstance(place, Group) and await context.groups.claim_topic(place, rematch) == rematch:
        await context.boards.show(rematch, Board(place), keep_existing=True)
    drawn.handed_on = True
    return None


async def remember_choices(context: Context, frame: Frame) -> None:
    table, place = frame.stored.table, frame.board.place
    # One person's slow game against computers must not set the pace for everybody.
    if isinstance(place, Group) and table.match is not None and (len(table.people) > 1 or not is_slow(table)):
        settings = await context.groups.settings.get(place.chat_id)
        options = {**settings.options, table.game.id: table.game.options_to_store(table.options)}
        await context.groups.settings.change(
            place.chat_id, game=table.game.id, options=options, turn_seconds=table.turn_seconds
        )


def inline_table_key(context: Context, place: Inline) -> str:
    """Holds the code of the table that an inline message shows."""
    return context.store.keys.named("message", place.key)
