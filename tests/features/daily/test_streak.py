"""A streak follows a person's own days, and forgives one in a week."""

from datetime import date, timedelta
from random import Random

import pytest

from engine.table.clock import DAY, HOUR
from features.daily import actions as daily
from features.daily.days import today
from features.daily.store.scores import _FIRST_DAY, DailyScores
from features.daily.streak import streak_of
from tests.features.cast import ANN
from tests.features.daily.test_the_deal import COLD, begun, finish
from tests.support.games import settle

TODAY = date(2027, 1, 31)


async def streak(services):
    return (await daily.standing(services, COLD, ANN.id)).streak


@pytest.mark.parametrize(
    ("days", "length"),
    [
        (".", 0),
        ("xxx.", 3),
        ("xxx..", 3),
        ("xxx...", 0),
        ("xxx.x", 4),
        ("xxx..x", 1),
        ("xx.xxxxxx.x", 9),
        ("xx.xxxxx.x", 6),
    ],
)
def test_a_streak_survives_one_missed_day_in_a_week(days, length):
    """The last of `days` is today."""
    played = {TODAY - timedelta(ago) for ago, mark in enumerate(reversed(days)) if mark == "x"}

    assert streak_of(played, TODAY) == length


def test_no_streak_is_shorter_in_any_zone_than_its_days_in_a_row_were_in_utc():
    rng = Random(25)
    for _ in range(500):
        played = {TODAY - timedelta(ago) for ago in range(20) if rng.random() < 0.8}
        last = TODAY - timedelta(TODAY not in played)
        in_a_row = next(days for days in range(21) if last - timedelta(days) not in played)

        assert all(streak_of(played, TODAY + timedelta(ahead)) >= in_a_row for ahead in (-1, 0, 1))


async def test_at_utc_minus_8_three_oclock_and_five_on_the_next_day_are_a_streak_of_two(services, clock):
    await services.profiles.change(ANN.id, zone="Etc/GMT+8")
    clock.advance(11 * HOUR)
    first = await finish(services, await begun(services, ANN))
    clock.advance(DAY + 2 * HOUR)
    second = await finish(services, await begun(services, ANN))

    assert (second.origin.day - first.origin.day).days == 2
    assert await streak(services) == 2
    # No day was missed, so one still may be.
    clock.advance(2 * DAY)
    assert await streak(services) == 2


async def test_a_game_that_is_counted_again_in_another_zone_is_one_day(services):
    stored = await finish(services, await begun(services, ANN))
    await services.profiles.change(ANN.id, zone="Pacific/Kiritimati")

    await settle(services, stored)

    assert await streak(services) == 1


@pytest.mark.parametrize("zone", [None, "Pacific/Pago_Pago", "Pacific/Kiritimati"])
async def test_a_streak_that_was_stored_by_days_in_utc_goes_on(services, zone):
    for ago in (1, 2, 3):
        key = services[DailyScores]._days_key("cold", ANN.id)
        await services.store.redis.setbit(key, (today() - _FIRST_DAY).days - ago, 1)
    await services.profiles.change(ANN.id, zone=zone)
    assert await streak(services) == 3

    await finish(services, await begun(services, ANN))

    assert await streak(services) == 4
