"""The deal of the day: whose it is, and for which day it counts."""

import json

from engine.games import GAMES
from engine.table.clock import DAY
from engine.table.commands import Refusal
from features.daily import actions as daily
from features.daily.days import today
from features.daily.store.scores import DailyScores
from features.privacy import actions as privacy
from features.tables.actions import look_at
from infra.accounts.people import Person
from tests.features.cast import ANN, BOB, EVE
from tests.support.games import keys_that_mention, play_to_the_end, settle

COLD = GAMES["cold"]


async def begun(services, person):
    return (await daily.play(services, COLD, person)).stored


async def finish(services, stored):
    await settle(services, stored := await play_to_the_end(services, stored))
    return stored


async def test_a_game_counts_for_the_day_of_its_deal_and_a_streak_ends_with_two_days_missed(services, clock):
    first, day = await begun(services, ANN), today()
    clock.advance(DAY)
    await finish(services, first)
    standing = await daily.standing(services, COLD, ANN.id)
    assert (await daily.standing(services, COLD, ANN.id, day)).own.place == 1
    assert (standing.status, standing.streak, standing.finishers) == ("new", 1, 0)

    await finish(services, await begun(services, ANN))

    assert (await daily.standing(services, COLD, ANN.id)).streak == 2
    clock.advance(3 * DAY)
    assert (await daily.standing(services, COLD, ANN.id)).streak == 0


async def test_anothers_table_opens_next_day_except_to_whoever_is_still_playing_that_deal(services, clock):
    code = (await finish(services, await begun(services, ANN))).code
    await begun(services, BOB)

    async def refused():
        return [
            each for each in (ANN, BOB, EVE) if isinstance(await look_at(services, each.id, code), Refusal)
        ]

    assert await refused() == [BOB, EVE]
    clock.advance(DAY)
    assert await refused() == [BOB]


async def test_a_days_score_is_in_the_download_and_its_deletion_gives_no_second_try(services):
    score = (await finish(services, await begun(services, ANN))).table.result.scores[0]
    assert json.loads(await privacy.download(services, ANN))["daily"]["cold"] == {str(today()): score}

    await privacy.erase(services, ANN, "en")

    assert await daily.play(services, COLD, ANN) == Refusal("wrong_status", "daily_played")
    assert await keys_that_mention(services, ANN) == []


async def test_a_groups_day_has_the_best_ten_and_the_readers_own_place(services):
    key = services[DailyScores]._scores_key("cold", daily.today())
    for number, score in enumerate([90, 90, *range(80, 70, -1)], 1):
        await services.store.redis.zadd(key, {number: score})
        await services.store.redis.pexpire(key, DAY)
        day = (await daily.in_group(services, -5, Person(number, f"P{number}")))["cold"]

    assert ([row.place for row in day.rows], day.finishers) == ([1, 1, *range(3, 11), 12], 12)
    assert day.rows[-1].person == Person(12, "P12")
