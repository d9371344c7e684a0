"""`firefrost ban`, `unban` and `reports`. Each gives what to print."""

import json
from collections.abc import Mapping
from datetime import UTC, datetime

from features.bars.actions import bar, bar_on, lift
from features.strangers.reports import Reported, open_then_barred, reported, set_dismissed
from features.world import World
from infra.accounts.people import PersonId
from infra.config.errors import StartupError


async def set_barred(world: World, person_id: PersonId, *, is_barred: bool) -> str:
    if is_barred:
        await bar(world, person_id)
        return f"{person_id} is barred from the bot. To undo it: firefrost unban {person_id}"
    if not await bar_on(world, person_id):
        return f"{person_id} was not barred from the bot."
    await lift(world, person_id)
    return f"{person_id} is no longer barred from the bot."


async def list_reports(world: World, dismissed: Mapping[PersonId, bool]) -> str:
    """After dismissing or reopening those."""
    for person_id, is_dismissed in dismissed.items():
        if not (await reported(world, person_id)).reports:
            raise StartupError(f"nobody has reported {person_id}")
        await set_dismissed(world, person_id, is_dismissed=is_dismissed)
    lines = [_line(await reported(world, each)) for each in await open_then_barred(world)]
    return "\n".join(lines) or "No report is open, and nobody is barred from the bot."


def _line(about: Reported) -> str:
    parts = [str(about.person_id), "barred" if about.is_barred else "open"]
    if about.last_at is not None:
        day = datetime.fromtimestamp(about.last_at / 1000, UTC).date()
        parts.append(f"reports: {about.reports}, the last on {day}")
        parts += [json.dumps(name, ensure_ascii=False) for name in about.names] or ["(name deleted)"]
    return "  ".join(parts)
