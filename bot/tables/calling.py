"""Calling somebody in private to a game that has begun. Its clock waits for the call."""

from collections.abc import Awaitable, Callable

from bot.context import Context
from bot.messages.telling import Mark, tell
from engine.table.facts import Millis
from features.tables.fair_clock import drop_call, note_called, owe_call
from infra.accounts.people import Person
from infra.chat.places import Chat, Private


async def call_to_table(
    context: Context,
    code: str,
    person: Person,
    send: Callable[[Chat], Awaitable[object]],
    once: Mark,
    *,
    is_only_way: bool = True,
) -> Millis | None:
    """As `tell`. Unless it `is_only_way`, a call that cannot be made here stays owed for a group to make."""
    world = context.world

    async def call(chat: Chat) -> None:
        await owe_call(world, code, [person])
        await send(chat)
        await note_called(world, code, [person])

    if (try_at := await tell(context, Private(person.id), call, once)) is None and is_only_way:
        await drop_call(world, code, [person])
    return try_at
