"""Under maintenance no game begins, but for those that were promised, and none is lost."""

import pytest

from engine.games import GAMES
from engine.table.clock import HOUR, MINUTE, PUBLIC_WAIT
from engine.table.commands import Configure, Join, Leave, Refusal, Start, Wake
from features.coach.retry import retry
from features.daily import actions as daily
from features.friends import calling
from features.maintenance import actions as maintenance
from features.maintenance.running import Running, running
from features.tables.actions import act
from features.tables.opening import Rivals, open_by_link, open_in_group, open_in_private, open_inline
from features.tables.queue import find_anybody, find_players
from features.tables.rematch import rematch
from features.tournaments import actions as tournaments
from features.tournaments.director import advance
from infra.chat.places import Inline, Private
from infra.clock import now_ms
from infra.redis.keys import new_code
from infra.table_store.origin import FromLink
from tests.features.cast import ANN, BOB, DAN, EVE, GROUP
from tests.support.games import do, play_to_the_end, settle, started

TAILS = GAMES["tails"]
ON_HOLD = Refusal("maintenance")

WAYS_IN = {
    "link": lambda world, _: open_by_link(world, TAILS, ANN),
    "play now": lambda world, _: open_by_link(world, TAILS, ANN, rivals=Rivals()),
    "ladder": lambda world, _: open_in_private(world, "tails", ANN, 5, play_now=True),
    "private": lambda world, _: open_in_private(world, "tails", ANN),
    "group": lambda world, _: open_in_group(world, GROUP, "tails", ANN),
    "inline": lambda world, _: open_inline(world, Inline("message"), "tails", ANN, "en"),
    "queue": lambda world, _: find_anybody(world, TAILS, ANN),
    "daily": lambda world, _: daily.play(world, TAILS, ANN),
    "rematch": lambda world, code: rematch(world, ANN, code),
    "retry": lambda world, code: retry(world, ANN, code, 0),
    "same people": lambda world, code: calling.play_again(world, ANN, code),
    "challenge": lambda world, _: calling.challenge(world, ANN, TAILS, [], Private(ANN.id)),
    "tournament": lambda world, _: tournaments.open_tournament(world, TAILS, ANN, tournaments.Plan(), GROUP),
}


async def test_every_way_in_is_refused_and_works_as_soon_as_it_is_over(services):
    playing = await started(services, [ANN, BOB], origin=FromLink())
    await maintenance.switch(services, on=True)
    await settle(services, await play_to_the_end(services, playing, ANN))

    refused = {name: await way(services, playing.code) for name, way in WAYS_IN.items()}
    assert refused == dict.fromkeys(WAYS_IN, ON_HOLD)
    assert await running(services) == Running(0, 0, 0, None)

    await maintenance.switch(services, on=False)
    outcomes = {name: await way(services, playing.code) for name, way in WAYS_IN.items()}
    assert {name: each for name, each in outcomes.items() if isinstance(each, Refusal)} == {}


async def test_a_lobby_fills_and_waits(services):
    code = (await open_inline(services, Inline("message"), "tails", ANN, "en")).stored.code
    await maintenance.switch(services, on=True)

    assert len((await open_inline(services, Inline("message"), "tails", BOB, "en")).stored.table.people) == 2
    assert await act(services, ANN, code, Start()) == ON_HOLD
    await maintenance.switch(services, on=False)
    assert (await act(services, ANN, code, Start())).stored.table.status == "playing"


async def test_what_somebody_has_begun_is_still_theirs(services, clock):
    deal = (await daily.play(services, TAILS, ANN)).stored
    alone = (await open_by_link(services, TAILS, ANN, rivals=Rivals())).stored
    queue = (await find_players(services, TAILS, BOB)).stored
    assert (await maintenance.switch(services, on=True)).running.games == 3

    assert (await daily.play(services, TAILS, ANN)).stored.code == deal.code
    assert (await open_by_link(services, TAILS, ANN, rivals=Rivals(), resume=True)).stored.code == alone.code
    clock.advance(PUBLIC_WAIT)
    assert (await do(services, queue.code, None, Wake())).table.status == "playing"


async def test_only_games_that_people_are_at_need_waiting_for(services, clock):
    await started(services, [ANN, BOB])
    deserted = await started(services, [EVE, DAN])
    for person in (EVE, DAN):
        await do(services, deserted.code, person, Leave())
    await open_by_link(services, TAILS, ANN)
    slow = (await open_by_link(services, TAILS, ANN)).stored.code
    for person, command in ((BOB, Join()), (ANN, Configure(turn_seconds=3600)), (ANN, Start())):
        await do(services, slow, person, command)
    await open_by_link(services, TAILS, DAN, rivals=Rivals())

    assert await running(services) == Running(games=2, waiting=3, contests=0, next_contest_at=None)
    clock.advance(5 * MINUTE)
    assert await running(services) == Running(games=1, waiting=4, contests=0, next_contest_at=None)


async def test_turning_it_on_again_does_not_prolong_it(services, clock):
    first = await maintenance.switch(services, on=True)
    clock.advance(HOUR)

    assert (await maintenance.switch(services, on=True)).until == first.until
    assert 23 * HOUR < await services.store.redis.pttl(services.store.keys.named("maintenance")) <= 24 * HOUR


async def sign_up(services, starts_at=None):
    code = (
        await tournaments.open_tournament(services, TAILS, ANN, tournaments.Plan(starts_at=starts_at))
    ).code
    for person in (BOB, EVE, DAN):
        await tournaments.join(services, person, code)
    return code


async def test_a_host_cannot_start_a_tournament_and_its_sign_up_stands(services):
    code = await sign_up(services)
    assert (await maintenance.switch(services, on=True)).running == Running(0, 0, 0, None)

    assert await tournaments.start(services, ANN, code) == ON_HOLD
    await maintenance.switch(services, on=False)
    assert len((await tournaments.start(services, ANN, code)).state.meetings[0].entrants) == 4


async def test_a_tournament_keeps_its_time_plays_every_round_and_is_waited_for_in_its_breaks(services, clock):
    code = await sign_up(services, starts_at := now_ms() + 5 * MINUTE)
    assert (await maintenance.switch(services, on=True)).running == Running(0, 0, 0, starts_at)

    clock.advance(5 * MINUTE)
    first = await services.tables.get((await advance(services, code)).table_of(ANN.id))
    await settle(services, await play_to_the_end(services, first, ANN))
    await advance(services, code)
    assert await running(services) == Running(0, 0, 1, None)

    clock.advance(MINUTE)
    assert (await advance(services, code)).state.dealt == 2
    assert await running(services) == Running(1, 0, 1, None)


@pytest.mark.parametrize("people", [(ANN, BOB), (ANN, BOB, EVE, DAN)])
async def test_a_weekly_night_is_held(services, clock, people):
    await maintenance.switch(services, on=True)
    plan = tournaments.Plan(starts_at=now_ms() + 5 * MINUTE)
    code = (await tournaments.open_weekly(services, new_code(), TAILS, plan, GROUP)).code
    for person in people:
        await tournaments.join(services, person, code)
    clock.advance(5 * MINUTE)

    night = await advance(services, code)

    assert (await services.tables.get(night.one_table or night.table_of(ANN.id))).table.status == "playing"
