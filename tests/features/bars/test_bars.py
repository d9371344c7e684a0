"""A bar, from a group or from the whole bot, and its lifting."""

import json
from datetime import time

import msgspec
import pytest

from engine.games import GAMES
from engine.table.commands import AddComputer, Join, Play, Refusal, Start, Stop, TakeOver
from engine.table.facts import Opened
from features.bars.actions import (
    FROM_THE_BOT,
    FROM_THE_GROUP,
    REPEAT_BAR,
    bar,
    barred_from_bot,
    barred_in,
    lift,
    repeat_bar,
)
from features.bars.store import WHOLE_BOT, Bars
from features.daily import actions as daily
from features.groups.actions import follow_to_supergroup, waiting_for
from features.groups.evidence import ChatEvidence
from features.groups.inline import note_posted
from features.nights import actions as nights
from features.tables import actions as tables
from features.tables.latecomers import ask_to_be_called
from features.tables.opening import open_by_link, open_in_group, open_in_private, open_inline
from features.tables.queue import find_players
from features.tables.rematch import rematch
from features.tournaments import actions as tournaments
from infra.accounts.people import Person
from infra.chat.boards import Placement
from infra.chat.places import Group, Inline
from infra.config import lifetimes
from infra.redis.jobs import Job
from infra.table_store.origin import FromGroup
from infra.table_store.tables import Accepted
from tests.features.cast import ANN, BOB, DAN, EVE, GROUP, LEAGUE, won_by
from tests.support.games import do, keys_that_mention, play_to_the_end, settle, started

TAILS = GAMES["tails"]
FAY = Person(7_000_000_005, "Fayette")
EITHER_BAR = pytest.mark.parametrize(("chat_id", "refusal"), [(None, FROM_THE_BOT), (LEAGUE, FROM_THE_GROUP)])


def a_move(stored, person):
    table = stored.table
    return Play(table.turn, msgspec.to_builtins(table.game.legal(table.state, stored.seat_of(person.id))[0]))


@pytest.mark.parametrize(
    "way",
    [
        lambda world: open_by_link(world, TAILS, BOB),
        lambda world: open_in_private(world, "tails", BOB, play_now=True),
        lambda world: open_in_group(world, GROUP, "tails", BOB),
        lambda world: open_inline(world, Inline("message"), "tails", BOB, "en"),
        lambda world: find_players(world, TAILS, BOB),
        lambda world: daily.play(world, TAILS, BOB),
        lambda world: tournaments.open_tournament(world, TAILS, BOB, tournaments.Plan()),
    ],
)
async def test_a_bar_from_the_bot_closes_each_way_to_a_game_until_it_is_lifted(services, way):
    await bar(services, BOB.id)
    assert await way(services) == FROM_THE_BOT

    await lift(services, BOB.id)
    assert not isinstance(await way(services), Refusal)


async def test_a_groups_bar_holds_there_alone_and_outlasts_its_upgrade(services):
    await bar(services, BOB.id, LEAGUE)
    await follow_to_supergroup(services, LEAGUE, -200)
    await lift(services, BOB.id)

    assert (await barred_in(services, -200), await barred_from_bot(services)) == ([BOB.id], [])
    assert await open_in_group(services, Group(-200), "tails", BOB) == FROM_THE_GROUP
    assert isinstance(await open_in_group(services, Group(-1001), "tails", BOB), Accepted)
    assert isinstance(await open_by_link(services, TAILS, BOB), Accepted)

    await lift(services, BOB.id, -200)
    assert await barred_in(services, LEAGUE) == []
    assert isinstance(await open_in_group(services, Group(-200), "tails", BOB), Accepted)


@EITHER_BAR
async def test_a_lobby_loses_a_barred_host_and_takes_them_back_once_it_is_lifted(services, chat_id, refusal):
    code = (await open_in_group(services, GROUP, "tails", BOB)).stored.code
    await do(services, code, ANN, Join())

    await bar(services, BOB.id, chat_id)
    stored = await services.tables.get(code)
    assert (stored.seated, stored.table.host) == ([ANN], stored.member_of(ANN.id))
    assert await tables.act(services, BOB, code, Join()) == refusal

    await lift(services, BOB.id, chat_id)
    assert (await do(services, code, BOB, Join())).seated == [ANN, BOB]


@EITHER_BAR
async def test_a_computer_plays_on_for_them_and_nothing_takes_the_seat_back(services, chat_id, refusal):
    stored = await started(services, [ANN, BOB], origin=FromGroup(LEAGUE))
    code, seat = stored.code, stored.seat_of(BOB.id)

    await bar(services, BOB.id, chat_id)
    for request in (Join(), a_move(stored, BOB), Stop()):
        assert await tables.act(services, BOB, code, request) == refusal
    assert await tables.react(services, BOB, code, "laugh") == refusal
    assert await tables.say(services, BOB, code, TAILS.phrases[0]) == refusal
    table = (await services.tables.get(code)).table
    assert (table.status, table.pause, table.players[seat].away) == ("playing", None, True)

    await lift(services, BOB.id, chat_id)
    assert not (await do(services, code, BOB, a_move(stored, BOB))).table.players[seat].away


async def test_a_groups_bar_leaves_their_other_games_alone(services):
    stored = await started(services, [ANN, BOB])

    await bar(services, BOB.id, LEAGUE)

    assert (await services.tables.get(stored.code)).table.version == stored.table.version


async def test_a_move_asks_no_gate(services):
    stored, asked = await started(services, [ANN, BOB]), []

    async def gate(person_id, _):
        asked.append(person_id)

    services.tables.gates.append(gate)
    await tables.act(services, ANN, stored.code, a_move(stored, ANN))
    await tables.act(services, EVE, stored.code, Join())

    assert set(asked) == {EVE.id}


