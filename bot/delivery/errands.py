"""Jobs that tell somebody with many games that their deletion is done, or bring them their download."""

from collections.abc import Awaitable, Callable

import structlog

from actions import own_data
from bot import menus
from bot.context import Context
from bot.delivery.outbox import ChatGone, NotYet
from engine.table.facts import Millis
from infra.chat.places import Private
from infra.redis.jobs import Job
from infra.table_store.downloads import OWN_DATA_NAME
from locales.languages import language_for
from locales.words import words_for

log = structlog.get_logger(__name__)


async def tell_erased(context: Context, job: Job) -> Millis | None:
    if (errand := await own_data.errand(context.world, job.code)) is None:
        return None
    post = menus.notice(words_for(language_for(errand.language))("chat-privacy-deleted-text"))
    return await _deliver(context, job, lambda: context.outbox.send(Private(errand.person_id), post))


async def send_file(context: Context, job: Job) -> Millis | None:
    if (errand := await own_data.errand(context.world, job.code)) is None:
        return None
    chat, words = Private(errand.person_id), words_for(language_for(errand.language))
    if (packed := await own_data.made_file(context.world, errand)) is None:
        return None
    # Packed, since Telegram takes 50 MB from a bot.
    name, caption = f"{OWN_DATA_NAME}.gz", menus.notice(words("chat-privacy-file"))
    return await _deliver(context, job, lambda: context.outbox.send_file(chat, name, packed, caption))


async def _deliver(context: Context, job: Job, send: Callable[[], Awaitable[object]]) -> Millis | None:
    """If Telegram fails, the job does, and is tried again until its errand expires."""
    try:
        await send()
    except NotYet as wait:
        return wait.until
    except ChatGone:
        log.info("Somebody could not be told that their errand is done")
    await own_data.note_told(context.world, job.code)
    return None
