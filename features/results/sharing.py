"""Giving a result's picture an address that anybody may fetch, since Telegram comes without a sign-in."""

from engine.table.clock import DAY
from features.world import World
from infra.table_store.stored_table import StoredTable
from locales.languages import Language, language_for

ADDRESS_LIFETIME = DAY


async def publish_picture(world: World, address: str, stored: StoredTable, language: Language) -> None:
    await world.store.redis.set(_key(world, address), f"{stored.code} {language}", px=ADDRESS_LIFETIME)


async def published_at(world: World, address: str) -> tuple[StoredTable, Language] | None:
    """The table as it is now, without whoever has had their data deleted since."""
    if (published := await world.store.text(_key(world, address))) is None:
        return None
    code, language = published.split()
    stored = await world.tables.get(code)
    return None if stored is None or stored.table.status != "over" else (stored, language_for(language))


def _key(world: World, address: str) -> str:
    return world.store.keys.named("picture", address)
