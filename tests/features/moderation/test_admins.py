"""Each thing that a group's admins can do, and its undoing."""

import asyncio
import contextlib
import json
from itertools import count

import pytest

from engine.games import GAMES
from engine.table.clock import DAY
from engine.table.commands import Join, Refusal, Start
from features.daily import actions as daily
from features.groups import members
from features.groups.actions import follow_to_supergroup, waiting_for
from features.groups.evidence import ChatEvidence
from features.groups.inline import note_posted
from features.moderation import actions as moderation
from features.people.actions import note_name
from features.seasons import actions as seasons
from features.seasons.lists import Season, month_of
from features.tables.latecomers import ask_for_next_game
from features.tables.opening import open_by_link, open_in_group, open_inline
from features.tables.rematch import rematch
from features.tournaments import actions as tournaments
from infra.accounts.people import FORGOTTEN, Person
from infra.chat.places import Inline
from infra.clock import now_ms
from tests.features.cast import ANN, BOB, DAN, EVE, GROUP, LEAGUE, won_by
from tests.support.games import do, keys_that_mention, play_to_the_end, settle
from tests.support.seasons import count_game, last_month

TAILS = GAMES["tails"]


@pytest.fixture
async def group(services, clock):
    """Dan is its admin."""
    services.telegram.admins.add(DAN.id)
    services.telegram.titles[LEAGUE, DAN.id] = "Club"
    services.telegram.names[ANN.id] = ANN.name
    return await moderation.as_admin(services, LEAGUE, DAN.id)


def month():
    return month_of(now_ms())


async def season(services):
    page = await seasons.season_table(services, LEAGUE, Season(month(), "tails"), None)
    return [(line.place, line.person.name, line.score.shown, line.score.played) for line in page.lines]


async def all_time(services):
    page = await seasons.all_time(services, LEAGUE, None)
    return [(line.person.name, line.score.points, line.score.played) for line in page.lines]


async def champions(services):
    return [title.person.name for title in await seasons.champions(services, LEAGUE)]


async def test_only_an_admin_gets_the_group_also_by_its_old_id(services, group):
    await count_game(services, LEAGUE, [ANN, DAN])
    await follow_to_supergroup(services, LEAGUE, -200)
    services.telegram.titles[-200, DAN.id] = "Club"

    assert await moderation.groups_run_by(services, DAN.id) == [moderation.AdminsGroup(-200, LEAGUE, "Club")]
    assert await moderation.groups_run_by(services, ANN.id) == []
    assert await moderation.as_admin(services, LEAGUE, ANN.id) == Refusal("admins_only")
    assert await moderation.as_admin(services, DAN.id, DAN.id) == Refusal("admins_only")


async def test_a_bar_is_the_groups_alone_and_can_be_found_and_lifted_after_a_deletion(services, group):
    await moderation.bar(services, group, ANN.id, on=True)
    await services.personal_data.erase(ANN)

    assert await open_in_group(services, GROUP, "tails", ANN) == Refusal("barred", "group")
    assert (await open_by_link(services, TAILS, ANN)).stored.seat_of(ANN.id) == 0
    [case] = await moderation.with_names(services, group, await moderation.cases(services, group))
    assert (case.person, case.is_barred) == (ANN, True)

    await moderation.bar(services, group, ANN.id, on=False)
    assert (await open_in_group(services, GROUP, "tails", ANN)).stored.seat_of(ANN.id) == 0


async def test_a_name_is_hidden_in_all_that_the_group_has_and_nowhere_else_until_it_is_shown(services, group):
    for at in (last_month(), None):
        await count_game(services, LEAGUE, [ANN, BOB], at)
    await settle(services, await play_to_the_end(services, (await daily.play(services, TAILS, ANN)).stored))
    lobby = (await open_in_group(services, GROUP, "tails", ANN)).stored.code
    cup = (await tournaments.open_tournament(services, TAILS, ANN, tournaments.Plan(), GROUP)).code
    elsewhere = (await open_by_link(services, TAILS, ANN)).stored.code

    async def names():
        assert (await services.tables.get(elsewhere)).aside.people == (ANN,)
        return {
            (await season(services))[0][1],
            (await all_time(services))[0][0],
            *await champions(services),
            (await seasons.whole_season(services, LEAGUE, Season(month(), "tails")))[0].person.name,
            (await daily.in_group(services, LEAGUE, None))["tails"].rows[0].person.name,
            (await services.tables.get(lobby)).aside.people[0].name,
            (await tournaments.look_at(services, cup)).people[0].name,
        }

    await moderation.hide_name(services, group, ANN.id, on=True)
    assert await names() == {""}
    await note_name(services, ANN)
    await do(services, lobby, BOB, Join())
    table = (await do(services, lobby, ANN, Start())).table
    assert await names() == {""}
    assert table.status == "playing"

    await moderation.hide_name(services, group, ANN.id, on=False)
    assert await names() == {ANN.name}


