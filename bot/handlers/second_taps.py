"""One tap can put another key under the finger: the next guest's ✖, or Fight after an Attack."""

from aiogram.types import CallbackQuery, Message

from bot.buttons import TableAction, TableTap
from bot.context import Context
from engine.table.clock import SECOND
from infra.accounts.people import PersonId, pseudonym
from infra.clock import now_ms

GESTURE = 450
"""Milliseconds, as in the Mini App."""
_REMEMBERED_FOR = 10 * SECOND


async def is_rest_of_gesture(context: Context, query: CallbackQuery) -> bool:
    """A moment ago this person tapped a key that has gone since, so they cannot have read this one."""
    data, keys, now = query.data or "", _keys_shown(query), now_ms()
    if keys is not None and data not in keys:
        return False
    key = context.store.keys.named("tapped", pseudonym(query.chat_instance, PersonId(query.from_user.id)))
    last, _ = await context.store.ask(("GET", key), ("SET", key, f"{now} {data}", "PX", _REMEMBERED_FOR))
    moment, _, first = (last or b"0").decode().partition(" ")
    if first == data or not 0 <= now - int(moment) < GESTURE * context.time_scale:
        return False
    return not _are_of_one_choice(first, data) if keys is None else first not in keys


def _keys_shown(query: CallbackQuery) -> set[str | None] | None:
    """Telegram does not tell those of an inline message."""
    if not isinstance(query.message, Message) or query.message.reply_markup is None:
        return None
    return {key.callback_data for row in query.message.reply_markup.inline_keyboard for key in row}


def _are_of_one_choice(first: str, second: str) -> bool:
    """Such as the cards of a pick, which stay where they are."""
    try:
        taps = TableTap.unpack(first), TableTap.unpack(second)
    except (TypeError, ValueError):
        return False
    return {(tap.action, tap.turn) for tap in taps} == {(TableAction.KEY, taps[0].turn)}
