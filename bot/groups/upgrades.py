"""Finding out that a supergroup is a group of ours, when Telegram says first that we were added to it."""

from collections.abc import Iterable

from aiogram.exceptions import AiogramError, TelegramMigrateToChat

from bot.context import Context
from features.groups import actions as groups

_SUPERGROUPS_BELOW = -(10**12)


async def follow_if_upgraded(context: Context, chat_id: int, candidates: Iterable[int]) -> bool:
    """Whether one of those groups has become this chat. A question to the old id is refused with the new."""
    for old_id in candidates:
        if not chat_id < _SUPERGROUPS_BELOW < old_id < 0:
            continue
        try:
            await context.api.get_chat_administrators(old_id)
        except TelegramMigrateToChat as moved:
            if moved.migrate_to_chat_id == chat_id:
                await groups.follow_to_supergroup(context.world, old_id, chat_id)
                return True
        except AiogramError:
            continue
    return False
