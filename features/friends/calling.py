"""Calling friends to a table. One unanswered call to a person is the limit for a day."""

from collections.abc import Collection, Iterator

from msgspec import Struct

from engine.game import AnyGame
from engine.table.clock import DAY, SECOND
from engine.table.commands import Join, Refusal
from engine.table.decide import Decided
from engine.table.facts import Millis, Opened, RematchOpened
from engine.table.terms import Terms
from features.friends.actions import party_at
from features.friends.store.friendships import Friendships
from features.friends.store.invitations import Invitation, Invitations
from features.strangers.actions import has_blocked
from features.tables.boards import summon_board
from features.tables.choices import options_in, own_terms
from features.world import World
from infra.accounts.people import Person, PersonId, pseudonym
from infra.chat.places import Private
from infra.clock import now_ms
from infra.redis.jobs import Job
from infra.redis.keys import new_code
from infra.redis.lanes import CHATS, JobKind
from infra.table_store.gates import Seating
from infra.table_store.origin import FromLink
from infra.table_store.stored_table import OffLog, StoredTable
from infra.table_store.tables import Accepted, Outcome

MOST_INVITED = 5
"""The other seats of a full table."""
SEND_CALLS = JobKind("call_friends", CHATS)
"""The bot does it."""
CALL_TO_REMATCH = JobKind("call_to_rematch", CHATS)
"""At the finished table."""
REMATCH_PATIENCE = 15 * SECOND
"""Those who are still looking at the result come by themselves."""


class Guest(Struct, frozen=True):
    person: Person
    has_come: bool


class DueCall(Struct, frozen=True):
    reader: PersonId
    caller: Person
    handle: str
    """The caller's, among the reader's friends."""


async def invite(world: World, caller: Person, stored: StoredTable, handles: Collection[str]) -> None:
    """To a lobby where the caller sits. A handle that cannot be called is passed over in silence."""
    await _invite(world, caller, stored, await _behind(world, caller.id, handles))


async def play_again(world: World, person: Person, code: str, board_in: Private | None = None) -> Outcome:
    """Open a table like a finished one, and call its people. A second tap brings back the same lobby."""
    if (party := await party_at(world, person.id, code)) is None:
        return Refusal("no_such_table")
    table = party.stored.table
    terms = Terms(
        table.terms.turn_seconds,
        table.terms.quick_hunts,
        time_for_lag=board_in is not None,
        latecomers=table.terms.latecomers,
    )
    opening = Opened.on_terms(table.game.id, table.game.as_chosen(table.stored_options), terms)
    return await _open_for(world, person, opening, [each.person.id for each in party.friends], board_in)


async def challenge(
    world: World, person: Person, game: AnyGame, handles: Collection[str], board_in: Private
) -> Outcome:
    """Open a table under one's own rules for these friends, with its board in one's chat."""
    terms = await own_terms(world, person.id, game.id, Terms(time_for_lag=True))
    opening = Opened.on_terms(game.id, await options_in(world, Private(person.id), game.id), terms)
    return await _open_for(world, person, opening, await _behind(world, person.id, handles), board_in)


async def guests_of(world: World, person_id: PersonId, stored: StoredTable) -> list[Guest]:
    """Those whom this person has invited there, whether or not a call went out."""
    member, invitations = stored.member_of(person_id), await world[Invitations].to(stored.code)
    invited = await world[Friendships].among(
        person_id, [each for each, it in invitations.items() if it.by == member]
    )
    return [
        Guest(friend.person, stored.seat_of(friend.person.id) is not None)
        for friend in await world[Friendships].named(dict(sorted(invited.items())))
    ]


async def calls_due(world: World, stored: StoredTable) -> list[DueCall]:
    """Asked at each try, so a call that had to wait goes only if it still should."""
    calls = []
    for reader, invitation in (await world[Invitations].to(stored.code)).items():
        caller = stored.aside.people[invitation.by]
        is_wanted = stored.table.status == "lobby" and stored.seat_of(caller.id) is not None
        is_due = invitation.is_sent and is_wanted and stored.member_of(reader) is None
        if is_due and not await world.tables.keeps_out(reader, Seating.at(stored)):
            known = (await world[Friendships].among(reader, [caller.id])).get(caller.id)
            if known and not known.is_blocked and not await has_blocked(world, reader, caller.id):
                calls.append(DueCall(reader, caller, known.handle))
    return calls


def follow_ups(code: str, decided: Decided, aside: OffLog) -> Iterator[str]:
    if decided.table.rematch is not None and any(isinstance(fact, RematchOpened) for fact in decided.facts):
        yield CALL_TO_REMATCH.of(code)


async def call_to_rematch(world: World, job: Job) -> Millis | None:
    finished = await world.tables.get(job.code)
    lobby = finished and await world.tables.get(finished.table.rematch or "")
    if not finished or not lobby or lobby.table.status != "lobby" or lobby.table.host is None:
        return None
    if now_ms() < (due := lobby.table.opened_at + round(REMATCH_PATIENCE * world.time_scale)):
        return due
    host = lobby.aside.people[lobby.table.host]
    if party := await party_at(world, host.id, job.code):
        absent = await world.presence.absent(job.code, [each.person for each in party.friends])
        await _invite(world, host, lobby, [each.id for each in absent if lobby.member_of(each.id) is None])
    return None


async def _behind(world: World, person_id: PersonId, handles: Collection[str]) -> list[PersonId]:
    listed = await world[Friendships].all_of(person_id) if handles else {}
    return [each for each, row in listed.items() if row.handle in handles and not row.is_blocked]


async def _open_for(
    world: World, person: Person, opening: Opened, friends: list[PersonId], board_in: Private | None
) -> Outcome:
    key = world.store.keys.named("party", pseudonym(f"party:{opening.game}:{sorted(friends)}", person.id))
    code = await world.store.text(key)
    before = await world.tables.get(code or "")
    is_spent = before is not None and not (
        before.table.status == "lobby" and before.seat_of(person.id) is not None
    )
    if code is None or is_spent:
        code = await world.store.swap(key, code, new_code(), DAY)
    outcome = await world.tables.open_or_join(code, opening, person, Join(), origin=FromLink())
    if isinstance(outcome, Accepted):
        await _invite(world, person, outcome.stored, friends)
        if board_in is not None:
            await summon_board(world, code, board_in)
    return outcome


async def _invite(world: World, caller: Person, stored: StoredTable, friends: list[PersonId]) -> None:
    member = stored.member_of(caller.id)
    if not friends or member is None or stored.table.status != "lobby":
        return
    for friend in friends[:MOST_INVITED]:
        is_sent = await _may_call(world, caller.id, friend, stored.code)
        await world[Invitations].add(stored.code, friend, Invitation(member, is_sent))
    await world.jobs.schedule(SEND_CALLS, stored.code)
    await world.boards.redraw(stored.code)


async def _may_call(world: World, caller: PersonId, friend: PersonId, code: str) -> bool:
    last = await world[Invitations].last_call(caller, friend)
    if last not in (None, code):
        called_to = await world.tables.get_if_readable(last or "")
        if called_to is None or called_to.member_of(friend) is None:
            return False
    return await world[Invitations].claim_call(caller, friend, last, code)
