"""When more people want to play than a table seats: the next table, and an even split.

A split is stored, and then carried out by whoever finds it due. Each person sits down at the new table before
they leave the old one, and both steps carry an id, so a split that is cut short or done twice loses no seat.
"""

from collections.abc import Sequence
from functools import partial

from engine.table.clock import SECOND
from engine.table.commands import Join, Leave, Refusal
from engine.table.facts import Millis
from engine.table.state import most_seats
from features.groups.attention import is_inline
from features.groups.store.listings import Listings
from features.groups.store.splits import Splits, Transfer, Transfers
from features.groups.topics import Occupied, free_seats, group_of, runs_group
from features.tables.opening import open_in_group
from features.world import World
from infra.accounts.people import FORGOTTEN, Person
from infra.chat.places import Group, place_with_key
from infra.clock import now_ms
from infra.redis.jobs import Job
from infra.redis.lanes import CHATS, JobKind
from infra.table_store.changes import LeaveFor
from infra.table_store.stored_table import StoredTable, receipt_for
from infra.table_store.tables import Accepted, Outcome

TELL_MOVED = JobKind("tell_moved", CHATS)
"""At the table to which a split has brought people. Its subject is when the split was asked for."""
FINISH_SPLIT = JobKind("split", CHATS)
_TRIES = 4
_CUT_SHORT_AFTER = 2 * SECOND


async def sit_at_next_table(world: World, person: Person, full: StoredTable) -> Outcome | Occupied:
    """At a lobby of the same game that has room, else at a new one with the same rules."""
    if (group := await group_of(world, full)) is None:
        return Refusal("no_such_table")
    game_id = full.table.game.id
    for _ in range(_TRIES):
        outcome = await open_in_group(world, group, game_id, person, like=full.table)
        if not isinstance(outcome, Occupied) or outcome.is_own:
            return outcome
        lobby = await world.tables.get(outcome.code)
        if lobby is None or lobby.table.game.id != game_id:
            return outcome
        # It may fill up or start first, when a crowd asks at once.
        if isinstance(seated := await world.tables.submit(lobby.code, person, Join()), Accepted):
            return seated
    return Refusal("table_full")


async def split_on_offer(world: World, group: Group, stored: StoredTable) -> list[int]:
    """How many people each table would have, most first; nothing if a split would leave this one as it is."""
    if (await world[Splits].get(group)).due:
        await world.jobs.schedule(FINISH_SPLIT, stored.code, group.key)
        return []
    lobbies = await _lobbies_with(world, group, stored)
    transfers = _even_out(lobbies, 0)
    if not any(stored.code in (each.source, each.target) for each in transfers):
        return []
    return sorted((_size(lobby, transfers) for lobby in lobbies), reverse=True)


async def split_evenly(world: World, person: Person, stored: StoredTable) -> Refusal | None:
    """For anybody who sits at one of the lobbies, and for an admin."""
    if (group := await group_of(world, stored)) is None:
        return Refusal("no_such_table")
    # Before the lobbies are read, so that a plan made from the middle of another split is never stored.
    before = await finish_split(world, group)
    lobbies = await _lobbies_with(world, group, stored)
    asked_at = max([now_ms(), *(each.asked_at + 1 for each in before.made)])
    if not (due := _even_out(lobbies, asked_at)):
        return Refusal("wrong_status", "no_split")
    if all(each.seat_of(person.id) is None for each in lobbies) and not await runs_group(
        world, group, person
    ):
        return Refusal("not_seated")
    live = {each.code for _, each in await world[Listings].live_tables(group.chat_id)}
    kept = tuple(each for each in before.made if each.target in live)
    await world.jobs.schedule(FINISH_SPLIT, stored.code, group.key, wait=_CUT_SHORT_AFTER)
    await world[Splits].change(group, before, Transfers(kept, tuple(due)))
    await finish_split(world, group)
    return None


async def finish_split(world: World, group: Group) -> Transfers:
    transfers = await world[Splits].get(group)
    if not transfers.due:
        return transfers
    for each in transfers.due:
        await _transfer(world, each)
    for target, asked_at in {(each.target, each.asked_at) for each in transfers.due}:
        await world.jobs.schedule(TELL_MOVED, target, asked_at)
    done = Transfers((*transfers.made, *transfers.due))
    await world[Splits].change(group, transfers, done)
    return done


