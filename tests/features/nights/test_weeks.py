"""A weekly night from week to week."""

import asyncio
from datetime import date, datetime, time

import pytest

from engine.games import GAMES
from engine.table.clock import DAY, HOUR, MINUTE
from engine.table.commands import Refusal
from features.groups import members
from features.groups.actions import change_settings, follow_to_supergroup
from features.nights import actions as nights
from features.nights import weeks
from features.nights.actions import NightPlan
from features.nights.jobs import HOLD_NIGHT
from features.tables.fair_clock import more_time_at
from features.tournaments import actions as tournaments
from features.tournaments.messages import messages_of
from infra.chat.places import Group
from infra.clock import now_ms
from infra.redis.keys import partition_of
from infra.table_store.origin import FromGroup
from tests.features.cast import ANN, BOB, DAN, EVE, GROUP, LEAGUE
from tests.support.games import keys_that_mention
from tests.support.waiting import eventually
from tests.support.world import new_world

FRIDAYS = NightPlan(4, time(19), "Europe/Kyiv", GAMES["cold"])


def at(text):
    return round(datetime.fromisoformat(text).timestamp() * 1000)


FIRST = at("2027-03-26 19:00+02:00")
SECOND = at("2027-04-02 19:00+03:00")


@pytest.fixture
async def club(services, clock):
    """Ann has set it on the Monday before the clocks change."""
    clock.stop_at(at("2027-03-22 12:00+02:00"))
    services.telegram.admins.add(ANN.id)
    assert await nights.plan(services, GROUP, ANN, FRIDAYS) is None
    return services


async def go_to(world, clock, moment):
    clock.stop_at(moment)
    return await weeks.catch_up(world, LEAGUE)


async def signed_up(world, clock, people=(), starts_at=FIRST):
    await go_to(world, clock, starts_at - 23 * HOUR)
    code = (await tournaments.in_group(world, GROUP))[-1].code
    for person in people:
        await tournaments.join(world, person, code)
    return code


async def job_due_at(world):
    jobs = world.store.keys.of_partition("jobs", partition_of(str(LEAGUE)))
    return await world.store.redis.zscore(jobs, HOLD_NIGHT.of(str(LEAGUE)))


async def state_of(world, code):
    return (await tournaments.look_at(world, code)).state


async def test_it_opens_once_for_seven_on_both_sides_of_the_change_of_the_clocks_across_a_killed_server(
    redis_url, club, clock, monkeypatch
):
    opened, open_weekly = [], tournaments.open_weekly
    bot_id = club.store.keys.prefix.removeprefix("ff:")

    async def open_and_die(*arguments):
        opened.append(await open_weekly(*arguments))
        await asyncio.Future()

    async def serve_until(condition):
        world = new_world(redis_url, int(bot_id))
        running = asyncio.create_task(world.jobs.run(world.handlers))
        try:
            await eventually(condition)
        finally:
            running.cancel()
            await asyncio.wait([running])
            await world.close()

    def waits_for(moment):
        async def condition():
            return await job_due_at(club) == moment

        return condition

    monkeypatch.setattr(tournaments, "open_weekly", open_and_die)
    for week, start in enumerate((FIRST, SECOND)):
        await serve_until(waits_for(start - DAY))
        assert len(opened) == week

        clock.stop_at(start - DAY)
        await serve_until(lambda week=week: len(opened) > week)
        await serve_until(waits_for(start))

        [stored] = await tournaments.in_group(club, GROUP)
        assert (stored.code, stored.state.starts_at) == (opened[week].code, start)
        assert await messages_of(club).places(stored.code) == [GROUP]
        clock.stop_at(start)
    assert (len(opened), SECOND - FIRST) == (2, 7 * DAY - HOUR)


async def test_four_are_reminded_and_play_a_tournament_that_only_admins_run(club, clock):
    code = await signed_up(club, clock, (BOB, EVE, DAN, ANN))
    assert await tournaments.stop(club, BOB, code) == Refusal("not_host")

    await go_to(club, clock, FIRST - 10 * MINUTE)
    assert (await state_of(club, code)).reminded

    assert await go_to(club, clock, FIRST) == SECOND - DAY
    assert (await state_of(club, code)).dealt == 1


