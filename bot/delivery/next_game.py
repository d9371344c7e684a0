"""What leads from one of a chat's games to the next: the call to those who wait, and the rematch's board."""

from actions.choices import remember_game
from actions.groups import stop_waiting
from actions.rematch import hand_board_on, recount_rematch
from bot.boards.frame import Frame
from bot.context import Context
from bot.text import Post, escaped, mentions
from engine.table.facts import Millis
from infra.chat.boards import Drawn
from infra.chat.places import Group


async def announce(context: Context, frame: Frame, drawn: Drawn) -> Millis | None:
    """Ping those who asked to hear of the group's next game."""
    stored, place = frame.stored, frame.board.place
    if drawn.announced or not drawn.digest or not isinstance(place, Group) or stored.table.status != "lobby":
        return None
    if waiting := await context.groups.waiting_for(place, stored.code):
        if unseated := [person for person in waiting if stored.seat_of(person.id) is None]:
            text = f"🔔 {mentions(unseated, frame.words)}, {escaped(frame.words('chat-next-game-ping'))}"
            await context.outbox.send(place, Post(text))
        await stop_waiting(context.world, place, waiting)
    drawn.announced = True
    return None


async def hand_on(context: Context, frame: Frame, drawn: Drawn) -> Millis | None:
    """Give the rematch a board in the same place."""
    rematch = frame.stored.table.rematch
    if rematch is not None and not drawn.handed_on:
        await hand_board_on(context.world, frame.stored.code, rematch, frame.board)
        drawn.handed_on = True
    return None


async def recount(context: Context, frame: Frame, drawn: Drawn) -> Millis | None:
    """Keep the count on the Rematch key of the result before this table true."""
    people = len(frame.stored.table.people)
    if frame.board.follows is not None and people != drawn.people_shown:
        await recount_rematch(context.world, frame.board.follows)
        drawn.people_shown = people
    return None


async def remember_choices(context: Context, frame: Frame) -> None:
    if isinstance(place := frame.board.place, Group):
        await remember_game(context.world, place, frame.stored.table)
