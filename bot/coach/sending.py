"""The job that brings a review to the chat of whoever asked for it."""

from functools import partial

from bot import menus
from bot.buttons import button
from bot.coach.posts import ReviewTap, review_post
from bot.context import Context
from bot.messages.telling import tell
from bot.text import Post, escaped
from engine.table.clock import SECOND
from engine.table.commands import Refusal
from engine.table.facts import Millis
from features.coach.actions import BeingMade, Reviewed, ask_for_review
from infra.accounts.people import FORGOTTEN
from infra.chat.places import Private
from infra.clock import now_ms
from infra.redis.jobs import Job
from locales.telling import refusal_text
from locales.words import Words

_LONGEST_PAUSE = 10 * SECOND
"""Between two looks at a review that is being made."""


def answer_post(context: Context, code: str, answer: Reviewed | Refusal, words: Words) -> Post:
    if isinstance(answer, Reviewed):
        return review_post(answer, context.links, words)
    why = refusal_text(answer, "", words)
    if answer.code in ("unavailable", "rate_limited"):
        return Post(escaped(why), [[button(words("chat-review"), ReviewTap(code=code))]])
    return menus.notice(why)


async def tell_review(context: Context, job: Job) -> Millis | None:
    seat, _, topic = job.subject.partition(":")
    stored = await context.tables.get(job.code)
    if stored is None or (person := stored.person_at(int(seat))) is None or person == FORGOTTEN:
        return None
    if isinstance(answer := await ask_for_review(context.world, person.id, job.code), BeingMade):
        return now_ms() + round(min(max(SECOND, answer.wait / 4), _LONGEST_PAUSE) * context.time_scale)
    chat = Private(person.id, int(topic) if topic else None)
    post = answer_post(context, job.code, answer, await context.words_in(chat))
    return await tell(context, chat, partial(context.outbox.send, post=post), was_asked=True)
