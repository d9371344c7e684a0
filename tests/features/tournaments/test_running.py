"""Who runs a tournament, and how it goes on."""

from functools import partial

from engine.games import GAMES
from engine.table.commands import Refusal
from features.tournaments import actions as tournaments
from features.tournaments.director import advance
from features.tournaments.messages import open_again
from tests.features.cast import ANN, BOB, DAN, EVE, GROUP
from tests.support.games import play_to_the_end, settle


async def signed_up(services, entrants=(ANN, BOB, EVE, DAN)):
    plan = tournaments.Plan(rounds=1)
    code = (await tournaments.open_tournament(services, GAMES["tails"], entrants[0], plan, GROUP)).code
    for person in entrants[1:]:
        await tournaments.join(services, person, code)
    return code


async def test_a_group_holds_one_tournament_at_a_time(services):
    first = await signed_up(services)
    another = partial(tournaments.open_tournament, services, GAMES["cold"], BOB, tournaments.Plan(), GROUP)
    assert (await another()).code == "table_exists"

    await tournaments.stop(services, ANN, first)

    assert (await another()).is_host(BOB.id)


async def test_it_is_run_by_its_host_and_the_groups_admins(services):
    code = await signed_up(services)
    services.telegram.admins.add(EVE.id)

    refusals = [await tournaments.may_not_run(services, person, code) for person in (ANN, BOB, EVE)]

    assert refusals == [None, Refusal("not_host"), None]


async def test_the_last_tables_end_makes_its_winner_champion_and_counts_once(services):
    code = await signed_up(services)
    [table] = (await tournaments.start(services, ANN, code)).table_codes
    ended = await play_to_the_end(services, await services.tables.get(table), EVE)

    await settle(services, ended)
    stored = await advance(services, code)
    await settle(services, ended)

    assert (stored.state.status, stored.people[stored.standings[0].entrant]) == ("over", EVE)
    assert await tournaments.look_at(services, code) == stored


async def test_the_same_again_has_its_terms_and_its_group_and_a_second_tap_opens_no_other(services):
    services.telegram.titles[GROUP.chat_id, BOB.id] = "Club"
    plan = tournaments.Plan("club", rounds=5, turn_seconds=20)
    first = await tournaments.open_tournament(services, GAMES["tails"], ANN, plan, GROUP)
    assert await open_again(services, BOB, first.code) == Refusal("wrong_status", "tournament_live")
    await tournaments.stop(services, ANN, first.code)

    members, repeat = [await open_again(services, BOB, first.code) for _ in range(2)]
    outsiders = await open_again(services, EVE, first.code)

    assert (members.group, repeat.code, outsiders.group) == (GROUP, members.code, None)
    for state in (members.state, outsiders.state):
        assert (state.options, state.rounds, state.turn_seconds) == (first.state.options, 5, 20)
