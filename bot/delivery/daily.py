"""The job that reminds one person of the day's deal."""

import contextlib
from functools import partial

from actions import daily, daily_reminder
from actions.accounts import note_blocked
from bot.context import Context
from bot.daily import reminder_post
from bot.delivery.outbox import ChatGone, NotYet, Undelivered
from engine.games import GAMES
from engine.table.facts import Millis
from infra.accounts.people import PersonId
from infra.chat.places import Private
from infra.redis.jobs import Job


async def remind_of_deal(context: Context, job: Job) -> Millis | None:
    return await daily_reminder.remind(context.world, job.code, partial(_send, context))


async def _send(context: Context, person_id: PersonId, is_last: bool) -> Millis | None:
    world, chat = context.world, Private(person_id)
    streak = max([(await daily.standing(world, game, person_id)).streak for game in GAMES.values()])
    post = reminder_post(streak, await context.words_in(chat), is_last=is_last)
    # One that failed may still have arrived, so it is not tried again.
    with contextlib.suppress(Undelivered):
        try:
            await context.outbox.send(chat, post)
        except NotYet as wait:
            return wait.until
        except ChatGone:
            await note_blocked(world, person_id)
            await daily_reminder.switch(world, person_id, on=False)
    return None
