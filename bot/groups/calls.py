"""Mentioning people in a group: to their game, to the next one, or to the table that a split gave them."""

import contextlib
from functools import partial

from bot.boards.elsewhere import ways_to_table
from bot.boards.frame import Frame
from bot.buttons import in_rows
from bot.context import Context
from bot.messages.ringing import RUNG_AT_ONCE, ring
from bot.messages.telling import Mark, tell
from bot.telegram.outbox import Silenced
from bot.telegram.send_queue import Urgency
from bot.text import Post, escaped, mentions
from engine.table.facts import Millis
from features.groups.actions import stop_waiting, waiting_for
from features.groups.live_boards import hand_out_boards
from features.groups.splitting import brought_to
from features.groups.topics import group_of
from features.tables.fair_clock import drop_call, note_called, owe_call
from infra.accounts.people import Person
from infra.chat.boards import DrawnBoard, Placement
from infra.chat.places import Group
from infra.redis.jobs import Job


async def call_players(context: Context, frame: Frame, drawn: DrawnBoard) -> Millis | None:
    """Once, to a game that is not played in the group. The call is taken down at its end."""
    group = frame.board.place
    if not frame.is_played_elsewhere or drawn.players_called or not isinstance(group, Group):
        return None
    world, code, words = context.world, frame.stored.code, frame.words

    def post_for(people: list[Person]) -> Post:
        return Post(
            f"🔔 {mentions(people, words)}, {escaped(words('chat-call-elsewhere'))}", [ways_to_table(frame)]
        )

    absent = await hand_out_boards(world, frame.stored)
    if absent and (await context.groups.settings.get(group.chat_id)).mentions:
        await owe_call(world, code, absent)
        with contextlib.suppress(Silenced):
            async for called in ring(context, group, drawn, absent, post_for, Urgency.CALL):
                await note_called(world, code, called)
        await drop_call(world, code, absent)
    drawn.players_called = True
    return None


async def call_to_next_game(context: Context, frame: Frame, drawn: DrawnBoard) -> Millis | None:
    """Ping those who asked to hear of the group's next game."""
    stored, place = frame.stored, frame.board.place
    if drawn.announced or not drawn.digest or not isinstance(place, Group) or stored.table.status != "lobby":
        return None
    for some in in_rows(await waiting_for(context.world, place, stored.code), RUNG_AT_ONCE):
        if unseated := [person for person in some if stored.seat_of(person.id) is None]:
            text = f"🔔 {mentions(unseated, frame.words)}, {escaped(frame.words('chat-next-game-ping'))}"
            await context.outbox.send(place, Post(text))
        await stop_waiting(context.world, place, some)
    drawn.announced = True
    return None


async def tell_moved(context: Context, job: Job) -> Millis | None:
    world = context.world
    if (stored := await context.tables.get(job.code)) is None or not (group := await group_of(world, stored)):
        return None
    if not (people := await brought_to(world, group, stored, int(job.subject))):
        return None
    frame = Frame(stored, Placement(group), await context.words_in(group), context.links)
    told = frame.words("chat-moved", name=frame.owner or frame.words("nameless-player"))
    post = Post(f"⚖️ {mentions(people, frame.words)}, {escaped(told)}", [frame.open_table()])
    once = Mark(context, job.code, f"moved:{job.subject}")
    return await tell(context, group, partial(context.outbox.send, post=post), once)
