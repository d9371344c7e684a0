"""Ringing the phone of a player whose turn has waited, since an edit rings nothing."""

import contextlib
from functools import partial

from bot.boards.frame import Frame
from bot.boards.registry import names_at
from bot.context import Context
from bot.messages.ringing import ring, take_calls_down
from bot.telegram.outbox import Silenced
from bot.telegram.send_queue import Urgency
from bot.text import Post, escaped, mentions
from engine.table.clock import is_slow
from engine.table.facts import Millis
from engine.table.notes import ordered_move
from engine.table.waking import is_on_last_chance
from infra.accounts.people import Person
from infra.chat.boards import DrawnBoard
from infra.chat.places import Group, Inline, Private
from infra.clock import now_ms
from infra.table_store.stored_table import StoredTable

WAITED_SHARE = 1 / 3
"""Of the turn's time."""


async def remind(context: Context, frame: Frame, drawn: DrawnBoard) -> Millis | None:
    """Mention the late players once in a turn, and take the mention down when the turn is over."""
    stored, place = frame.stored, frame.board.place
    table = stored.table
    if isinstance(place, Inline):
        return None
    if frame.is_played_elsewhere and drawn.players_called:
        return None
    if drawn.calls and (
        table.turn not in (drawn.reminded_turn, drawn.ringing_turn) or table.status != "playing"
    ):
        await take_calls_down(context, place, drawn)
    if (
        table.deadline is None
        or drawn.reminded_turn == table.turn
        or drawn.is_unwanted
        or frame.is_played_elsewhere
    ):
        return None
    # From when the board showed the turn.
    allowed = table.deadline - table.turn_began
    due = (drawn.deadline_at(table) or 0) - allowed + round(allowed * WAITED_SHARE * context.time_scale)
    if now_ms() < due:
        return due

    late = await absent_players(context, stored)
    drawn.ringing_turn = table.turn
    if isinstance(place, Group):
        if late and (await context.groups.settings.get(place.chat_id)).mentions:
            with contextlib.suppress(Silenced):
                async for _ in ring(
                    context, place, drawn, late, partial(_reminder_post, frame), Urgency.TICK
                ):
                    pass
    elif not is_slow(table) and any(person.id == place.chat_id for person in late):
        post = Post(
            escaped(frame.words("chat-reminder-private"))
            + _warning(frame, [p for p in late if p.id == place.chat_id])
        )
        drawn.calls += (await context.outbox.send(place, post, urgency=Urgency.TICK),)
    drawn.reminded_turn = table.turn
    return None


async def absent_players(context: Context, stored: StoredTable) -> list[Person]:
    """The people who are awaited, and do not have the table open in the Mini App."""
    awaited = map(stored.person_at, stored.table.awaited_people)
    return await context.presence.absent(stored.code, filter(None, awaited))


async def is_called_by_board(context: Context, frame: Frame, drawn: DrawnBoard) -> bool:
    """At a slow pace a private board is itself the call: it is sent anew when its reader's turn comes."""
    stored, place = frame.stored, frame.board.place
    table = stored.table
    if (
        not isinstance(place, Private)
        or not is_slow(table)
        or drawn.reminded_turn == table.turn
        or table.pause
    ):
        return False
    seat = stored.seat_of(place.chat_id)
    if seat is None or seat not in table.to_move or ordered_move(table, seat, stored.aside.notes):
        return False
    return stored.person_at(seat) in await absent_players(context, stored)


def _reminder_post(frame: Frame, people: list[Person]) -> Post:
    return Post(
        f"⏰ {mentions(people, frame.words)}, {escaped(frame.words('chat-reminder'))}"
        + _warning(frame, people)
    )


def _warning(frame: Frame, people: list[Person]) -> str:
    """A line for those of them whom this turn can cost the seat."""
    stored, names = frame.stored, names_at(frame.stored, frame.words)
    seats = [seat for person in people if (seat := stored.seat_of(person.id)) is not None]
    warned = ", ".join(names[seat] for seat in seats if is_on_last_chance(stored.table.players[seat]))
    return f"\n{escaped(frame.words('chat-last-chance', names=warned))}" if warned else ""
