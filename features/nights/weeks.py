"""The job that takes a night from week to week. Every step can be taken twice, so it may die at any line."""

from msgspec.structs import replace

from engine.games import GAMES
from engine.table.clock import DAY, HOUR
from engine.table.commands import Refusal
from engine.table.facts import Millis
from engine.tournament.state import Tournament
from features.events import GroupZoneChanged
from features.nights.jobs import HOLD_NIGHT, TELL_NIGHT_ENDED
from features.nights.night import MOST_EMPTY, LocalNight, Night
from features.nights.store import Nights
from features.tournaments import actions as tournaments
from features.tournaments.director import advance
from features.tournaments.messages import post_in_group
from features.tournaments.stored_tournament import StoredTournament
from features.world import World
from infra.clock import now_ms
from infra.redis.jobs import Job

_FAIR_SIGN_UP = HOUR
"""A night whose sign-up was open for less is not held against the group."""


async def hold(world: World, job: Job) -> Millis | None:
    async with world[Nights].turn(league := int(job.code)):
        return await catch_up(world, league)


async def follow_zone(world: World, changed: GroupZoneChanged) -> None:
    if await world[Nights].get(league := await world.groups.league_of(changed.chat_id)):
        await world.jobs.schedule(HOLD_NIGHT, str(league))


async def catch_up(world: World, league: int) -> Millis | None:
    """Do all that is due, and say when more will be."""
    while (local := await world[Nights].get(league)) is not None:
        step = await _step(world, local)
        if isinstance(step, int):
            return step
        await world[Nights].swap(league, local.night, step)
    return None


async def _step(world: World, local: LocalNight) -> Night | Millis | None:
    """Gives what the night becomes, or when to look at it again. None ends it."""
    night, now = local.night, now_ms()
    if isinstance(stored := await tournaments.look_at(world, night.code), Refusal):
        return await _open_when_due(world, local, now)
    if stored.state.status == "open" and night.planned_at != local.starts_at:
        # A time that another zone has put in the past is refused, and this week's stands.
        moved = tournaments.Changes(starts_at=local.starts_at)
        await tournaments.configure(world, None, night.code, moved, as_admin=True)
        return replace(night, planned_at=local.starts_at)
    if stored.state.status == "open" and isinstance(
        woken := await advance(world, night.code), StoredTournament
    ):
        stored = woken
    if stored.state.status == "open":
        await post_in_group(world, night.code, await world.groups.where_now(night.group))
        return stored.state.starts_at or now + DAY
    if (empty := _empty_after(night, stored.state)) >= MOST_EMPTY:
        await world.jobs.schedule(TELL_NIGHT_ENDED, night.code, night.group.key)
        return None
    skipped = night.day if stored.state.closed_because == "skipped" else None
    return replace(local.following(now), empty=empty, skipped=skipped)


async def _open_when_due(world: World, local: LocalNight, now: Millis) -> Night | Millis:
    night = local.night
    if now < local.opens_at:
        return local.opens_at
    if now >= local.starts_at:
        return local.following(now)
    if night.planned_at != local.starts_at:
        return replace(night, planned_at=local.starts_at)
    plan = tournaments.Plan(night.rule_set, night.rounds, starts_at=local.starts_at)
    group = await world.groups.where_now(night.group)
    opened = await tournaments.open_weekly(world, night.code, GAMES[night.game], plan, group)
    is_open = isinstance(opened, StoredTournament) or opened.code == "table_exists"
    return night if is_open else local.following(now)


def _empty_after(night: Night, state: Tournament) -> int:
    if state.drawn or state.entered:
        return 0
    had_time = (state.starts_at or 0) - state.opened_at >= _FAIR_SIGN_UP
    return night.empty + (state.closed_because == "too_few" and had_time)