@pytest.mark.parametrize("people", [(BOB, EVE), (BOB, EVE, DAN)])
async def test_two_or_three_are_dealt_in_at_an_ordinary_table(club, clock, people):
    code = await signed_up(club, clock, people)

    await go_to(club, clock, FIRST)

    stored = await club.tables.get((await tournaments.look_at(club, code)).one_table)
    assert (stored.table.status, len(stored.table.players), stored.aside.people) == ("playing", 3, people)
    assert (stored.origin, stored.table.terms.rematch) == (FromGroup(LEAGUE), True)
    clock.stop_at(stored.table.deadline)
    assert not (await more_time_at(club, stored)).is_deadline


async def test_it_ends_after_three_nights_in_a_row_to_which_nobody_came(club, clock):
    for people in ((), (), (BOB,), (), (), ()):
        start = (await nights.next_night(club, GROUP)).starts_at
        await signed_up(club, clock, people, start)
        await go_to(club, clock, start)

    assert await nights.next_night(club, GROUP) is None


async def test_an_outage_calls_nobody_out_of_bed_and_is_not_held_against_the_group(club, clock):
    code = await signed_up(club, clock, (ANN, BOB, EVE, DAN))

    await go_to(club, clock, FIRST + 8 * HOUR)
    await go_to(club, clock, SECOND + 29 * DAY)

    assert (await state_of(club, code)).closed_because == "missed"
    upcoming = await nights.next_night(club, GROUP)
    assert (upcoming.starts_at, upcoming.local.night.empty) == (SECOND + 35 * DAY, 0)


@pytest.mark.parametrize("is_open", [False, True])
async def test_it_is_skipped_once_however_often_that_is_asked_and_can_be_brought_back(club, clock, is_open):
    code = await signed_up(club, clock, (BOB,)) if is_open else None

    for _ in range(2):
        assert await nights.skip(club, GROUP, ANN, date(2027, 3, 26)) is None

    assert (await nights.next_night(club, GROUP)).starts_at == SECOND
    assert not is_open or (await state_of(club, code)).closed_because == "skipped"
    await nights.bring_back(club, GROUP, ANN)
    upcoming = await nights.next_night(club, GROUP)
    assert (upcoming.starts_at, upcoming.is_open) == (FIRST, is_open)


async def test_an_open_sign_up_follows_a_move_and_the_groups_zone_and_closes_at_the_end(club, clock):
    code = await signed_up(club, clock, (BOB,))

    await nights.plan(club, GROUP, ANN, NightPlan(5, rounds=5))
    state = await state_of(club, code)
    assert (state.starts_at, state.rounds, len(state.entered)) == (FIRST + DAY, 5, 1)

    await club.jobs.cancel(HOLD_NIGHT, str(LEAGUE))
    await change_settings(club, GROUP, ANN, zone="Europe/London")
    assert await job_due_at(club) == now_ms()
    await weeks.catch_up(club, LEAGUE)
    assert (await state_of(club, code)).starts_at == at("2027-03-27 19:00+00:00")

    assert await nights.end(club, GROUP, BOB) == nights.NOT_ADMIN
    await nights.end(club, GROUP, ANN)
    assert (await state_of(club, code)).status == "closed"
    assert await go_to(club, clock, SECOND) is None


async def test_another_city_holds_for_the_night_alone(club):
    await nights.plan(club, GROUP, ANN, NightPlan(zone="UTC+05:30"))

    assert (await nights.next_night(club, GROUP)).starts_at == at("2027-03-26 19:00+05:30")
    assert (await club.groups.settings.get(LEAGUE)).zone == "Europe/Kyiv"


@pytest.mark.parametrize("one_off_is_first", [False, True])
async def test_a_one_off_stands_beside_it(club, clock, one_off_is_first):
    if not one_off_is_first:
        await signed_up(club, clock)
    one_off = await tournaments.open_tournament(club, GAMES["tails"], BOB, tournaments.Plan(), GROUP)

    code = await signed_up(club, clock)

    assert [each.code for each in await tournaments.in_group(club, GROUP)] == [one_off.code, code]
    assert (await state_of(club, code)).starts_at == FIRST


async def test_it_outlasts_an_upgrade_its_admin_and_a_year(club, clock):
    supergroup, key = Group(-(10**12) - 1), club.store.keys.named("group", LEAGUE, "night")
    assert not await keys_that_mention(club, ANN)
    await follow_to_supergroup(club, LEAGUE, supergroup.chat_id)
    await members.note_left(club, supergroup.chat_id, ANN)
    await club.store.redis.pexpire(key, DAY)

    code = await signed_up(club, clock)

    assert await messages_of(club).places(code) == [supergroup]
    assert (await nights.next_night(club, supergroup)).is_open
    assert await club.store.redis.pttl(key) > 366 * DAY
