"""A result as a new message: with its picture if that can be had, else in words alone."""

from collections.abc import Awaitable, Callable

import structlog

from bot.context import Context
from bot.messages.telling import Mark
from bot.telegram.outbox import ChatGone, ChatMoved, NotYet, TopicClosed, Undelivered
from bot.text import Post
from engine.table.clock import MINUTE
from features.results.pictures.podium import Podium
from infra.accounts.people import pseudonym
from infra.chat.places import Chat, Private
from infra.clock import now_ms

log = structlog.get_logger(__name__)


async def send_with_picture(
    context: Context,
    chat: Chat,
    code: str,
    podium: Podium,
    post: Callable[[bool], Post],
    is_current: Callable[[], Awaitable[bool]],
    *,
    silent: bool,
) -> tuple[int, bool]:
    """`post` is told whether it is a caption. Gives the message's id, and whether it has the picture."""
    has_failed = Mark(context, code, f"no-picture:{pseudonym(code, chat.chat_id)}", 10 * MINUTE)
    is_wanted = isinstance(chat, Private) or (await context.groups.settings.get(chat.chat_id)).pictures
    picture = await context.pictures.picture(podium) if is_wanted and not await has_failed.is_set() else None
    if picture is not None and not await is_current():
        # Somebody had their data deleted while it was drawn.
        raise NotYet(now_ms())
    try:
        message_id = await context.outbox.send(
            chat, post(picture is not None), silent=silent, picture=picture
        )
    except Undelivered as error:
        if picture is None or isinstance(error, NotYet | ChatGone | ChatMoved | TopicClosed):
            raise
        log.info("A result goes without its picture", code=code, error=repr(error))
        await has_failed.set()
        raise NotYet(now_ms()) from None
    return message_id, picture is not None
