"""`firefrost ban`, `unban` and `reports`. Each gives what to print."""

import json
from datetime import UTC, datetime

from features.bars.actions import bar, bar_on, lift, person_id_in
from features.strangers.reports import Reported, open_then_barred, reported, set_dismissed
from features.world import World
from firefrost.owners_store import with_world
from infra.accounts.people import PersonId
from infra.config.errors import StartupError
from infra.config.settings import load_settings


def set_barred(typed_id: str, *, is_barred: bool) -> str:
    person_id = _person_id(typed_id)

    async def work(world: World) -> str:
        if is_barred:
            await bar(world, person_id)
            return f"{person_id} is barred from the bot. To undo it: firefrost unban {person_id}"
        if not await bar_on(world, person_id):
            return f"{person_id} was not barred from the bot."
        await lift(world, person_id)
        return f"{person_id} is no longer barred from the bot."

    return with_world(load_settings(), work)


def list_reports(dismiss: str | None, reopen: str | None) -> str:
    changes = [
        (_person_id(typed), wanted)
        for typed, wanted in ((dismiss, True), (reopen, False))
        if typed is not None
    ]

    async def work(world: World) -> str:
        for person_id, is_dismissed in changes:
            if not (await reported(world, person_id)).reports:
                raise StartupError(f"nobody has reported {person_id}")
            await set_dismissed(world, person_id, is_dismissed=is_dismissed)
        lines = [_line(await reported(world, each)) for each in await open_then_barred(world)]
        return "\n".join(lines) or "No report is open, and nobody is barred from the bot."

    return with_world(load_settings(), work)


def _line(about: Reported) -> str:
    parts = [str(about.person_id), "barred" if about.is_barred else "open"]
    if about.last_at is not None:
        day = datetime.fromtimestamp(about.last_at / 1000, UTC).date()
        parts.append(f"reports: {about.reports}, the last on {day}")
        parts += [json.dumps(name, ensure_ascii=False) for name in about.names] or ["(name deleted)"]
    return "  ".join(parts)


def _person_id(typed: str) -> PersonId:
    if (person_id := person_id_in(typed)) is None:
        raise StartupError(
            f"{typed!r} is not a person's Telegram id, which is a positive number such as 123456789. "
            "`firefrost reports` shows the ids of those who were reported"
        )
    return person_id
