"""`firefrost backup` and `firefrost restore`. Each gives what to tell the owner, or raises `StartupError`."""

import os
from datetime import UTC, datetime
from pathlib import Path

from firefrost import other_bots
from firefrost.carrying_over import carried_over
from firefrost.owners_store import WHERE_TO_RUN, playground_id, with_store
from infra.backups.file import Backup, reading
from infra.backups.holdings import Holding, holdings
from infra.backups.loading import load
from infra.backups.saving import save
from infra.config.errors import StartupError
from infra.config.settings import Settings
from infra.redis.health import check_safety
from infra.redis.store import Store


def back_up(settings: Settings, path: Path, bot_id: int | None = None) -> str:
    would_replace = os.path.lexists(path)

    async def work(store: Store) -> int:
        held = await holdings(store)
        # With the wrong token or folder, or after a loss, an empty backup would take the place of a good one.
        if held[store.bot_id] < Holding.PEOPLE and (others := other_bots.others_in(held, store.bot_id)):
            raise StartupError(f"Nothing was backed up. {other_bots.advice(others, store.bot_id)}")
        if held[store.bot_id] == Holding.NOTHING:
            raise StartupError(
                f"Nothing was backed up: the store holds nothing of bot {store.bot_id}. {WHERE_TO_RUN}"
            )
        if held[store.bot_id] == Holding.TRACES and would_replace:
            raise StartupError(
                f"Nothing was backed up: the store holds nobody's data, so {path} is left as it is. "
                "If the data was lost, restore it."
            )
        await save(store, path)
        return store.bot_id

    bot_id = with_store(settings, work, bot_id)
    return f"Bot {bot_id} is backed up to {path} ({path.stat().st_size:,} bytes)."


def restore(settings: Settings, path: Path) -> str:
    async def work(store: Store) -> str:
        await check_safety(store, may_lose_data=settings.redis_may_lose_data)
        return await restore_into(store, backup)

    with reading(path) as backup:
        return with_store(settings, work, may_be_new=True)


async def restore_into(store: Store, backup: Backup) -> str:
    old_id = backup.header.bot_id
    is_new_bot = old_id != store.bot_id
    stays = is_new_bot and old_id in other_bots.others_in(await holdings(store), store.bot_id)
    await load(store, old_id, carried_over(backup, store.bot_id))
    made_at = datetime.fromtimestamp(backup.header.made_at / 1000, UTC)
    lines = [f"The backup of {made_at:%Y-%m-%d %H:%M} UTC is restored for bot {store.bot_id}."]
    if is_new_bot and store.bot_id == playground_id():
        lines.append(f"That is the playground, since BOT_TOKEN is not set: bot {old_id} will not see it.")
    elif is_new_bot:
        lines.append(
            f"It was bot {old_id}'s. Add the new bot to your groups, and have people send it /start."
        )
    if stays and store.bot_id != playground_id():
        lines.append(
            f"The old bot's keys, ff:{old_id}:*, are still here. Delete them: no person's deletion will."
        )
    return "\n".join(lines)