async def test_a_hidden_name_reaches_no_new_table_or_tournament_even_after_a_deletion(services, group):
    await moderation.hide_name(services, group, ANN.id, on=True)
    await services.personal_data.erase(ANN)
    assert await keys_that_mention(services, ANN) == []

    theirs = (await open_in_group(services, GROUP, "tails", BOB)).stored.code
    await do(services, theirs, EVE, Join())
    await do(services, theirs, BOB, Start())
    watched = (await ask_for_next_game(services, ANN, theirs)).stored
    own = (await open_in_group(services, GROUP, "tails", ANN)).stored
    cup = await tournaments.open_tournament(services, TAILS, BOB, tournaments.Plan(), GROUP)
    cup = await tournaments.join(services, ANN, cup.code)

    called = await waiting_for(services, GROUP, own.code)
    assert {*watched.waiting, *own.aside.people, cup.people[1], *called} == {Person(ANN.id, "")}
    assert (await moderation.case_of(services, group, ANN.id)).person == ANN


async def test_a_game_under_a_hidden_name_does_not_take_it_from_the_admins(services, group):
    services.telegram.names.clear()
    await count_game(services, LEAGUE, [ANN, BOB])
    await moderation.hide_name(services, group, ANN.id, on=True)
    await count_game(services, LEAGUE, [Person(ANN.id, ""), BOB])

    assert (await moderation.cases(services, group))[0] == moderation.Case(ANN, False, True, False)


async def test_a_name_that_was_hidden_in_every_game_is_back_as_soon_as_it_is_shown(services, group):
    await moderation.hide_name(services, group, ANN.id, on=True)
    await settle(services, await won_by(services, ANN))

    await moderation.hide_name(services, group, ANN.id, on=False)

    assert (await season(services))[0][1] == ANN.name


async def test_a_game_under_a_hidden_name_does_not_hide_it_in_another_groups_day(services, group):
    await settle(services, await play_to_the_end(services, (await daily.play(services, TAILS, ANN)).stored))
    await daily.in_group(services, -300, ANN)
    await moderation.hide_name(services, group, ANN.id, on=True)

    await settle(services, await won_by(services, ANN))

    assert [row.person for row in (await daily.in_group(services, -300, None))["tails"].rows] == [ANN]


async def test_an_inline_table_hides_a_name_once_its_group_is_known(services, group):
    await moderation.hide_name(services, group, ANN.id, on=True)
    opened = await open_inline(services, Inline("message"), "tails", ANN, "en", ChatEvidence("nonce"))

    await note_posted(services, GROUP, "nonce", ANN)

    assert (await services.tables.get(opened.stored.code)).seated == [Person(ANN.id, "")]


async def test_a_rematch_writes_no_new_name_into_the_result_before_it(services, group):
    finished = await won_by(services, ANN)
    await moderation.hide_name(services, group, ANN.id, on=True)

    await rematch(services, Person(ANN.id, "Buy coins"), finished.code)

    result = await services.tables.get(finished.code)
    assert result.table.rematch and result.aside.people == (ANN, BOB)


async def test_admins_can_tell_whom_they_have_barred_after_that_person_has_left(services, group):
    await count_game(services, LEAGUE, [EVE, BOB])
    await moderation.bar(services, group, EVE.id, on=True)

    await members.note_left(services, LEAGUE, EVE)

    assert (await moderation.cases(services, group))[0] == moderation.Case(EVE, True, False, False)


