"""The job that reminds one person of the day's deal."""

from functools import partial

from bot.context import Context
from bot.daily.posts import reminder_post
from bot.messages.telling import tell
from engine.games import GAMES
from engine.table.facts import Millis
from features.daily import actions as daily
from features.daily import reminder
from infra.accounts.people import PersonId
from infra.chat.places import Private
from infra.redis.jobs import Job


async def remind_of_deal(context: Context, job: Job) -> Millis | None:
    return await reminder.remind(context.world, job.code, partial(_send, context))


async def _send(context: Context, person_id: PersonId, is_last: bool) -> Millis | None:
    world, chat = context.world, Private(person_id)
    streak = max([(await daily.standing(world, game, person_id)).streak for game in GAMES.values()])
    post = reminder_post(streak, await context.words_in(chat), is_last=is_last)
    try_at = await tell(context, chat, partial(context.outbox.send, post=post))
    if not (await context.profiles.get(person_id)).may_write:
        await reminder.switch(world, person_id, on=False)
    return try_at
