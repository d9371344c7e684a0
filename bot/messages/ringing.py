"""Mentioning people in a group so that each of their phones rings, and taking the mentions down again."""

from collections.abc import AsyncIterator, Callable, Sequence

from bot.buttons import in_rows
from bot.context import Context
from bot.telegram.send_queue import Urgency
from bot.text import Post
from infra.accounts.people import Person, pseudonym
from infra.chat.boards import Drawn
from infra.chat.places import Chat, Group

RUNG_AT_ONCE = 5
"""Telegram is reported to ring only the first five mentions of a message."""


async def ring(
    context: Context,
    group: Group,
    drawn: Drawn,
    people: Sequence[Person],
    post_for: Callable[[list[Person]], Post],
    urgency: Urgency,
) -> AsyncIterator[list[Person]]:
    """Yields those of each message. `drawn` remembers them, so a step that had to wait can go on."""
    rest = [person for person in people if pseudonym(group.key, person.id) not in drawn.rung]
    for some in in_rows(rest, RUNG_AT_ONCE):
        drawn.calls += (await context.outbox.send(group, post_for(some), urgency=urgency),)
        drawn.rung += tuple(pseudonym(group.key, person.id) for person in some)
        yield some


async def take_calls_down(context: Context, chat: Chat, drawn: Drawn) -> None:
    for message_id in drawn.calls:
        await context.outbox.delete(chat, message_id)
    drawn.calls, drawn.rung = (), ()