@EITHER_BAR
async def test_a_barred_latecomer_gets_no_seat_and_no_call(services, chat_id, refusal):
    commands = [Join(), AddComputer(), Start()]
    stored = (await services.tables.open(Opened("tails", {}), ANN, commands, origin=FromGroup(LEAGUE))).stored
    await services.boards.show(stored.code, Placement(GROUP))
    await ask_to_be_called(services, GROUP, BOB, stored.code)
    assert await waiting_for(services, GROUP, "next") == [BOB]

    await bar(services, BOB.id, chat_id)

    assert (await services.tables.get(stored.code)).waiting == []
    assert await waiting_for(services, GROUP, "next") == []
    assert await ask_to_be_called(services, GROUP, BOB, stored.code) == refusal
    assert await tables.act(services, BOB, stored.code, TakeOver(1 - stored.seat_of(ANN.id))) == refusal


@EITHER_BAR
async def test_a_rematch_keeps_them_no_seat(services, chat_id, refusal):
    over = await won_by(services, ANN, (ANN, BOB, EVE))
    await bar(services, BOB.id, chat_id)

    assert await rematch(services, BOB, over.code) == refusal
    await rematch(services, ANN, over.code)

    lobby = await services.tables.get(over.aside.rematch_code)
    assert lobby.table.kept_looks == {over.table.players[over.seat_of(EVE.id)].look}


async def test_an_inline_table_puts_them_out_once_its_group_is_known(services):
    await bar(services, BOB.id, LEAGUE)
    message, evidence = Inline("message"), ChatEvidence("nonce")
    code = (await open_inline(services, message, "tails", BOB, "en", evidence)).stored.code
    await do(services, code, ANN, Join())

    await note_posted(services, GROUP, "nonce", BOB)

    assert (await services.tables.get(code)).seated == [ANN]
    assert await open_inline(services, message, "tails", BOB, "en", evidence) == FROM_THE_GROUP


async def test_a_seat_that_was_taken_as_the_bar_came_is_lost_a_moment_later(services):
    code = (await open_by_link(services, TAILS, BOB)).stored.code
    job = Job(REPEAT_BAR.name, "", f"{BOB.id}:", 0, 0)
    await repeat_bar(services, job)
    assert (await services.tables.get(code)).seated == [BOB]

    await services[Bars].add(BOB.id, WHOLE_BOT)
    await repeat_bar(services, job)

    assert (await services.tables.get(code)).seated == []


@EITHER_BAR
async def test_a_tournament_passes_to_another_host_and_is_dealt_without_them(services, chat_id, refusal):
    code = (await tournaments.open_tournament(services, TAILS, BOB, tournaments.Plan(), GROUP)).code
    for person in (ANN, EVE, DAN, FAY):
        await tournaments.join(services, person, code)

    await bar(services, BOB.id, chat_id)
    assert await tournaments.join(services, BOB, code) == refusal
    assert await tournaments.start(services, BOB, code) == refusal
    stored = await tournaments.start(services, ANN, code)
    assert (stored.state.dealt, stored.table_of(BOB.id)) == (1, None)

    await lift(services, BOB.id, chat_id)
    assert (await tournaments.join(services, BOB, code)).is_entered(BOB.id)


async def test_a_round_is_dealt_to_the_others_before_the_news_of_a_bar_has_come(services):
    code = (await tournaments.open_tournament(services, TAILS, ANN, tournaments.Plan())).code
    for person in (BOB, EVE, DAN):
        await tournaments.join(services, person, code)
    await services[Bars].add(BOB.id, WHOLE_BOT)

    [table] = (await tournaments.start(services, ANN, code)).table_codes

    assert set((await services.tables.get(table)).seated) == {ANN, EVE, DAN}


@EITHER_BAR
async def test_a_barred_admin_sets_no_weekly_night(services, chat_id, refusal):
    services.telegram.admins.add(BOB.id)
    friday = nights.NightPlan(4, time(19), "Europe/Kyiv")
    await bar(services, BOB.id, chat_id)
    assert await nights.plan(services, GROUP, BOB, friday) == refusal

    await lift(services, BOB.id, chat_id)
    assert await nights.plan(services, GROUP, BOB, friday) is None


async def test_their_deal_of_the_day_does_not_show_in_the_group(services):
    async def finishers():
        return (await daily.in_group(services, LEAGUE, BOB))["tails"].finishers

    await settle(services, await play_to_the_end(services, (await daily.play(services, TAILS, BOB)).stored))
    assert await finishers() == 1
    await bar(services, BOB.id, LEAGUE)
    assert await finishers() == 0
    await lift(services, BOB.id, LEAGUE)
    assert await finishers() == 1


async def test_their_download_has_the_bars_and_deleting_leaves_those_alone(services):
    await started(services, [ANN, BOB])
    await bar(services, BOB.id)
    await bar(services, BOB.id, LEAGUE)

    download = json.loads(await services.personal_data.export(BOB))
    assert download["bars"] == {"whole_bot": True, "groups": [LEAGUE]}
    assert await services.personal_data.erase(BOB) is None

    assert await open_by_link(services, TAILS, BOB) == FROM_THE_BOT
    # The job that repeats a bar is done within seconds.
    assert [key for key in await keys_that_mention(services, BOB) if not key.endswith(":jobs")] == [":bars"]


async def test_anybodys_game_renews_every_bar(services):
    await bar(services, BOB.id, LEAGUE)
    await services.store.keys_in_use.renew()
    key = services.store.keys.named("bars")
    await services.store.redis.pexpire(key, 60_000)

    await open_by_link(services, TAILS, ANN)
    await services.store.keys_in_use.renew()

    assert await services.store.redis.pttl(key) > lifetimes.PROFILE - 60_000
