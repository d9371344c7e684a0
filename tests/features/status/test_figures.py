"""What the owner's figures count."""

import json
from datetime import date
from random import Random
from unittest.mock import AsyncMock, Mock

import msgspec
import pytest
from redis.exceptions import ConnectionError as RedisAway

from engine.games import GAMES
from engine.table.clock import DAY, HOUR
from engine.table.commands import Join, Leave, Play, Stop, Wake
from features.groups.actions import follow_to_supergroup
from features.privacy import actions as privacy
from features.status import counting
from features.status.figures import figures, up_to_now
from features.status.store import Counts
from features.status.wording import status_sections
from features.tables.opening import Rivals, open_by_link, open_in_group, open_in_private
from infra.chat.places import Group
from infra.clock import now_ms
from infra.monitoring.errors import report
from infra.table_store.ending import TableEnded
from infra.table_store.origin import FromGroup, Origin
from locales.languages import LANGUAGES
from locales.words import words_for
from tests.features.cast import ANN, BOB, DAN, EVE, GROUP, LEAGUE, won_by
from tests.support.games import do, keys_that_mention, play_to_the_end, settle, started
from tests.support.world import new_world

NOON = 20_900 * DAY + 12 * HOUR


@pytest.fixture(autouse=True)
def _at_noon(clock):
    clock.stop_at(NOON)


async def counted(services, *people):
    await settle(services, stored := await won_by(services, people[0], people))
    return stored


async def by_period(services, name):
    return [getattr(each, name) for each in (await up_to_now(services)).values()]


async def test_a_game_counts_once_and_a_computer_is_nobody(services, monkeypatch):
    monkeypatch.setattr(counting, "log", log := Mock())
    in_group = await counted(services, ANN, BOB)
    await settle(services, in_group)
    alone = (await open_by_link(services, GAMES["tails"], ANN, rivals=Rivals())).stored
    await settle(services, await play_to_the_end(services, alone, ANN))

    today = (await up_to_now(services))["today"]

    assert (today.games, today.people, today.groups, today.came_back, today.abandoned) == (2, 2, 1, 0, 0)
    assert today.doors == {"group": {"finished": 1}, "app": {"finished": 1}}
    told = {"game": "tails", "ending": "finished", "seconds": 0}
    assert [call.kwargs for call in log.info.mock_calls] == [
        {**told, "door": "group", "people": 2, "computers": 0},
        {**told, "door": "app", "people": 1, "computers": 3},
    ]


async def test_the_periods_are_one_seven_and_thirty_days_and_somebody_came_back_if_they_played_before(
    services, clock
):
    for days_ago, people in (
        (30, (ANN, DAN)),
        (29, (ANN, BOB)),
        (7, (ANN, BOB)),
        (6, (ANN, EVE)),
        (0, (EVE, BOB)),
    ):
        clock.stop_at(NOON - days_ago * DAY)
        await counted(services, *people)

    assert await by_period(services, "games") == [1, 2, 4]
    assert await by_period(services, "people") == [2, 3, 3]
    assert await by_period(services, "came_back") == [2, 2, 1]
    assert await by_period(services, "groups") == [1, 1, 1]


async def test_people_are_counted_exactly_over_any_run_of_days(services, clock):
    stored, rng, first_day, came = await won_by(services, ANN), Random(1), NOON // DAY, []
    for day in range(70):
        clock.stop_at(NOON + day * DAY)
        came.append(set(rng.sample(range(1, 301), rng.randrange(13))))
        ended = TableEnded(msgspec.structs.replace(stored, code=f"game{day}"), now_ms() + DAY)
        await services[Counts].add(ended, "app", "finished", came[-1], None)

    for last, length in ((69, 1), (69, 7), (69, 30), (62, 7), (40, 30)):
        found = await figures(services, first_day + last, length)
        within, before = (
            set().union(*came[last - length + 1 : last + 1]),
            set().union(*came[: last - length + 1]),
        )
        assert (found.people, found.came_back) == (len(within), len(within & before))


async def test_a_clock_that_was_ahead_hides_nobody_afterwards(services, clock):
    clock.stop_at(NOON + 300 * DAY)
    await counted(services, ANN, BOB)
    clock.stop_at(NOON)
    await counted(services, ANN, BOB)

    assert await by_period(services, "people") == [2, 2, 2]


