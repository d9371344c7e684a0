"""Who may see a group's seasons, and when it hears of their champions."""

import asyncio

from msgspec import Struct

from engine.game import Seat
from engine.games import GAMES
from engine.season import SeasonScore
from engine.table.clock import MINUTE
from engine.table.commands import Refusal
from engine.table.facts import Millis
from features.groups.members import title_for_member
from features.seasons.lists import Page, Season, Tally, Title
from features.seasons.store.leagues import Leagues
from features.seasons.store.news import SeasonNews
from features.seasons.store.seasons import Seasons
from features.world import World
from infra.accounts.people import PersonId
from infra.clock import now_ms

MOST_GROUPS = 20
_ANNOUNCER_HAS = 3 * MINUTE
"""Outlasts the job that announces."""


class Overview(Struct, frozen=True):
    title: str
    seasons: dict[str, Page[SeasonScore]]
    """This month's, by game."""
    all_time: Page[Tally]
    champions: list[Title]


async def season_table(
    world: World, chat_id: int, season: Season, reader: PersonId | None
) -> Page[SeasonScore]:
    return await world[Seasons].page(await world.groups.league_of(chat_id), season, reader)


async def all_time(world: World, chat_id: int, reader: PersonId | None) -> Page[Tally]:
    return await world[Leagues].page(await world.groups.league_of(chat_id), reader, now_ms())


async def champions(world: World, chat_id: int) -> list[Title]:
    return await world[Seasons].champions(await world.groups.league_of(chat_id), now_ms())


async def game_to_show(world: World, chat_id: int, month: str, reader: PersonId | None) -> str:
    """The group's last, unless only another has the reader in its table, or has a table at all."""
    last = (await world.groups.settings.get(chat_id)).game
    pages = {game: await season_table(world, chat_id, Season(month, game), reader) for game in GAMES}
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
        {game: await world[Seasons].page(league, Season(month, game), person_id) for game in GAMES},
        await world[Leagues].page(league, person_id, now_ms()),
        await world[Seasons].champions(league, now_ms()),
    )


async def places_after(world: World, code: str) -> dict[Seat, int]:
    """Where that game left its winners in the season."""
    return await world[SeasonNews].get(code)
