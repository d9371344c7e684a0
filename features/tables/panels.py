"""What we remember of a person's private panel in a group. Telegram never says whether one has arrived."""

import msgspec
from msgspec import Struct

from engine.table.clock import DAY, MINUTE, SECOND
from features.world import World
from infra.accounts.people import PersonId, pseudonym

SECOND_TRY_WITHIN = 30 * SECOND


class Panel(Struct, frozen=True, array_like=True):
    whisper_id: int
    turn: int
    """That for which it was last drawn."""


async def panel_of(world: World, code: str, person_id: PersonId) -> Panel | None:
    return _read(await world.store.redis.get(_key(world, "panel", code, person_id)))


async def note_panel(world: World, code: str, person_id: PersonId, panel: Panel) -> Panel | None:
    """Gives the one that was noted before."""
    key = _key(world, "panel", code, person_id)
    earlier, _ = await world.store.ask(("GET", key), ("SET", key, msgspec.json.encode(panel), "PX", DAY))
    return _read(earlier)


async def forget_panel(world: World, code: str, person_id: PersonId, whisper_id: int) -> None:
    """It has been deleted, so no edit is to be spent on it."""
    if (panel := await panel_of(world, code, person_id)) and panel.whisper_id == whisper_id:
        await world.store.redis.delete(_key(world, "panel", code, person_id))


async def may_open_unasked(world: World, code: str, person_id: PersonId, turn: int) -> bool:
    """Once in a turn."""
    return await world.store.is_first(_key(world, f"panel-turn:{turn}", code, person_id), 10 * MINUTE)


async def is_first_try_for_menu(world: World, code: str, person_id: PersonId) -> bool:
    """Whoever asks again, with no tap on a panel between, is taken not to have got one."""
    return await world.store.is_first(_key(world, "menu", code, person_id), SECOND_TRY_WITHIN)


async def note_panel_seen(world: World, code: str, person_id: PersonId) -> None:
    await world.store.redis.delete(_key(world, "menu", code, person_id))


def _read(noted: bytes | None) -> Panel | None:
    return None if noted is None else msgspec.json.decode(noted, type=Panel)


def _key(world: World, kind: str, code: str, person_id: PersonId) -> str:
    return world.store.keys.of_table(f"{kind}:{pseudonym(code, person_id)}", code)
