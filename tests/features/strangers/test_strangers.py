"""Blocks and reports, each with its undoing, and what the other person can learn of them."""

import asyncio
import json

import pytest
from msgspec.structs import replace

from engine.games import GAMES
from engine.table.clock import DAY
from engine.table.commands import Join, Leave, Refusal
from features.bars.actions import FROM_THE_BOT, bar, lift
from features.friends.calling import calls_due, play_again
from features.strangers import actions as strangers
from features.strangers.reports import open_then_barred, reported, set_dismissed
from features.tables.queue import find_players, people_waiting
from features.tables.rematch import rematch
from infra.accounts.people import Person
from infra.table_store.origin import FromGroup
from infra.table_store.tables import Accepted
from tests.features.cast import ANN, BOB, DAN, EVE, LEAGUE
from tests.support.games import among_strangers, do, keys_that_mention, play_to_the_end, settle, started

TAILS = GAMES["tails"]
YOU_BLOCKED = Refusal("not_invited", "blocked")


@pytest.fixture
async def public(services):
    return await among_strangers(services, [ANN, BOB, EVE])


async def block(services, stored, person=ANN, other=BOB, *, is_blocked=True):
    return await strangers.set_blocked(
        services, person, stored, stored.seat_of(other.id), is_blocked=is_blocked
    )


async def report(services, stored, person=ANN, other=BOB):
    return await strangers.report(services, person, stored, stored.seat_of(other.id))


async def find(services, person):
    return (await find_players(services, TAILS, person)).stored.code


async def waiting(services, person):
    return await people_waiting(services, person.id, TAILS, TAILS.rule_sets["rulebook"])


@pytest.mark.parametrize(("first", "second"), [(ANN, BOB), (BOB, ANN)])
async def test_the_queue_keeps_them_apart_and_counts_whom_each_would_meet(services, public, first, second):
    await block(services, public)

    table = await find(services, first)
    assert (await waiting(services, second), await waiting(services, EVE)) == (0, 1)
    other = await find(services, second)
    assert other != table
    assert (await find(services, EVE), await find(services, second)) == (table, other)
    assert [await waiting(services, each) for each in (first, second, DAN)] == [2, 1, 2]
    assert (await services.tables.submit(table, second, Join())).code == "not_invited"

    await do(services, other, second, Leave())
    [blocked] = await strangers.blocked_by(services, ANN.id)
    await strangers.unblock(services, ANN.id, blocked.handle)
    assert await find(services, second) == table


async def test_two_who_come_at_once_get_two_tables(services, public):
    await block(services, public)

    assert len(set(await asyncio.gather(find(services, ANN), find(services, BOB)))) == 2


async def test_somebody_who_is_kept_from_every_table_still_gets_one(services):
    people = [Person(7_000_000_010 + number, f"P{number}") for number in range(5)]
    stored = await started(services, people)
    for number, person in enumerate(people):
        for other in people[:number]:
            await block(services, stored, person, other)

    assert len({await find(services, person) for person in people}) == 5


@pytest.mark.parametrize("is_opened", [False, True])
async def test_it_is_the_blocker_who_stays_away_from_the_rematch(services, public, is_opened):
    over = await play_to_the_end(services, public, ANN)
    await block(services, over)
    if is_opened:
        await rematch(services, EVE, over.code)

    assert await rematch(services, ANN, over.code) == YOU_BLOCKED
    assert isinstance(await rematch(services, BOB, over.code), Accepted)
    assert await services.tables.submit(over.aside.rematch_code, ANN, Join()) == YOU_BLOCKED

    await block(services, over, is_blocked=False)
    assert isinstance(await rematch(services, ANN, over.code), Accepted)


async def test_a_block_takes_one_out_of_a_rematch_that_awaits_the_other(services, public):
    over = await play_to_the_end(services, public, ANN)
    for person in (ANN, EVE):
        await rematch(services, person, over.code)

    await block(services, over)
    await rematch(services, BOB, over.code)

    assert (await services.tables.get(over.aside.rematch_code)).seated == [EVE, BOB]


async def test_a_blocked_friend_cannot_call(services):
    over = await play_to_the_end(services, await started(services, [ANN, BOB, EVE]), ANN)
    await settle(services, over)
    await block(services, over)

    lobby = (await play_again(services, BOB, over.code)).stored

    assert [call.reader for call in await calls_due(services, lobby)] == [EVE.id]