async def test_an_upgraded_group_is_one_group(services):
    await counted(services, ANN, BOB)
    await follow_to_supergroup(services, LEAGUE, -1001)
    for chat_id in (-1001, -1002):
        origin = (await open_in_group(services, Group(chat_id), "tails", EVE)).stored.origin
        await settle(
            services, await play_to_the_end(services, await started(services, [ANN, BOB], origin=origin), ANN)
        )

    assert await by_period(services, "groups") == [2, 2, 2]


async def until_round(services, stored, round):
    while (table := stored.table).game.round(table.state) < round:
        move = table.game.legal(table.state, seat := table.to_move[0])[-1]
        stored = await do(
            services, stored.code, stored.person_at(seat), Play(table.turn, msgspec.to_builtins(move))
        )
    return stored


async def test_an_abandoned_table_tells_where_and_how_and_brings_no_people(services, clock):
    def in_group():
        return started(services, [ANN, BOB], origin=FromGroup(LEAGUE))

    alone = (await open_in_private(services, "tails", ANN)).stored
    joined = await do(services, (await open_in_group(services, GROUP, "tails", ANN)).stored.code, BOB, Join())
    stopped = [await until_round(services, await in_group(), round) for round in (2, 3)]
    left = [await until_round(services, await in_group(), round) for round in (2, 3)]
    for stored in stopped:
        await do(services, stored.code, None, Stop(admin=True))
    for stored in left:
        for person in (ANN, BOB):
            await do(services, stored.code, person, Leave())
    clock.advance(DAY)
    for stored in (alone, joined, *stopped, *left):
        await settle(services, await do(services, stored.code, None, Wake()))

    today = (await up_to_now(services))["today"]

    assert (today.games, today.people, today.groups, today.abandoned) == (0, 0, 0, 6)
    assert today.doors == {
        "group": dict.fromkeys(
            ("never_started", "stopped_early", "stopped_late", "left_early", "left_late"), 1
        ),
        "private": {"nobody_came": 1},
    }
    for language in LANGUAGES:
        _, [_, in_groups, _] = status_sections(await up_to_now(services), words_for(language))
        assert in_groups.count("1") == 5


async def test_a_game_that_somebody_left_is_finished_without_them(services):
    stored = await started(services, [ANN, BOB, EVE])
    stored = await do(services, stored.code, EVE, Leave())
    while (table := stored.table).to_move:
        move = table.game.legal(table.state, seat := table.to_move[0])[-1]
        if (person := stored.person_at(seat)) == EVE:
            stored = await do(services, stored.code, None, Wake({}, {seat: move}, table.turn, time_scale=0))
        else:
            stored = await do(services, stored.code, person, Play(table.turn, msgspec.to_builtins(move)))
    await settle(services, stored)

    today = (await up_to_now(services))["today"]

    assert (today.games, today.abandoned, today.doors) == (1, 0, {"app": {"finished_without_somebody": 1}})


def test_every_way_in_has_its_words():
    doors = {each.__struct_config__.tag for each in Origin.__args__} - {"link"} | {"private", "app"}

    assert [door for door in doors if not words_for("en").has(f"owner-door-{door}")] == []


async def test_the_counts_name_nobody_and_outlast_a_deletion(services):
    stored = await counted(services, ANN, BOB)
    keys = [
        key async for key in services.store.redis.scan_iter(f"{services.store.keys.prefix}:*status*", 5000)
    ]
    assert len(keys) == 5
    assert all([await services.store.redis.pttl(key) > 0 for key in keys])
    assert [key for key in await keys_that_mention(services, ANN) if "status" in key] == []
    assert json.loads(await privacy.download(services, ANN))["last_played_on"] == str(date(2027, 3, 23))

    await privacy.erase(services, ANN, "en")
    await settle(services, stored)

    assert await services[Counts].export(ANN) is None
    assert await by_period(services, "people") == [2, 2, 2]


async def test_faults_of_all_processes_add_up_without_their_causes_and_wait_for_redis(
    services, redis_url, monkeypatch
):
    other = new_world(redis_url, services.store.keys.prefix.removeprefix("ff:"))
    report("A job failed", ValueError(ANN.name))
    await other.faults.store()
    await other.close()
    for what in ("A tap failed", "A job failed"):
        report(what, ValueError(ANN.name))
    with monkeypatch.context() as patch:
        patch.setattr(services.store, "ask", AsyncMock(side_effect=RedisAway))
        await services.faults.store()
    for _ in range(2):
        await services.faults.store()

    today = (await up_to_now(services))["today"]

    assert (today.faults, today.faults_by_kind) == (3, {"A job failed": 2, "A tap failed": 1})
    assert await keys_that_mention(services, ANN) == []
