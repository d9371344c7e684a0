"""The weekly digest: asking for it, and when it is due."""

from datetime import time, timedelta, tzinfo

from engine.table.clock import DAY
from engine.table.facts import Millis
from features.status.figures import WEEK_DAYS, Figures, figures
from features.status.store import DigestRequest
from features.world import World
from infra.redis.lanes import CHATS, JobKind
from locales.moments import moment_of, next_weekday

SEND_DIGEST = JobKind("digest", CHATS)
"""The bot does it."""
CODE = "owner"
_MONDAY, _HOUR = 0, time(10)


async def switch(world: World, *, on: bool) -> None:
    if on:
        await world[DigestRequest].make()
        await world.jobs.schedule(SEND_DIGEST, CODE)
    else:
        await world[DigestRequest].withdraw()


async def asked_at(world: World) -> Millis | None:
    """None while none is wanted."""
    return await world[DigestRequest].made_at()


def due_around(now: Millis, zone: tzinfo) -> tuple[Millis, Millis]:
    """When the latest was due, and when the next is."""
    monday = next_weekday(_MONDAY, _HOUR, zone, now)
    return moment_of(monday - timedelta(WEEK_DAYS), _HOUR, zone), moment_of(monday, _HOUR, zone)


async def weeks_before(world: World, due: Millis) -> tuple[Figures, Figures]:
    """The last seven whole days, and the seven before them."""
    last_day = due // DAY - 1
    return await figures(world, last_day, WEEK_DAYS), await figures(world, last_day - WEEK_DAYS, WEEK_DAYS)
