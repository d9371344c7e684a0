"""Writing to a chat unasked, once: from a job, with one policy for a send that fails."""

from collections.abc import Awaitable, Callable
from datetime import datetime

import structlog
from msgspec.structs import replace

from bot.context import Context
from bot.telegram.outbox import ChatGone, NotYet, TopicGone, Unanswered, Undelivered
from engine.table.clock import SECOND, WEEK
from engine.table.facts import Millis
from features.bars.actions import bar_on
from features.people.actions import note_blocked
from infra.chat.places import Chat, Private
from infra.clock import now_ms

log = structlog.get_logger(__name__)

NIGHT_HOURS = (22, 23, 0, 1, 2, 3, 4, 5, 6, 7)
TRY_AGAIN = 10 * SECOND
"""After a send that got no answer. It may have arrived, but twice is better than never."""


class Mark:
    """That something has been said, since a job can run twice. It names nobody by their id."""

    def __init__(self, context: Context, code: str, about: str, lifetime: Millis = WEEK) -> None:
        self._store = context.store
        self._key = context.store.keys.of_table(about, code)
        self._lifetime = lifetime

    async def is_set(self) -> bool:
        return await self._store.text(self._key) is not None

    async def set(self) -> None:
        await self._store.is_first(self._key, self._lifetime)


async def tell(
    context: Context,
    chat: Chat,
    send: Callable[[Chat], Awaitable[object]],
    once: Mark | None = None,
    *,
    was_asked: bool = False,
) -> Millis | None:
    """Gives the moment at which to try again, and None once it is said or never can be.

    Unless it `was_asked` for, it goes only to somebody who lets us write, and is not barred. A job that
    needs no mark has its own way to know that it is done.
    """
    if context.links.identity is None:
        return now_ms() + SECOND
    if (
        isinstance(chat, Private)
        and not was_asked
        and (
            not (await context.profiles.get(chat.chat_id)).may_write
            or await bar_on(context.world, chat.chat_id)
        )
    ):
        return None
    if once is not None and await once.is_set():
        return None
    try:
        await send(chat)
    except NotYet as wait:
        return wait.until
    except Unanswered:
        return now_ms() + round(TRY_AGAIN * context.time_scale)
    except Undelivered as error:
        if isinstance(error, TopicGone) and chat.topic is not None:
            return await tell(context, replace(chat, topic=None), send, once, was_asked=was_asked)
        if isinstance(error, ChatGone) and isinstance(chat, Private):
            await note_blocked(context.world, chat.chat_id)
        else:
            log.warning("Telegram did not take a message", error=repr(error))
    if once is not None:
        await once.set()
    return None


async def is_night(context: Context, place: Private) -> bool:
    zone = (await context.profiles.get(place.chat_id)).time_zone
    return zone is not None and datetime.fromtimestamp(now_ms() / 1000, zone).hour in NIGHT_HOURS
