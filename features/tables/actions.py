"""What a person can ask of a table that exists, from its lobby to its end."""

from collections.abc import Sequence

from msgspec.structs import replace

from engine.game import Seat
from engine.table.commands import Configure, Join, Play, Refusal, Resume, Stop
from features.daily import actions as daily
from features.events import Renamed
from features.groups.attention import holds_topic, is_inline
from features.groups.store.listings import Listings
from features.groups.topics import group_of, is_playing_at, runs_group
from features.tables.choices import remember_change
from features.tables.queue import is_gathering, leave_queue
from features.tables.store.reactions import Reactions, Said
from features.world import World
from infra.accounts.people import Person, PersonId
from infra.chat.places import Chat, Group, Private
from infra.table_store.changes import (
    BuildingOn,
    NoteChange,
    Rename,
    Request,
)
from infra.table_store.gates import Seating
from infra.table_store.onlookers import SetLearning
from infra.table_store.origin import FromDailyDeal, FromGroup, FromInlineMessage
from infra.table_store.stored_table import StoredTable
from infra.table_store.tables import Accepted, Outcome


async def look_at(world: World, person_id: PersonId, code: str) -> StoredTable | Refusal:
    """The table, for somebody who may watch it."""
    if (stored := await world.tables.get(code)) is None:
        return Refusal("no_such_table")
    if stored.table.terms.who_watches == "anybody" or stored.seat_of(person_id) is not None:
        return stored
    if isinstance(origin := stored.origin, FromDailyDeal):
        may_see = await daily.may_see(world, stored.table.game, origin.day, person_id)
        return stored if may_see else Refusal("players_only", "daily")
    return Refusal("players_only")


async def tables_in(world: World, chat: Chat) -> list[StoredTable]:
    """The live tables that a command in this chat can mean."""
    if isinstance(chat, Group):
        return await world[Listings].tables_in(chat)
    return await world.tables.running_for(chat.chat_id)


async def act(
    world: World, person: Person, code: str, request: Request, command_id: str | None = None
) -> Outcome:
    """Any request, with all that follows from it. One that is sent again with its id is done once."""
    if isinstance(request, Play | NoteChange | BuildingOn):
        return await _play(world, person, code, request, command_id)
    if isinstance(request, Configure):
        return await _configure(world, person, code, request, command_id)
    if isinstance(request, Stop) and not request.withdraw:
        return await stop(world, person, code, command_id)
    if isinstance(request, Resume) and (stored := await world.tables.get(code)):
        await come_back(world, person, stored)
    return await world.tables.submit(code, person, request, command_id)


async def come_back(world: World, person: Person, stored: StoredTable) -> StoredTable:
    """Whoever turns to their cards takes their seat back from a computer.

    A stand-in moves within a second or two, so its owner's tap is nearly always late. It still counts.
    """
    seat = stored.seat_of(person.id)
    if seat is None or not stored.table.players[seat].away:
        return stored
    outcome = await world.tables.submit(stored.code, person, Join())
    return outcome.stored if isinstance(outcome, Accepted) else stored


async def why_still_away(world: World, person: Person, stored: StoredTable) -> Refusal | None:
    """What keeps somebody from the seat that a computer is playing for them."""
    seat = stored.seat_of(person.id)
    if seat is None or not stored.table.players[seat].away:
        return None
    return await world.tables.keeps_out(person.id, Seating.at(stored))


async def rename(world: World, renamed: Renamed) -> None:
    for stored in await world.tables.running_for(renamed.person.id):
        await rename_at(world, stored, renamed.person)


async def rename_at(world: World, stored: StoredTable, person: Person) -> None:
    if stored.member_of(person.id) is None:
        return
    if (shown := await world.tables.as_shown(person, Seating.at(stored))) not in stored.aside.people:
        await world.tables.submit(stored.code, shown, Rename())


async def phrases_said(world: World, code: str) -> dict[Seat, Said]:
    return await world[Reactions].last_said(code)


async def meant_by_board(
    world: World, chat: Chat, links: Sequence[str], asker: Person | None
) -> list[StoredTable]:
    """The table whose board the command replies to, known by its links; else the asker's; else all."""
    live = await tables_in(world, chat)
    return _replied_to(live, links) or (_askers(live, asker) if isinstance(chat, Group) else []) or live


async def meant_by_stop(
    world: World, chat: Chat, links: Sequence[str], asker: Person | None = None
) -> list[StoredTable]:
    """As for `/board`. Of several, it means those that are being played, and in private a private one."""
    meant = await meant_by_board(world, chat, links, asker)
    if isinstance(chat, Private):
        meant = [stored for stored in meant if not is_in_a_shared_chat(stored)] or meant
    return list(filter(holds_topic, meant)) or meant


def _replied_to(live: list[StoredTable], links: Sequence[str]) -> list[StoredTable]:
    return [stored for stored in live if any(stored.code in link for link in links)]


def _askers(live: list[StoredTable], asker: Person | None) -> list[StoredTable]:
    seated = [stored for stored in live if asker and stored.seat_of(asker.id) is not None]
    return [stored for stored in seated if is_playing_at(stored, asker)] or seated


def is_in_a_shared_chat(stored: StoredTable) -> bool:
    """A `/stop` in private touches such a table only when asked twice."""
    return isinstance(stored.origin, FromGroup | FromInlineMessage)


async def close_app(world: World, person: Person, stored: StoredTable) -> None:
    """Their socket has closed. Strangers must not be dealt somebody who is no longer there."""
    if stored.seat_of(person.id) in stored.learners:
        await world.tables.submit(stored.code, person, SetLearning(on=False))
    if is_gathering(stored) and stored.seat_of(person.id) is not None:
        await leave_queue(world, person, stored)


async def stop(
    world: World, person: Person | None, code: str, command_id: str | None = None, *, as_admin: bool = False
) -> Outcome:
    """A lobby is closed by its host, a game by most of its players, and either by an admin of its group."""
    if (stored := await world.tables.get(code)) is None:
        return Refusal("no_such_table")
    group = await group_of(world, stored)
    is_admin = as_admin or (group is not None and await runs_group(world, group, person))
    return await world.tables.submit(code, person, Stop(is_admin), command_id)


async def react(world: World, person: Person, code: str, reaction: str) -> Outcome:
    return await world[Reactions].send(code, person, reaction)


async def say(world: World, person: Person, code: str, phrase: str) -> Outcome:
    if isinstance(outcome := await world[Reactions].say(code, person, phrase), Accepted):
        await world.boards.redraw(code)
    return outcome


async def _play(world: World, person: Person, code: str, request: Request, command_id: str | None) -> Outcome:
    """Even a try that came too late takes the seat back, since a stand-in moves within a second or two."""
    outcome = await world.tables.submit(code, person, request, command_id)
    if isinstance(outcome, Accepted):
        # A move has brought its player back already. If it is an old one sent again, it must not.
        return (
            outcome
            if isinstance(request, Play)
            else replace(outcome, stored=await come_back(world, person, outcome.stored))
        )
    if outcome.code in ("stale_turn", "not_your_turn", "illegal_move") and (
        stored := await world.tables.get(code)
    ):
        await come_back(world, person, stored)
    return outcome


async def _configure(
    world: World, person: Person, code: str, command: Configure, command_id: str | None
) -> Outcome:
    outcome = await world.tables.submit(code, person, command, command_id)
    if isinstance(outcome, Accepted) and (
        command.rule_set or command.options or command.quick_hunts is not None
    ):
        group = None if is_inline(outcome.stored) else await group_of(world, outcome.stored)
        await remember_change(world, group or Private(person.id), outcome.stored.table, command)
    return outcome
