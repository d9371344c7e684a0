"""What befalls an entrant elsewhere, and holds in their tournament too."""

from collections.abc import Iterator
from functools import partial

from engine.table.decide import Decided
from engine.table.facts import Returned
from engine.tournament import rules
from features.bars.actions import bar_on
from features.events import Barred, LeftGroup, NameHiddenOrShown, Renamed
from features.tournaments import actions as tournaments
from features.tournaments.jobs import TAKE_BACK
from features.tournaments.store import Tournaments
from features.tournaments.stored_tournament import StoredTournament
from features.world import World
from infra.accounts.people import FORGOTTEN, Person, PersonId
from infra.chat.places import Group, Private
from infra.redis.jobs import Job
from infra.table_store.origin import FromTournament
from infra.table_store.stored_table import OffLog


async def rename(world: World, renamed: Renamed) -> None:
    for stored in await world[Tournaments].live_for(renamed.person.id):
        await world[Tournaments].rename(stored, renamed.person)


async def rename_in_group(world: World, changed: NameHiddenOrShown) -> None:
    for stored in await tournaments.kept_in_group(world, Group(changed.chat_id)):
        await world[Tournaments].rename(stored, changed.person)


async def in_latest(world: World, chat_id: int) -> list[Person]:
    latest = await tournaments.latest_in_group(world, Group(chat_id))
    return [person for stored in latest for person in stored.people]


async def leave_with_group(world: World, left: LeftGroup) -> None:
    """Somebody who was thrown out of a group must not go on running its tournament."""
    for stored in await tournaments.in_group(world, Group(left.chat_id)):
        await _take_out(world, stored, left.person.id)


async def take_barred_out(world: World, barred: Barred) -> None:
    for stored in await world[Tournaments].live_for(barred.person_id):
        if await bar_on(world, barred.person_id, stored.league):
            await _take_out(world, stored, barred.person_id)
            await world[Tournaments].messages.remove(stored.code, Private(barred.person_id))


async def _take_out(world: World, stored: StoredTournament, person_id: PersonId) -> None:
    if (entrant := stored.entrant_of(person_id)) is not None:
        await tournaments.leave(world, stored.people[entrant], stored.code)
        await world[Tournaments].change(stored.code, partial(rules.forget, entrant=entrant))


def returns(code: str, decided: Decided, _: OffLog) -> Iterator[str]:
    if decided.table.terms.must_finish:
        yield from (TAKE_BACK.of(code, fact.seat) for fact in decided.facts if isinstance(fact, Returned))


async def take_back(world: World, job: Job) -> None:
    """Whoever takes their seat back from the computer is in the tournament again."""
    stored, seat = await world.tables.get(job.code), int(job.subject)
    if stored is None or not isinstance(stored.origin, FromTournament) or stored.table.players[seat].away:
        return
    tournament = await world[Tournaments].get(stored.origin.code)
    person = stored.person_at(seat) or FORGOTTEN
    if tournament and person != FORGOTTEN and (entrant := tournament.entrant_of(person.id)) is not None:
        await world[Tournaments].change(tournament.code, partial(rules.join, entrant=entrant))
