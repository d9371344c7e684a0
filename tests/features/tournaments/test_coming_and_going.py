"""Entrants who leave, come back, or change, and what a group's tournament takes from its group."""

import asyncio

from engine.games import GAMES
from engine.table.clock import HOUR
from engine.table.commands import Refusal
from engine.tournament.rules import BREAK
from features.groups import members
from features.people import actions as people
from features.tables.actions import come_back
from features.tournaments import actions as tournaments
from features.tournaments.director import advance
from features.tournaments.jobs import TAKE_BACK
from features.tournaments.messages import messages_of, open_next
from infra.accounts.people import Person
from infra.redis.jobs import Job
from infra.redis.keys import partition_of
from tests.features.cast import ANN, BOB, DAN, EVE, GROUP
from tests.support.games import play_to_the_end, settle

TAILS = GAMES["tails"]


async def opened(services, host=ANN, group=None):
    return await tournaments.open_tournament(services, TAILS, host, tournaments.Plan(rounds=2), group)


async def begun(services):
    code = (await opened(services, ANN, GROUP)).code
    for person in (BOB, EVE, DAN):
        await tournaments.join(services, person, code)
    return code, (await tournaments.start(services, ANN, code)).table_codes[0]


async def play(services, code, table):
    await settle(services, await play_to_the_end(services, await services.tables.get(table), EVE))
    await advance(services, code)


async def due(services, kind, code):
    """The subjects of such jobs."""
    jobs = await services.store.redis.zrange(
        services.store.keys.of_partition("jobs", partition_of(code)), 0, -1
    )
    start = f"{kind}:{code}:".encode()
    return sorted(job.removeprefix(start).decode() for job in jobs if job.startswith(start))


async def test_with_one_person_left_it_ends_on_its_standings_and_everybody_hears(services, clock):
    code, table = await begun(services)
    await play(services, code, table)
    for person in (ANN, EVE, DAN):
        await tournaments.leave(services, person, code)
    await services.store.redis.delete(services.store.keys.of_partition("jobs", partition_of(code)))

    clock.advance(BREAK)
    stored = await advance(services, code)

    assert (stored.state.status, stored.state.dealt) == ("over", 1)
    assert stored.people[stored.standings[0].entrant] == EVE
    assert await due(services, "tell_entrant", code) == ["0", "1", "2", "3"]
    assert await tournaments.finished_for(services, EVE.id) == [stored]


async def test_it_goes_on_if_a_second_comes_back_in_the_break(services, clock):
    code, table = await begun(services)
    await play(services, code, table)
    for person in (ANN, EVE, DAN):
        stored = await tournaments.leave(services, person, code)
    assert stored.state.people_needed == 1
    await tournaments.join(services, DAN, code)

    clock.advance(BREAK)

    assert (await advance(services, code)).state.dealt == 2


async def test_whoever_takes_their_seat_back_is_in_again_unless_they_have_left_once_more(services):
    code, table = await begun(services)
    for person in (BOB, DAN):
        await tournaments.leave(services, person, code)
        await come_back(services, person, await services.tables.get(table))
    await tournaments.leave(services, DAN, code)

    for seat in await due(services, TAKE_BACK.name, table):
        await services.handlers[TAKE_BACK](Job(TAKE_BACK.name, table, seat, 0, 0))

    stored = await tournaments.look_at(services, code)
    assert [stored.is_entered(person.id) for person in (BOB, DAN)] == [True, False]


async def test_whoever_leaves_the_group_gives_up_their_entry_their_seat_and_the_hosts_part(services):
    code, table = await begun(services)

    await members.note_left(services, GROUP.chat_id, ANN)

    stored, at_table = await tournaments.look_at(services, code), await services.tables.get(table)
    assert not stored.is_entered(ANN.id) and stored.is_host(BOB.id)
    assert at_table.table.players[at_table.seat_of(ANN.id)].away


async def test_a_new_name_shows_in_the_standings_also_after_leaving(services):
    code, _ = await begun(services)
    await tournaments.leave(services, BOB, code)

    await people.note_name(services, Person(BOB.id, "Robert"))

    assert (await tournaments.look_at(services, code)).people == (ANN, Person(BOB.id, "Robert"), EVE, DAN)


async def test_it_has_the_pace_of_its_groups_tables(services):
    await services.groups.settings.change(GROUP.chat_id, turn_seconds=120)

    assert (await opened(services, ANN, GROUP)).state.turn_seconds == 120


async def test_the_next_after_a_groups_is_the_groups_for_a_member_who_may_open_one(services):
    code, _ = await begun(services)
    await tournaments.stop(services, ANN, code)
    services.telegram.titles[GROUP.chat_id, BOB.id] = "Friends"

    def next_of(person):
        return open_next(services, TAILS, person, tournaments.Plan(), code)

    assert (await next_of(DAN)).group is None
    await services.groups.settings.change(GROUP.chat_id, admins_open=True)
    assert await next_of(BOB) == Refusal("admins_only", "tournament")
    services.telegram.admins.add(BOB.id)
    stored = await next_of(BOB)
    assert await tournaments.in_group(services, GROUP) == [stored]
    assert await messages_of(services).places(stored.code) == [GROUP]


async def test_a_host_has_five_however_many_they_enter_or_open_at_once(services):
    outcomes = await asyncio.gather(*(opened(services) for _ in range(7)))
    assert outcomes.count(Refusal("too_many_tables", "tournaments")) == 2

    for number in range(1, 22):
        await tournaments.join(services, ANN, (await opened(services, Person(number, "Host"))).code)

    assert await opened(services) == Refusal("too_many_tables", "tournaments")
    assert len(await tournaments.running_for(services, ANN.id)) == 26


async def test_opening_and_stopping_has_a_limit_for_a_host_and_for_a_group(services, clock):
    clock.stop_at(clock())
    for _ in range(tournaments.MOST_OPENED_AN_HOUR):
        await tournaments.stop(services, ANN, (await opened(services, ANN, GROUP)).code)

    refusals = [await opened(services, ANN), await opened(services, BOB, GROUP)]

    assert refusals == [Refusal("rate_limited", "tournaments")] * 2
    clock.advance(HOUR)
    assert (await opened(services, ANN, GROUP)).is_host(ANN.id)