async def test_a_struck_person_has_no_place_or_title_and_the_others_keep_their_scores(services, group, clock):
    await count_game(services, LEAGUE, [ANN, BOB, EVE])
    before = await season(services)

    for on, rows in ((True, [(1, BOB.name, 8.3, 1), (2, EVE.name, 0, 1)]), (False, before)):
        for _ in range(2):
            assert await moderation.strike_person(services, group, ANN.id, month(), on=on) is None
            assert await season(services) == rows

    await moderation.strike_person(services, group, ANN.id, ended := month(), on=True)
    await count_game(services, LEAGUE, [ANN, BOB], game="cold")
    clock.advance(32 * DAY)
    assert await champions(services) == [BOB.name]
    assert await moderation.strike_person(services, group, ANN.id, ended, on=False) == Refusal("wrong_status")
    await count_game(services, LEAGUE, [ANN, BOB])
    assert ((await season(services))[0][1], await champions(services)) == (ANN.name, [BOB.name])


async def test_a_struck_game_counts_for_nobody_once_however_often_it_is_asked(services, group, clock):
    await count_game(services, LEAGUE, [BOB, EVE, ANN])
    without = await season(services), await all_time(services)
    code = await count_game(services, LEAGUE, [ANN, BOB, EVE, DAN])
    whole = await season(services), await all_time(services)

    for on, lists in ((True, without), (False, whole), (True, without)):
        await asyncio.gather(*(moderation.strike_game(services, group, code, on=on) for _ in range(3)))
        assert (await season(services), await all_time(services)) == lists
        [game] = await moderation.games(services, group, DAN.id)
        assert (game.code, game.is_struck, game.people) == (code, on, [ANN, BOB, EVE, DAN])

    clock.advance(32 * DAY)
    assert await moderation.strike_game(services, group, code, on=False) == Refusal("wrong_status")
    assert await champions(services) == [BOB.name]


async def test_a_strike_that_is_cut_off_anywhere_is_whole_when_asked_again(services, group, monkeypatch):
    await count_game(services, LEAGUE, [BOB, ANN])
    without = await season(services), await all_time(services)
    code, run, calls_left = await count_game(services, LEAGUE, [ANN, BOB]), services.store.run, 0

    async def dying(*arguments):
        nonlocal calls_left
        answer = await run(*arguments)
        if (calls_left := calls_left - 1) == 0:
            raise ConnectionResetError
        return answer

    monkeypatch.setattr(services.store, "run", dying)
    for tries in count(1):
        calls_left = tries
        with contextlib.suppress(ConnectionResetError):
            await moderation.strike_game(services, group, code, on=True)
            break
    monkeypatch.undo()

    assert tries > 3
    assert (await season(services), await all_time(services)) == without


async def test_striking_a_game_takes_nothing_from_somebody_who_began_afresh_since(services, group, clock):
    code = await count_game(services, LEAGUE, [ANN, BOB])
    await services.personal_data.erase(ANN)
    clock.advance(1000)
    await count_game(services, LEAGUE, [ANN, EVE])
    [game] = await moderation.games(services, group, BOB.id)

    await moderation.strike_game(services, group, code, on=True)

    assert game.people == [FORGOTTEN, BOB]
    assert await season(services) == [(1, ANN.name, 9.1, 1), (2, EVE.name, 0, 1)]


async def test_an_account_that_deletes_its_data_after_each_game_is_still_one_rival(services):
    for _ in range(3):
        await count_game(services, LEAGUE, [ANN, BOB])
        await services.personal_data.erase(BOB)

    assert await season(services) == [(1, ANN.name, 16.7, 3)]


async def test_a_strike_is_in_the_download_and_goes_with_the_deletion(services, group):
    await count_game(services, LEAGUE, [ANN, BOB])
    await moderation.strike_person(services, group, ANN.id, month(), on=True)

    assert any(
        key.endswith(":struck") for key in json.loads(await services.personal_data.export(ANN))["lists"]
    )
    await services.personal_data.erase(ANN)
    assert await keys_that_mention(services, ANN) == []


async def test_those_to_act_on_come_first_and_nobody_whom_the_group_sees_is_missing(services, group):
    zed, abe = Person(1, "zed"), Person(2, "abe")
    await count_game(services, LEAGUE, [zed, BOB, EVE])
    await open_in_group(services, GROUP, "tails", ANN)
    await tournaments.open_tournament(services, TAILS, abe, tournaments.Plan(), GROUP)
    await moderation.bar(services, group, EVE.id, on=True)

    assert [case.person for case in await moderation.cases(services, group)] == [EVE, zed, abe, ANN, BOB]
