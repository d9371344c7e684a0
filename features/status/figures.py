"""The figures of a run of days, from the counts of each."""

from collections import Counter
from collections.abc import Sequence
from datetime import date

from msgspec import Struct

from engine.table.clock import DAY
from features.status.endings import FINISHED
from features.status.store import LONGEST_PERIOD, Counts, date_of
from features.world import World
from infra.clock import now_ms

WEEK_DAYS = 7


class Figures(Struct, frozen=True):
    """`firefrost status --json` prints these, so add to them and never change them."""

    first_day: date
    last_day: date
    games: int
    """Those that were played to the end. The next three are of these games."""
    people: int
    groups: int
    came_back: int
    """People who had also played before the first day."""
    abandoned: int
    faults: int
    doors: dict[str, dict[str, int]]
    """For each way in, how its tables ended. The busiest is first."""
    faults_by_kind: dict[str, int]
    """The most frequent is first."""


async def up_to_now(world: World) -> dict[str, Figures]:
    today = now_ms() // DAY
    lengths = {"today": 1, "week": WEEK_DAYS, "month": LONGEST_PERIOD}
    return {name: await figures(world, today, days) for name, days in lengths.items()}


async def figures(world: World, last_day: int, length: int) -> Figures:
    days = range(last_day - length + 1, last_day + 1)
    counts = await world[Counts].on_days(days)
    endings = sum((each.endings for each in counts), Counter[tuple[str, str]]())
    faults = sum(await world.faults.on_days(days), Counter[str]())
    people, groups = _once([each.people for each in counts]), _once([each.groups for each in counts])
    games = sum(count for (_, ending), count in endings.items() if ending in FINISHED)
    doors: dict[str, dict[str, int]] = {}
    for (door, ending), count in sorted(endings.items()):
        doors.setdefault(door, {})[ending] = count
    return Figures(
        date_of(days[0]),
        date_of(last_day),
        games,
        people.total(),
        groups.total(),
        came_back=people.total() - people[None],
        abandoned=endings.total() - games,
        faults=faults.total(),
        doors=dict(sorted(doors.items(), key=lambda each: -sum(each[1].values()))),
        faults_by_kind=dict(faults.most_common()),
    )


def _once(days: Sequence[Counter[int | None]]) -> Counter[int | None]:
    """Each on the first of these days on which they played: the day before that lies outside the run."""
    first = Counter[int | None]()
    for days_in, by_gap in enumerate(days):
        first.update({gap: count for gap, count in by_gap.items() if gap is None or gap > days_in})
    return first
