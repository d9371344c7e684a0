"""A group's lists are of its members."""

import pytest

from engine.games import GAMES
from engine.table.clock import DAY
from features.daily import actions as daily
from features.groups import members
from features.groups.actions import follow_to_supergroup
from features.seasons import actions as seasons
from features.seasons.lists import Season, month_of
from features.tournaments import actions as tournaments
from infra.accounts.people import Person
from infra.clock import now_ms
from tests.features.cast import ANN, BOB, DAN, EVE, GROUP, LEAGUE, won_by
from tests.support.games import keys_that_mention, play_to_the_end, settle
from tests.support.seasons import count_game, last_month


@pytest.fixture(autouse=True)
async def ann_leads(services, clock):
    for at in (last_month(), None):
        await count_game(services, LEAGUE, [ANN, BOB, EVE], at)


async def lists(services, reader=None):
    season = await seasons.season_table(services, LEAGUE, Season(month_of(now_ms()), "tails"), reader)
    pages = season, await seasons.all_time(services, LEAGUE, reader)
    assert all(page.size == len(page.lines) for page in pages)
    season_rows, all_time_rows = ([(line.place, line.person) for line in page.lines] for page in pages)
    assert season_rows == all_time_rows
    return season_rows, [title.person for title in await seasons.champions(services, LEAGUE)]


WITH_ANN = [(1, ANN), (2, BOB), (3, EVE)], [ANN]
WITHOUT_ANN = [(1, BOB), (2, EVE)], []


async def test_a_leaver_drops_out_passes_no_title_on_and_has_all_again_on_return(services):
    await follow_to_supergroup(services, LEAGUE, -200)

    await members.note_left(services, -200, ANN)
    assert await lists(services, ANN.id) == WITHOUT_ANN

    await members.note_joined(services, -200, ANN)
    assert await lists(services) == WITH_ANN


async def test_a_leave_and_a_return_that_telegram_never_told_are_found_out(services):
    assert await lists(services) == WITH_ANN
    services.telegram.gone[ANN.id] = True
    await forget_whom_we_asked(services)
    assert await lists(services) == WITHOUT_ANN

    services.telegram.gone[ANN.id] = False
    assert await lists(services, ANN.id) == WITH_ANN


async def forget_whom_we_asked(services):
    """Keys expire by Redis's own clock."""
    async for key in services.store.redis.scan_iter(services.store.keys.named("*", "asked", "*"), count=5000):
        await services.store.redis.delete(key)


async def test_a_game_brings_back_somebody_who_returned_unannounced_and_nobody_who_did_not(services):
    for person in (ANN, BOB):
        await members.note_left(services, LEAGUE, person)
    services.telegram.gone.update({ANN.id: False, BOB.id: True})

    await settle(services, await won_by(services, ANN))

    assert (await lists(services))[0] == [(1, ANN), (2, EVE)]


async def test_somebody_who_left_during_their_first_game_is_not_listed_though_members_are_hidden(services):
    await members.note_left(services, LEAGUE, DAN)
    assert await keys_that_mention(services, DAN) == []

    await count_game(services, LEAGUE, [DAN, EVE])

    assert await lists(services) == WITH_ANN


async def test_who_was_gone_at_the_months_end_is_not_crowned_and_a_finished_season_stands(services, clock):
    season = Season(month_of(now_ms()), "tails")
    await members.note_left(services, LEAGUE, ANN)
    clock.advance(32 * DAY)

    await members.note_joined(services, LEAGUE, ANN)
    await members.note_left(services, LEAGUE, EVE)

    assert [title.person for title in await seasons.champions(services, LEAGUE)] == [BOB, ANN]
    lines = await seasons.whole_season(services, LEAGUE, season)
    assert [(line.place, line.person.name) for line in lines] == [(1, BOB.name), (2, "")]


async def test_a_page_is_filled_up_behind_many_leavers(services):
    people = [Person(number, f"P{number}") for number in range(1, 31)]
    await count_game(services, -5, people)
    services.telegram.gone.update(dict.fromkeys(range(1, 16), True))

    page = await seasons.all_time(services, -5, 29)

    assert [(line.place, line.person.id) for line in page.lines] == [(n, n + 15) for n in (*range(1, 11), 14)]
    assert page.size == 15


async def test_a_seasons_file_has_no_leaver_however_far_down(services):
    await count_game(services, -5, [Person(number, f"P{number}") for number in range(1, 31)])
    services.telegram.gone[25] = True

    lines = await seasons.whole_season(services, -5, Season(month_of(now_ms()), "tails"))

    assert [line.person.id for line in lines] == [*range(1, 25), *range(26, 31)]


async def test_an_outsider_is_in_no_list_and_stays_in_the_groups_tournament(services):
    cup = await tournaments.open_tournament(services, GAMES["tails"], BOB, tournaments.Plan(), GROUP)
    await tournaments.join(services, ANN, cup.code)
    attempt = await daily.play(services, GAMES["tails"], ANN)
    await settle(services, await play_to_the_end(services, attempt.stored))
    services.telegram.gone[ANN.id] = True

    assert (await daily.in_group(services, LEAGUE, None))["tails"].rows == []
    assert await lists(services) == WITHOUT_ANN
    assert (await tournaments.look_at(services, cup.code)).is_entered(ANN.id)


async def test_a_leavers_deletion_leaves_nothing(services):
    await members.note_left(services, LEAGUE, ANN)

    await services.personal_data.erase(ANN)

    assert await keys_that_mention(services, ANN) == []


async def test_a_returner_is_in_the_days_list_again(services):
    await settle(
        services, await play_to_the_end(services, (await daily.play(services, GAMES["tails"], ANN)).stored)
    )

    for note, listed in ((members.note_left, []), (members.note_joined, [ANN])):
        await note(services, LEAGUE, ANN)
        assert await daily.in_todays_lists(services, LEAGUE) == listed