async def test_the_other_learns_nothing_and_the_game_goes_on(services, public):
    async def seen_by_bob():
        stored = await services.tables.get(public.code)
        others = await strangers.strangers_at(services, BOB.id, stored)
        return stored.tag, others, await services.personal_data.gather(BOB)

    before = await seen_by_bob()
    assert (await block(services, public), await report(services, public)) == (None, None)

    assert await seen_by_bob() == before
    await do(services, public.code, BOB, Leave())
    await do(services, public.code, BOB, Join())
    own = await services.personal_data.gather(ANN)
    assert [len(json.loads(own)[heading]) for heading in ("blocks", "reports")] == [1, 1]
    assert str(BOB.id).encode() not in own


async def test_the_others_deletion_takes_their_name_and_leaves_the_block_and_the_way_to_bar(services, public):
    await block(services, public)
    await report(services, public)
    assert [each.person for each in await strangers.blocked_by(services, ANN.id)] == [BOB]

    await services.personal_data.erase(BOB)

    assert await keys_that_mention(services, replace(BOB, id=7_999_999_999)) == []
    assert await open_then_barred(services) == [BOB.id]
    assert (await reported(services, BOB.id)).names == []
    assert await find(services, ANN) != await find(services, BOB)


async def test_ones_own_deletion_ends_ones_blocks_and_leaves_the_report(services, public):
    await block(services, public)
    await report(services, public)

    await services.personal_data.erase(ANN)

    assert await keys_that_mention(services, ANN) == []
    assert (await reported(services, BOB.id)).names == [BOB.name]
    assert await find(services, ANN) == await find(services, BOB)


async def test_a_report_blocks_too_and_stands_when_that_is_undone(services, public):
    await report(services, public)
    [blocked] = await strangers.blocked_by(services, ANN.id)

    await strangers.unblock(services, ANN.id, blocked.handle)

    assert (blocked.person, await strangers.blocked_by(services, ANN.id)) == (BOB, [])
    assert await open_then_barred(services) == [BOB.id]


async def test_a_repeat_is_no_new_report_but_another_reporter_or_name_is(services, public):
    await asyncio.gather(report(services, public), report(services, public))
    await set_dismissed(services, BOB.id, is_dismissed=True)
    await report(services, public)
    assert (await open_then_barred(services), (await reported(services, BOB.id)).reports) == ([], 1)

    await report(services, public, EVE)
    await report(services, await started(services, [ANN, replace(BOB, name="scam.example")]))

    about = await reported(services, BOB.id)
    assert (about.is_open, about.reports, set(about.names)) == (True, 3, {"scam.example", BOB.name})


async def test_reports_are_limited_for_a_day_and_blocks_in_all(services, public, clock, monkeypatch):
    monkeypatch.setattr(strangers, "REPORTS_A_DAY", 1)
    monkeypatch.setattr(strangers, "MOST_BLOCKED", 1)
    clock.stop_at(clock())
    for _ in range(2):
        assert (await report(services, public), await block(services, public)) == (None, None)

    assert await report(services, public, other=EVE) == Refusal("rate_limited", "reports")
    assert await block(services, public, other=EVE) == Refusal("rate_limited", "blocks")
    clock.advance(DAY)
    await strangers.set_blocked(services, ANN, public, public.seat_of(BOB.id), is_blocked=False)
    assert await report(services, public, other=EVE) is None


async def test_a_bar_closes_the_reports_and_its_lifting_opens_them(services, public):
    await report(services, public)

    await bar(services, BOB.id)
    assert not (await reported(services, BOB.id)).is_open
    assert await report(services, public, BOB, ANN) == FROM_THE_BOT
    await lift(services, BOB.id)
    assert (await reported(services, BOB.id)).is_open


@pytest.mark.parametrize("act", [report, block])
async def test_only_a_player_may_and_only_about_another_person_outside_a_group(services, public, act):
    in_group = await started(services, [ANN, BOB], origin=FromGroup(LEAGUE))
    await find(services, ANN)
    lobby = await services.tables.get(await find(services, BOB))

    assert await act(services, public, DAN, BOB) == Refusal("not_seated")
    assert await act(services, public, ANN, ANN) == Refusal("no_such_player")
    assert await act(services, in_group) == Refusal("wrong_status", "no_strangers")
    assert await act(services, lobby) == Refusal("wrong_status")
    assert (await open_then_barred(services), await strangers.blocked_by(services, ANN.id)) == ([], [])
