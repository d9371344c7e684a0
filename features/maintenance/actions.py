"""Turning maintenance on and off, and keeping the owner from forgetting it."""

from typing import Literal

import structlog
from msgspec import Struct

from engine.table.clock import HOUR
from engine.table.facts import Millis
from features.maintenance.running import Running, running
from features.world import World
from infra.maintenance import LONGEST
from infra.monitoring.errors import reporting
from infra.redis.lanes import SLOW, JobKind

log = structlog.get_logger(__name__)

News = Literal["quiet", "restarted", "forgotten"]
TELL_OWNER = JobKind("maintenance", SLOW)
"""Its subject is the `News`. The bot does it."""
CODE = "owner"
FORGOTTEN_AFTER = HOUR


class State(Struct, frozen=True):
    since: Millis | None
    """None while maintenance is off."""
    running: Running

    @property
    def until(self) -> Millis | None:
        return None if self.since is None else self.since + LONGEST


async def state(world: World) -> State:
    return State(await world.maintenance.since(), await running(world))


async def switch(world: World, *, on: bool) -> State:
    if not on:
        await world.maintenance.turn_off()
        return await state(world)
    await world.maintenance.turn_on()
    await world.jobs.schedule(TELL_OWNER, CODE, "forgotten", wait=FORGOTTEN_AFTER)
    if not (now := await state(world)).running.is_quiet:
        await world.jobs.schedule(TELL_OWNER, CODE, "quiet")
    return now


async def note_start(world: World) -> None:
    """It stays on, since this start may follow a crash, or be the first of several."""
    with reporting("Maintenance was not looked up"):
        if await world.maintenance.since() is not None:
            log.warning("Maintenance is on, so no new game begins. End it with: firefrost maintenance off")
            await world.jobs.schedule(TELL_OWNER, CODE, "restarted")
