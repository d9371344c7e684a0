"""Who may see a group's seasons, and when it hears of their champions."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from engine.game import Seat
from engine.games import GAMES
from engine.season import SeasonScore
from engine.table.clock import MINUTE
from engine.table.commands import Refusal
from engine.table.facts import Millis
from features.groups.members import find_absent, title_for_member, was_admin
from features.seasons.absences import list_if_back
from features.seasons.lists import ROWS_SHOWN, Line, Page, ScoreT, Season, Tally, Title
from features.seasons.store.leagues import Leagues
from features.seasons.store.news import SeasonNews
from features.seasons.store.seasons import Seasons
from features.world import World
from infra.accounts.people import Person, PersonId
from infra.clock import now_ms

_RowT = TypeVar("_RowT", bound=Line[Any] | Title)

MOST_GROUPS = 20
_MOST_ASKED_ABOUT = 500
"""For a whole season. Telegram tells of one member at a time."""
_ANNOUNCER_HAS = 3 * MINUTE
"""Outlasts the job that announces."""


class Overview(Struct, frozen=True):
    title: str
    seasons: dict[str, Page[SeasonScore]]
    """This month's, by game."""
    all_time: Page[Tally]
    champions: list[Title]
    moderates: int | None = None
    """The group's id, if the reader is an admin of it."""


async def season_table(
    world: World, chat_id: int, season: Season, reader: PersonId | None
) -> Page[SeasonScore]:
    league = await world.groups.league_of(chat_id)
    return await _of_members(world, league, reader, partial(world[Seasons].page, league, season, reader))


async def is_struck(world: World, chat_id: int, season: Season, person_id: PersonId) -> bool:
    return await world[Seasons].struck(await world.groups.league_of(chat_id), season).has(person_id)


async def in_lists(world: World, chat_id: int) -> list[Person]:
    league = await world.groups.league_of(chat_id)
    absent = await world[Leagues].absent(league).people()
    return [each for each in await world[Leagues].everybody(league) if each.id not in absent]


async def has_played_in_groups(world: World, person_id: PersonId) -> bool:
    return bool(await world[Leagues].of(person_id))


async def seasons_played(world: World, chat_id: int) -> list[Season]:
    return await world[Seasons].played(await world.groups.league_of(chat_id))


async def whole_season(world: World, chat_id: int, season: Season) -> list[Line[SeasonScore]]:
    league = await world.groups.league_of(chat_id)
    people = [line.person for line in await world[Seasons].whole(league, season)]
    for start in range(0, min(len(people), _MOST_ASKED_ABOUT), ROWS_SHOWN):
        await find_absent(world, league, people[start : start + ROWS_SHOWN])
    return await _as_shown(world, league, await world[Seasons].whole(league, season))


async def all_time(world: World, chat_id: int, reader: PersonId | None) -> Page[Tally]:
    league = await world.groups.league_of(chat_id)
    return await _of_members(world, league, reader, partial(world[Leagues].page, league, reader, now_ms()))


async def champions(world: World, chat_id: int) -> list[Title]:
    """A leaver's title passes to nobody, and is shown again if they return."""
    league = await world.groups.league_of(chat_id)
    titles = await world[Seasons].champions(league, now_ms())
    await find_absent(world, league, (title.person for title in titles))
    absent = await world[Leagues].absent(league).people()
    return await _as_shown(world, league, [title for title in titles if title.person.id not in absent])


async def game_to_show(world: World, chat_id: int, month: str, reader: PersonId | None) -> str:
    """The group's last, unless only another has the reader in its table, or has a table at all."""
    last = (await world.groups.settings.get(chat_id)).game
    league = await world.groups.league_of(chat_id)
    await list_if_back(world, league, reader)
    pages = {game: await world[Seasons].page(league, Season(month, game), reader) for game in GAMES}
    return max(GAMES, key=lambda g: (pages[g].line_of(reader) is not None, pages[g].size > 0, g == last))


async def claim_announcement(world: World, chat_id: int, code: str, opened_at: Millis) -> list[Season]:
    """The seasons whose champions this game is to announce. Of games that open together, one gets them."""
    league = await world.groups.league_of(chat_id)
    untold = await world[Seasons].untold(league, opened_at)
    key = world.store.keys.named("group", league, "announcer")
    return untold if untold and await world.store.swap(key, code, code, _ANNOUNCER_HAS) == code else []


async def note_announced(world: World, chat_id: int, seasons: list[Season]) -> None:
    await world[Seasons].note_told(await world.groups.league_of(chat_id), seasons)


async def overviews(world: World, person_id: PersonId, month: str) -> list[Overview | Refusal]:
    """Of the groups in which they have played and still are. A refusal stands for one in doubt."""
    leagues = (await world[Leagues].of(person_id))[:MOST_GROUPS]
    found = await asyncio.gather(*(_overview(world, league, person_id, month) for league in leagues))
    return [each for each in found if each is not None]


async def _overview(world: World, league: int, person_id: PersonId, month: str) -> Overview | Refusal | None:
    title = await title_for_member(world, league, person_id)
    if isinstance(title, Refusal):
        return title
    if not title:
        return None
    return Overview(
        title,
        {game: await season_table(world, league, Season(month, game), person_id) for game in GAMES},
        await all_time(world, league, person_id),
        await champions(world, league),
        league if await was_admin(world, league, person_id) else None,
    )


async def _of_members(
    world: World, league: int, reader: PersonId | None, read: Callable[[], Awaitable[Page[ScoreT]]]
) -> Page[ScoreT]:
    await list_if_back(world, league, reader)
    page = await read()
    while await find_absent(world, league, (line.person for line in page.lines)):
        page = await read()
    return Page(await _as_shown(world, league, page.lines), page.size)


async def _as_shown(world: World, league: int, rows: list[_RowT]) -> list[_RowT]:
    people = await world.groups.as_shown(league, [row.person for row in rows])
    return [replace(row, person=person) for row, person in zip(rows, people, strict=True)]


async def places_after(world: World, code: str) -> dict[Seat, int]:
    """Where that game left its winners in the season."""
    return await world[SeasonNews].get(code)
