"""Asking for a table's board in a chat, or for another side of it."""

from collections.abc import Collection

from msgspec.structs import replace

from engine.game import Seat
from engine.table.clock import MINUTE, SECOND
from engine.table.commands import Join, Refusal
from engine.table.facts import Millis
from features.groups.topics import group_board
from features.results.newcomers import Newcomers
from features.tables.actions import act, look_at
from features.world import World
from infra.accounts.people import Person
from infra.chat.boards import Placement
from infra.chat.places import Chat, Group, Inline, Place, Private
from infra.clock import now_ms
from infra.table_store.changes import SetLanguage
from infra.table_store.stored_table import StoredTable
from infra.table_store.tables import Accepted, Outcome

MENU_STAYS = 20 * SECOND
BRING_DOWN_AFTER = 10 * SECOND


async def summon_board(world: World, code: str, chat: Chat) -> None:
    """Post a table's board at the bottom of the chat."""
    place = await board_place(world, code, chat)
    board, _ = await world.boards.get(code, place.key)
    await world.boards.show(code, replace(board or Placement(place), place=place, summoned_at=now_ms()))


async def bring_down(world: World, code: str, chat: Chat) -> None:
    """As `summon_board`, for whoever asks. A group gets it once in a while, or if it is gone."""
    if isinstance(chat, Private):
        await summon_board(world, code, chat)
        return
    key, now = world.store.keys.of_table("summoned", code), now_ms()
    first_asked = await world.store.swap(
        key, None, str(now), max(1, round(BRING_DOWN_AFTER * world.time_scale))
    )
    place = await board_place(world, code, chat)
    board = (await world.boards.get(code, place.key))[0] or Placement(place)
    await world.boards.show(code, replace(board, place=place, summoned_at=int(first_asked), missed_at=now))


async def board_place(world: World, code: str, seen_from: Place) -> Place:
    """Where the board is filed. It can be seen from elsewhere in its group, as when topics are turned off."""
    return (await group_board(world, code) if isinstance(seen_from, Group) else None) or seen_from


async def show_board(world: World, code: str, place: Place) -> None:
    """Have it drawn where it is, or posted if there is none."""
    await world.boards.show(code, Placement(place), keep_existing=True)


def is_about_the_guest(refusal: Refusal) -> bool:
    """Any other refusal of an invitation means that the table has no seat for anybody."""
    return refusal.code in ("too_many_tables", "seats_kept", "barred")


async def follow_invitation(world: World, person: Person, code: str, topic: int | None = None) -> Outcome:
    """Sit down, with a board in one's own chat."""
    outcome = await act(world, person, code, Join())
    if isinstance(outcome, Accepted):
        await summon_board(world, code, Private(person.id, topic))
    return outcome


async def watch_in_private(
    world: World, person: Person, code: str, topic: int | None = None
) -> Refusal | None:
    if isinstance(stored := await look_at(world, person.id, code), Refusal):
        return stored
    place = Private(person.id, topic)
    if stored.seat_of(person.id) is not None:
        await summon_board(world, code, place)
    elif not await world.boards.show_to_watcher(code, Placement(place, summoned_at=now_ms())):
        return Refusal("too_many_sockets")
    return None


async def turn_lobby_page(
    world: World, person: Person, stored: StoredTable, place: Place, page: str, open_to_all: Collection[str]
) -> Refusal | None:
    """Everybody sees the one message, so only the host may turn to their own pages, or away from them."""
    if stored.table.status != "lobby":
        return Refusal("wrong_status")
    board, _ = await world.boards.get(stored.code, (await board_place(world, stored.code, place)).key)
    if board is None:
        return Refusal("no_such_table")
    may_leave = isinstance(place, Private) or board.menu in open_to_all or stored.table.host is None
    if not (may_leave and page in open_to_all) and (refusal := _unless_host(stored, person)):
        return refusal
    await world.boards.show(stored.code, replace(board, menu=page, menu_until=now_ms() + MENU_STAYS))
    return None


async def set_inline_language(
    world: World, person: Person, stored: StoredTable, place: Inline, language: str
) -> Refusal | None:
    if refusal := _unless_host(stored, person):
        return refusal
    board, _ = await world.boards.get(stored.code, place.key)
    if board is None:
        return Refusal("no_such_table")
    await world.boards.show(stored.code, replace(board, language=language))
    await world.tables.submit(stored.code, None, SetLanguage(language))
    return None


def _unless_host(stored: StoredTable, person: Person) -> Refusal | None:
    if (seat := stored.seat_of(person.id)) is None:
        return Refusal("not_seated")
    return None if stored.table.players[seat].member == stored.table.host else Refusal("not_host")


async def unfold_menu(
    world: World, code: str, place: Place, page: str, *, asked_at: Millis | None = None
) -> Refusal | None:
    """Anybody may, since the game's keys stay. No page folds it away.

    What was `asked_at` an earlier time gives way to any turning of the menu since.
    """
    board, _ = await world.boards.get(code, (await board_place(world, code, place)).key)
    if board is None:
        return Refusal("no_such_table")
    is_overtaken = asked_at is not None and board.menu_until - MENU_STAYS > asked_at
    if (page or board.menu) and not is_overtaken:
        await world.boards.show(code, replace(board, menu=page, menu_until=now_ms() + MENU_STAYS))
    return None


async def awaited_newcomers(world: World, stored: StoredTable) -> list[Seat]:
    people = {seat: stored.person_at(seat) for seat in stored.table.awaited_people}
    seats = {person.id: seat for seat, person in people.items() if person}
    return [seats[each] for each in await world[Newcomers].among(stored, list(seats))]


async def may_send_qr_code(world: World, code: str, chat: Chat) -> bool:
    """A chat gets one for a table in ten minutes."""
    return await world.store.is_first(world.store.keys.of_table(f"qr:{chat.key}", code), 10 * MINUTE)
