"""Who may see a group's seasons, and when it hears of their champions."""

import asyncio

from msgspec import Struct

from actions.world import World
from engine.games import GAMES
from engine.season import Form
from engine.table.clock import MINUTE
from engine.table.commands import Refusal
from engine.table.facts import Millis
from infra.accounts.people import PersonId, pseudonym
from infra.clock import now_ms
from infra.results.leagues import Page, Tally
from infra.results.seasons import Season, Title

MOST_GROUPS = 20
_MEMBERSHIP_TRUSTED_FOR = MINUTE
_HERALD_HAS = 3 * MINUTE
"""Outlasts the job that announces."""


class Overview(Struct, frozen=True):
    title: str
    seasons: dict[str, Page[Form]]
    """This month's, by game."""
    all_time: Page[Tally]
    champions: list[Title]


async def season_table(world: World, chat_id: int, season: Season, reader: PersonId | None) -> Page[Form]:
    return await world.seasons.page(await world.groups.league_of(chat_id), season, reader)


async def all_time(world: World, chat_id: int, reader: PersonId | None) -> Page[Tally]:
    return await world.leagues.page(await world.groups.league_of(chat_id), reader, now_ms())


async def champions(world: World, chat_id: int) -> list[Title]:
    return await world.seasons.champions(await world.groups.league_of(chat_id), now_ms())


async def game_to_show(world: World, chat_id: int, month: str, reader: PersonId | None) -> str:
    """The group's last, unless only another has the reader in its table, or has a table at all."""
    last = (await world.groups.settings.get(chat_id)).game
    pages = {game: await season_table(world, chat_id, Season(month, game), reader) for game in GAMES}
    return max(GAMES, key=lambda g: (pages[g].line_of(reader) is not None, pages[g].size > 0, g == last))


async def claim_announcement(world: World, chat_id: int, code: str, opened_at: Millis) -> list[Season]:
    """The seasons whose champions this game is to announce. Of games that open together, one gets them."""
    league = await world.groups.league_of(chat_id)
    untold = await world.seasons.untold(league, opened_at)
    key = world.store.keys.named("group", league, "herald")
    return untold if untold and await world.store.swap(key, code, code, _HERALD_HAS) == code else []


async def note_announced(world: World, chat_id: int, seasons: list[Season]) -> None:
    await world.seasons.note_told(await world.groups.league_of(chat_id), seasons)


async def overviews(world: World, person_id: PersonId, month: str) -> list[Overview | Refusal]:
    """Of the groups in which they have played and still are. A refusal stands for one in doubt."""
    leagues = (await world.leagues.of(person_id))[:MOST_GROUPS]
    found = await asyncio.gather(*(_overview(world, league, person_id, month) for league in leagues))
    return [each for each in found if each is not None]


async def note_left(world: World, chat_id: int, person_id: PersonId) -> None:
    await world.store.redis.set(_membership_key(world, chat_id, person_id), "", px=_MEMBERSHIP_TRUSTED_FOR)
    await world.daily_groups.note_left(person_id, await world.groups.league_of(chat_id))


async def note_joined(world: World, chat_id: int, person_id: PersonId) -> None:
    await world.store.redis.delete(_membership_key(world, chat_id, person_id))
    await world.daily_groups.note_joined(person_id, await world.groups.league_of(chat_id))


async def _overview(world: World, league: int, person_id: PersonId, month: str) -> Overview | Refusal | None:
    title = await title_for_member(world, league, person_id)
    if isinstance(title, Refusal):
        return title
    if not title:
        return None
    return Overview(
        title,
        {game: await world.seasons.page(league, Season(month, game), person_id) for game in GAMES},
        await world.leagues.page(league, person_id, now_ms()),
        await world.seasons.champions(league, now_ms()),
    )


async def title_for_member(world: World, league: int, person_id: PersonId) -> str | Refusal:
    """That of the league's group. It is empty for an outsider."""
    chat_id = (await world.groups.settings.get(league)).upgraded_to or league
    key = _membership_key(world, chat_id, person_id)
    if (known := await world.store.text(key)) is not None:
        return known
    title = await world.title_for_member(chat_id, person_id)
    if isinstance(title, Refusal):
        return title
    # A leave that we heard of while asking stands.
    return await world.store.swap(key, title, title, _MEMBERSHIP_TRUSTED_FOR)


def _membership_key(world: World, chat_id: int, person_id: PersonId) -> str:
    return world.store.keys.named("group", chat_id, "member", pseudonym(f"member:{chat_id}", person_id))
