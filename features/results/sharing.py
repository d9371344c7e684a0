"""Giving a result's picture an address that anybody may fetch, since Telegram comes without a sign-in."""

from msgspec import Struct

from engine.table.clock import DAY
from features.world import World
from infra.accounts.people import PersonId, pseudonym
from infra.table_store.stored_table import StoredTable
from locales.languages import Language, language_for

ADDRESS_LIFETIME = DAY


class Published(Struct, frozen=True):
    stored: StoredTable
    """As it is now, without whoever has had their data deleted since."""
    language: Language
    asker: str
    """Whom its drawing counts against."""


def asker_of(person_id: PersonId) -> str:
    return pseudonym("pictures", person_id)


async def publish_picture(
    world: World, address: str, stored: StoredTable, language: Language, asker: str
) -> None:
    await world.store.redis.set(
        _key(world, address), f"{stored.code} {language} {asker}", px=ADDRESS_LIFETIME
    )


async def published_at(world: World, address: str) -> Published | None:
    if (published := await world.store.text(_key(world, address))) is None:
        return None
    # Release 0.1.0 stored no asker.
    code, language, asker, *_ = *published.split(), address
    if (stored := await world.tables.get(code)) is None or stored.table.status != "over":
        return None
    return Published(stored, language_for(language), asker)


def _key(world: World, address: str) -> str:
    return world.store.keys.named("picture", address)
