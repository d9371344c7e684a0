"""Setting a group's weekly night, moving it, skipping it once, and ending it."""

from collections.abc import Awaitable, Callable
from datetime import date, time
from functools import partial
from zoneinfo import ZoneInfo

from msgspec import Struct
from msgspec.structs import replace

from engine.game import AnyGame, RuleSet
from engine.games import GAMES
from engine.table.commands import Refusal
from engine.table.facts import Millis
from engine.table.lobby import options_under
from engine.tournament.state import DEFAULT_ROUNDS
from features.bars.actions import bar_on
from features.groups.actions import change_settings
from features.groups.topics import runs_group
from features.nights.jobs import HOLD_NIGHT
from features.nights.night import LocalNight, Night
from features.nights.store import Nights
from features.nights.weeks import catch_up
from features.tournaments import actions as tournaments
from features.world import World
from infra.accounts.people import Person
from infra.chat.places import Group
from infra.clock import now_ms
from infra.redis.keys import new_code
from locales.moments import next_weekday, zone_called

NO_NIGHT = Refusal("wrong_status", "no_night")
NO_ZONE = Refusal("bad_time", "night_zone")
NOT_ADMIN = Refusal("admins_only", "night")


class NightPlan(Struct, frozen=True):
    """What is not given stays as it is. A new night needs its day and its time."""

    weekday: int | None = None
    """Monday is 0."""
    on_the_clock: time | None = None
    zone: str | None = None
    game: AnyGame | None = None
    rule_set: RuleSet | None = None
    rounds: int | None = None


class NextNight(Struct, frozen=True):
    local: LocalNight
    starts_at: Millis | None
    """An admin may have given this week's another time, or none."""
    is_open: bool
    """Its sign-up is."""


async def next_night(world: World, group: Group) -> NextNight | None:
    league = await world.groups.league_of(group.chat_id)
    async with world[Nights].turn(league):
        await catch_up(world, league)
        if (local := await world[Nights].get(league)) is None:
            return None
    if isinstance(stored := await tournaments.look_at(world, local.night.code), Refusal):
        return NextNight(local, local.starts_at, is_open=False)
    return NextNight(local, stored.state.starts_at, is_open=True)


async def plan(
    world: World, group: Group, admin: Person | None, wanted: NightPlan, *, as_admin: bool = False
) -> Refusal | None:
    """Set it or change it. A sign-up that is open follows, with all who have entered."""
    return await _change(world, group, admin, as_admin, partial(_planned, world, group, admin, wanted))


async def skip(world: World, group: Group, admin: Person, day: date) -> Refusal | None:
    """The day is named, so that a second tap or an old key skips no other."""

    async def skipped(local: LocalNight | None) -> Night | Refusal:
        if local is None:
            return NO_NIGHT
        if local.night.day != day:
            return local.night if local.night.skipped == day else Refusal("wrong_status", "other_night")
        await tournaments.call_off(world, local.night.code, "skipped")
        return replace(local.following(now_ms()), skipped=day)

    return await _change(world, group, admin, False, skipped)


async def bring_back(world: World, group: Group, admin: Person) -> Refusal | None:
    async def unskipped(local: LocalNight | None) -> Night | Refusal:
        if barred := await bar_on(world, admin.id, group.chat_id):
            return barred
        if local is None:
            return NO_NIGHT
        if (day := local.skipped_ahead(now_ms())) is None:
            return Refusal("wrong_status", "other_night")
        return replace(local.night, day=day, skipped=None)

    return await _change(world, group, admin, False, unskipped)


async def end(world: World, group: Group, admin: Person) -> Refusal | None:
    """An open sign-up closes with it. A tournament that has begun is played out."""

    async def ended(local: LocalNight | None) -> None:
        if local is not None:
            await tournaments.call_off(world, local.night.code, "stopped")

    return await _change(world, group, admin, False, ended)


async def _change(
    world: World,
    group: Group,
    admin: Person | None,
    as_admin: bool,
    step: Callable[[LocalNight | None], Awaitable[Night | Refusal | None]],
) -> Refusal | None:
    if not await runs_group(world, group, admin, as_admin):
        return NOT_ADMIN
    nights, league = world[Nights], await world.groups.league_of(group.chat_id)
    async with nights.turn(league):
        while True:
            await catch_up(world, league)
            local = await nights.get(league)
            if isinstance(after := await step(local), Refusal):
                return after
            if await nights.swap(league, local.night if local else None, after):
                await world.jobs.schedule(HOLD_NIGHT, str(league))
                await catch_up(world, league)
                return None


async def _planned(
    world: World, group: Group, admin: Person | None, wanted: NightPlan, local: LocalNight | None
) -> Night | Refusal:
    if admin is not None and (barred := await bar_on(world, admin.id, group.chat_id)):
        return barred
    night, settings, now = (
        local.night if local else None,
        await world.groups.settings.get(group.chat_id),
        now_ms(),
    )
    weekday = night.day.weekday() if night and wanted.weekday is None else wanted.weekday
    on_the_clock = wanted.on_the_clock or (night.on_the_clock if night else None)
    if weekday is None or on_the_clock is None:
        return Refusal("bad_time", "night_day" if weekday is None else "night_time")
    own_zone = (await world.profiles.get(admin.id)).zone if admin else None
    if (zone := wanted.zone or (local.zone if local else settings.zone or own_zone)) is None:
        return NO_ZONE
    game = (
        wanted.game or GAMES.get((night.game if night else settings.game) or "") or next(iter(GAMES.values()))
    )
    rule_set = wanted.rule_set or (night.rule_set if night and night.game == game.id else None)
    if isinstance(refusal := options_under(game, rule_set, {}), Refusal):
        return refusal

    groups_zone = settings.zone
    if groups_zone is None and isinstance(zone_called(zone), ZoneInfo):
        await change_settings(world, group, admin, as_admin=True, zone=(groups_zone := zone))
    day = next_weekday(weekday, on_the_clock, zone_called(zone), now)
    if night is None:
        night = Night(group, day, on_the_clock, new_code(), game.id, DEFAULT_ROUNDS)
    elif weekday != night.day.weekday() or on_the_clock != night.on_the_clock or wanted.zone:
        is_skipped = day == night.skipped
        night = replace(night, day=night.day if is_skipped else day, skipped=day if is_skipped else None)
    this_week = tournaments.Changes(wanted.game, wanted.rule_set, wanted.rounds)
    await tournaments.configure(world, None, night.code, this_week, as_admin=True)
    return replace(
        night,
        group=group,
        on_the_clock=on_the_clock,
        zone=None if zone == groups_zone else zone,
        game=game.id,
        rule_set=rule_set,
        rounds=wanted.rounds or night.rounds,
        empty=0,
    )