async def finish_cut_split(world: World, job: Job) -> None:
    """Whoever asked for the split has finished it long since, unless their process died."""
    if isinstance(group := place_with_key(job.subject), Group):
        await finish_split(world, group)


async def brought_to(world: World, group: Group, stored: StoredTable, asked_at: Millis) -> list[Person]:
    """Those whom that split did bring to the table."""
    people, transfers = [], await world[Splits].get(group)
    for each in (*transfers.made, *transfers.due):
        is_meant = (each.target, each.asked_at) == (stored.code, asked_at)
        source = await world.tables.get(each.source) if is_meant else None
        if source is not None and _has_left(source, each):
            people.append(source.aside.people[each.member])
    return people if stored.table.is_live else []


async def _lobbies_with(world: World, group: Group, stored: StoredTable) -> list[StoredTable]:
    """The topic's lobbies of that game, oldest first, if they have more people than one table seats."""
    lobbies = [
        each
        for each in reversed(await world[Listings].tables_in(group))
        if each.table.status == "lobby" and each.table.game.id == stored.table.game.id and not is_inline(each)
    ]
    return lobbies if sum(len(each.table.people) for each in lobbies) > most_seats(stored.table) else []


def _even_out(lobbies: Sequence[StoredTable], asked_at: int) -> list[Transfer]:
    """From the largest to the smallest that has room. Whoever came last goes first, and a host stays."""
    transfers: list[Transfer] = []

    def size(lobby: StoredTable) -> int:
        return _size(lobby, transfers)

    while with_room := [
        each for each in lobbies if 0 < size(each) < len(each.table.people) + free_seats(each)
    ]:
        source, target = max(reversed(lobbies), key=size), min(with_room, key=size)
        gone = {source.table.host, *(each.member for each in transfers if each.source == source.code)}
        members = [
            player.member
            for player in source.table.people
            if player.member is not None
            and player.member not in gone
            and _may_sit(target, source.aside.people[player.member])
        ]
        if size(source) - size(target) < 2 or not members:
            break
        transfers.append(Transfer(asked_at, source.code, members[-1], target.code))
    return transfers


def _size(lobby: StoredTable, transfers: Sequence[Transfer]) -> int:
    gained = sum((each.target == lobby.code) - (each.source == lobby.code) for each in transfers)
    return len(lobby.table.people) + gained


def _may_sit(lobby: StoredTable, person: Person) -> bool:
    return lobby.seat_of(person.id) is None and lobby.member_of(person.id) not in lobby.table.removed


async def _transfer(world: World, transfer: Transfer) -> None:
    source = await world.tables.get(transfer.source)
    if source is None or (seat := source.table.seat_of(transfer.member)) is None:
        return
    person, step = source.aside.people[transfer.member], _step_id(transfer)
    join = Join(source.table.players[seat].newcomer)
    seated = await world.tables.submit(transfer.target, person, join, step)
    if (
        isinstance(seated, Refusal)
        or not seated.stored.table.is_live
        or seated.stored.seat_of(person.id) is None
    ):
        return
    left = await world.tables.submit_built(
        transfer.source, person, partial(_leave_lobby, to=transfer.target), step
    )
    if isinstance(left, Refusal) and left.reason == "playing":
        # Their own table has been dealt meanwhile, and they stay in that game.
        await world.tables.submit_built(transfer.target, person, _leave_lobby, f"{step}:back")


def _has_left(source: StoredTable, transfer: Transfer) -> bool:
    person = source.aside.people[transfer.member]
    return person != FORGOTTEN and bool(source.version_acked_for(receipt_for(person, _step_id(transfer))))


def _step_id(transfer: Transfer) -> str:
    return f"split:{transfer.asked_at}"


def _leave_lobby(stored: StoredTable, to: str | None = None) -> Leave | LeaveFor | Refusal:
    if stored.table.status == "playing":
        return Refusal("wrong_status", "playing")
    return Leave() if to is None else LeaveFor(to)
