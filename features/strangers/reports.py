"""Reports as the bot's owner sees them: by the person whom they are about. The caller checks who asks."""

from msgspec import Struct

from engine.table.facts import Millis
from features.bars.actions import bar_on, barred_from_bot
from features.strangers.store.reports import Reports
from features.world import World
from infra.accounts.people import PersonId
from infra.redis.lanes import CHATS, JobKind

TELL_OWNER = JobKind("tell_report", CHATS)
"""The bot does it. Its subject is the id of the person who was reported."""
_NAMES_SHOWN = 3


class Reported(Struct, frozen=True):
    """What is known against somebody, which may be nothing."""

    person_id: PersonId
    names: list[str]
    """The latest that were reported. There are none once they have deleted their data."""
    reports: int
    last_at: Millis | None
    is_barred: bool
    is_open: bool
    """The owner has neither barred them nor dismissed the reports. Lifting a bar opens them again."""


async def reported(world: World, person_id: PersonId) -> Reported:
    reports, is_barred = await world[Reports].about(person_id), await bar_on(world, person_id) is not None
    names = dict.fromkeys(each.name for each in reports if each.name is not None)
    is_open = bool(reports) and not is_barred and await world[Reports].is_open(person_id)
    last_at = reports[0].at if reports else None
    return Reported(person_id, list(names)[:_NAMES_SHOWN], len(reports), last_at, is_barred, is_open)


async def open_then_barred(world: World) -> list[PersonId]:
    """Those with open reports, latest first, and then all who are barred from the bot."""
    barred = dict.fromkeys(await barred_from_bot(world))
    return [*(each for each in await world[Reports].all_open() if each not in barred), *barred]


async def set_dismissed(world: World, person_id: PersonId, *, is_dismissed: bool) -> None:
    """A new report opens them again too."""
    if is_dismissed:
        await world[Reports].close(person_id)
    elif await world[Reports].about(person_id):
        await world[Reports].open(person_id)
