"""Reminding somebody of the day's deal: when, and for how long."""

from collections.abc import Awaitable, Callable
from datetime import UTC, datetime, time, timedelta

from msgspec.structs import replace

from engine.table.clock import HOUR
from engine.table.facts import Millis
from features.daily import actions as daily
from features.daily.days import today
from features.daily.store.reminders import DailyReminders, Reminder
from features.events import ZoneChanged
from features.world import World
from infra.accounts.people import PersonId
from infra.clock import now_ms
from locales.moments import last_at, next_at

LOCAL_HOUR = 18
MOST_IGNORED = 3
_LATEST = 3 * HOUR
"""After its hour. One that an outage has held for longer would ring at night."""

Sending = Callable[[PersonId, bool], Awaitable[Millis | None]]
"""Writes to a person, told whether it is the last time. If it must wait, it says until when."""


async def switch(world: World, person_id: PersonId, *, on: bool) -> None:
    reminders = world[DailyReminders]
    await (reminders.turn_on(person_id) if on else reminders.turn_off(person_id))


async def is_on(world: World, person_id: PersonId) -> bool:
    return await world[DailyReminders].is_on(person_id)


async def follow_zone(world: World, changed: ZoneChanged) -> None:
    await world[DailyReminders].look_again(changed.person_id)


async def remind(world: World, code: str, send: Sending) -> Millis | None:
    """Says when to come again. The day is claimed before the send, so a crash loses one and repeats none."""
    reminders, now = world[DailyReminders], now_ms()
    if (reminder := await reminders.get(code)) is None:
        return None
    person_id = reminder.person_id
    profile = await world.profiles.get(person_id)
    zone, hour = profile.time_zone, time(LOCAL_HOUR)
    if zone is None:
        zone, hour = UTC, datetime.fromtimestamp(reminder.asked_at / 1000, UTC).time()
    due, next_due = last_at(hour, zone, now), next_at(hour, zone, now)
    if due <= reminder.asked_at or now - due > _LATEST:
        return next_due

    day = today()
    if await daily.has_begun(world, person_id, day):
        await reminders.keep(code, replace(reminder, ignored=0))
        return next_due
    if not await reminders.claim_today(person_id, now):
        return next_due
    ignored = 0 if await _was_answered(world, reminder) else reminder.ignored
    if ignored >= MOST_IGNORED:
        await reminders.turn_off(person_id)
        return None
    if profile.may_write and (try_at := await send(person_id, ignored + 1 == MOST_IGNORED)):
        await reminders.release_today(person_id)
        return try_at
    await reminders.keep(code, replace(reminder, ignored=ignored + 1, last_sent=day))
    return next_due


async def _was_answered(world: World, reminder: Reminder) -> bool:
    if (sent := reminder.last_sent) is None:
        return False
    days = (sent + timedelta(since) for since in range((today() - sent).days))
    return any([await daily.has_begun(world, reminder.person_id, day) for day in days])
