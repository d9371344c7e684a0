"""Jobs that tell somebody with many games that their deletion is done, or bring them their download."""

from collections.abc import Awaitable, Callable
from functools import partial

from bot import menus
from bot.context import Context
from bot.messages.telling import tell
from engine.table.facts import Millis
from features.privacy import actions as own_data
from features.privacy.requests import OWN_DATA_NAME
from infra.chat.places import Chat, Private
from infra.redis.jobs import Job
from locales.languages import language_for
from locales.words import words_for


async def tell_erased(context: Context, job: Job) -> Millis | None:
    if (request := await own_data.request_under(context.world, job.code)) is None:
        return None
    post = menus.notice(words_for(language_for(request.language))("chat-privacy-deleted-text"))
    return await _deliver(context, job, Private(request.person_id), partial(context.outbox.send, post=post))


async def send_file(context: Context, job: Job) -> Millis | None:
    if (request := await own_data.request_under(context.world, job.code)) is None:
        return None
    chat, words = Private(request.person_id), words_for(language_for(request.language))
    if (packed := await own_data.made_file(context.world, request)) is None:
        return None
    # Packed, since Telegram takes 50 MB from a bot.
    name, caption = f"{OWN_DATA_NAME}.gz", menus.notice(words("chat-privacy-file"))
    return await _deliver(context, job, chat, lambda to: context.outbox.send_file(to, name, packed, caption))


async def _deliver(
    context: Context, job: Job, chat: Private, send: Callable[[Chat], Awaitable[object]]
) -> Millis | None:
    """It is tried again until its request expires."""
    if (try_at := await tell(context, chat, send, was_asked=True)) is None:
        await own_data.note_told(context.world, job.code)
    return try_at
