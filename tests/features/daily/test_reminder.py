"""When somebody is reminded of the day's deal."""

from datetime import datetime
from unittest.mock import AsyncMock
from zoneinfo import ZoneInfo

from engine.games import GAMES
from engine.table.clock import DAY, HOUR
from features.daily import actions as daily
from features.daily import reminder
from features.daily.store.reminders import DailyReminders
from features.people import actions as people
from infra.redis.keys import partition_of
from tests.features.cast import ANN


async def test_a_reminder_comes_once_a_day_unless_one_has_played_and_stops_when_ignored(services, clock):
    await people.change_profile(services, ANN.id, may_write=True, utc_offset_minutes=120)
    await reminder.switch(services, ANN.id, on=True)
    code = await services.store.text(services.store.keys.named("person", ANN.id, "reminder"))
    first = clock() // DAY * DAY + DAY + 16 * HOUR

    async def sent_at(moment, *, plays=False):
        """For each that is sent, whether it is the last."""
        clock.set(moment)
        # Redis would have dropped the day's claim by its own clock.
        await services[DailyReminders].release_today(ANN.id)
        if plays:
            await daily.play(services, GAMES["cold"], ANN)
        send = AsyncMock(return_value=None)
        for _ in range(2):
            await reminder.remind(services, code, send)
        return [call.args[1] for call in send.await_args_list]

    assert [await sent_at(first + hours * HOUR) for hours in (-1, 4, 24, 48)] == [[], [], [False], [False]]
    assert await sent_at(first + 3 * DAY, plays=True) == []
    assert [await sent_at(first + days * DAY) for days in range(4, 8)] == [[False], [False], [True], []]
    assert not await reminder.is_on(services, ANN.id)


async def test_it_comes_at_six_in_kyiv_on_both_sides_of_the_change_of_the_clocks(services, clock):
    kyiv = ZoneInfo("Europe/Kyiv")
    clock.set(round(datetime(2027, 3, 27, 12, tzinfo=kyiv).timestamp() * 1000))
    await people.change_profile(services, ANN.id, may_write=True, utc_offset_minutes=120, zone=kyiv.key)
    await reminder.switch(services, ANN.id, on=True)
    code = await services.store.text(services.store.keys.named("person", ANN.id, "reminder"))
    sent = []

    async def send(*_):
        sent.append(datetime.fromtimestamp(clock() / 1000, kyiv).strftime("%d %H:%M %z"))

    for _ in range(3):
        clock.set(await reminder.remind(services, code, send))
        await services[DailyReminders].release_today(ANN.id)

    assert sent == ["27 18:00 +0200", "28 18:00 +0300"]


async def test_a_new_zone_has_its_hour_found_anew(services, clock):
    await reminder.switch(services, ANN.id, on=True)
    code = await services.store.text(services.store.keys.named("person", ANN.id, "reminder"))
    redis, jobs = services.store.redis, services.store.keys.of_partition("jobs", partition_of(code))
    [job] = await redis.zrange(jobs, 0, -1)
    await redis.zadd(jobs, {job: clock() + DAY})

    await people.change_profile(services, ANN.id, zone="Europe/Kyiv")

    assert await redis.zscore(jobs, job) <= clock()
