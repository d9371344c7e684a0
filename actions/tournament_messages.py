"""Asking for a tournament's message in a chat, or for one's table there. A group has one such message."""

from msgspec.structs import replace

from actions import tournaments
from actions.boards import summon_board
from actions.tables import come_back
from actions.topics import where_now
from actions.world import World
from engine.table.clock import SECOND
from engine.table.commands import Refusal
from infra.accounts.people import Person
from infra.chat.boards import Board
from infra.chat.places import Chat, Group, Private
from infra.clock import now_ms
from infra.tournaments.stored_tournament import StoredTournament

FOLDED, OPTIONS, STOPPING = "", "options", "stop"
"""The pages that a message can show. Any other is a number: a page of the standings."""
QUESTION_STAYS = 30 * SECOND


async def summon(world: World, code: str, chat: Chat, page: str = FOLDED) -> list[int]:
    """Post it at the bottom of the chat. Gives the ids of its messages in other topics, which it has left."""
    await world.tournaments.show(code, replace(_showing(Board(chat), page), summoned_at=now_ms()))
    left = []
    for place in await _groups_showing(world, code) if isinstance(chat, Group) else ():
        if place != chat:
            _, drawn = await world.tournaments.messages.get(code, place.key)
            await world.tournaments.messages.remove(code, place)
            left += [drawn.message_id, drawn.reminder_id] if place.chat_id == chat.chat_id else []
    return list(filter(None, left))


async def turn_to(world: World, person: Person, code: str, chat: Chat, page: str) -> Refusal | None:
    """Everybody in a group sees the one message, so it is for those who run the tournament."""
    is_for_anybody = isinstance(chat, Private) and page not in (OPTIONS, STOPPING)
    if not is_for_anybody and (refusal := await tournaments.may_not_run(world, person, code)):
        return refusal
    place = next(iter(await _groups_showing(world, code)), chat) if isinstance(chat, Group) else chat
    board, _ = await world.tournaments.messages.get(code, place.key)
    await world.tournaments.show(code, _showing(board or Board(place, summoned_at=now_ms()), page))
    return None


async def move(world: World, code: str, old: Chat, new: Chat) -> None:
    """Its topic is gone, or its group has a new id."""
    if isinstance(new, Private):
        await summon(world, code, new)
    else:
        await world.tournaments.show(code, Board(new), keep_existing=True)
        await world.tournaments.messages.remove(code, old)


async def redraw_in(world: World, chat_id: int) -> None:
    """It went on while we could not write there."""
    if (stored := await tournaments.in_group(world, Group(chat_id))) and stored.group:
        for place in await _groups_showing(world, stored.code) or [await where_now(world, stored.group)]:
            await world.tournaments.show(stored.code, Board(place), keep_existing=True)


async def go_to_table(world: World, person: Person, stored: StoredTournament, chat: Private) -> bool:
    """Bring their board down, with their seat back from a computer. False if they have no game now."""
    table = await world.tables.get(stored.table_in_play(person.id) or "")
    if table is None or table.seat_of(person.id) is None:
        return False
    if stored.is_entered(person.id):
        await come_back(world, person, table)
    await summon_board(world, table.code, chat)
    return True


async def turn_into_board(world: World, table_code: str, chat: Private, message_id: int) -> None:
    """The call to a table, which has rung, becomes its board."""
    await world.boards.show(table_code, Board(chat, takes_over=message_id), keep_existing=True)


def _showing(board: Board, page: str) -> Board:
    return replace(board, menu=page, menu_until=now_ms() + QUESTION_STAYS if page == STOPPING else 0)


async def _groups_showing(world: World, code: str) -> list[Group]:
    return [place for place in await world.tournaments.messages.places(code) if isinstance(place, Group)]
