"""The jobs that write to the owner: the weekly digest, and news of maintenance."""

from functools import partial

from bot.context import Context
from bot.messages.telling import Mark, tell
from bot.status.posts import digest_post, maintenance_post, zone_of
from engine.table.clock import DAY, MINUTE, SECOND, WEEK
from engine.table.facts import Millis
from features.maintenance import actions as maintenance
from features.status import digest
from infra.clock import now_ms
from infra.redis.jobs import Job

LOOK_AGAIN = 20 * SECOND
"""At the games that maintenance waits for."""
_ONE_RESTART = 2 * MINUTE
"""Every process says that it has started."""


async def send_digest(context: Context, job: Job) -> Millis | None:
    """After an outage the latest one goes late, and any before it are passed over."""
    if (asked_at := await digest.asked_at(context.world)) is None:
        return None
    if (owner := context.owner) is None:
        return now_ms() + DAY
    due, next_due = digest.due_around(now_ms(), await zone_of(context, owner))
    if due <= asked_at:
        return next_due
    send = partial(context.outbox.send, post=await digest_post(context, owner, due))
    # By the week, in which Mondays lie well inside, so that a change of zone sends no second one.
    once = Mark(context, job.code, f"digest:{due // WEEK}", 2 * WEEK)
    return await tell(context, owner, send, once, was_asked=True) or next_due


async def tell_of_maintenance(context: Context, job: Job) -> Millis | None:
    news, state = job.subject, await maintenance.state(context.world)
    if (owner := context.owner) is None or state.since is None:
        return None
    if news == "quiet" and not state.running.is_quiet:
        return now_ms() + round(LOOK_AGAIN * context.time_scale)
    if news == "forgotten" and now_ms() < (due := state.since + maintenance.FORGOTTEN_AFTER):
        return due
    send = partial(context.outbox.send, post=await maintenance_post(context, owner, news, state))
    lifetime = round(_ONE_RESTART * context.time_scale) if news == "restarted" else DAY
    once = Mark(context, job.code, f"maintenance:{news}:{state.since}", lifetime)
    return await tell(context, owner, send, once, was_asked=True)
