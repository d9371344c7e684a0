"""The seasons of a person's groups. No route takes a group's id, so none can be asked about another's."""

from fastapi import APIRouter, Response
from msgspec import Struct

from engine.season import SeasonScore
from features.seasons import actions as seasons
from features.seasons.lists import Page, ScoreT, month_of
from infra.accounts.people import PersonId
from infra.clock import now_ms
from locales.names import names_by_id
from locales.words import Words
from webapp.context import Links
from webapp.http import AppContext, SignedIn, json_response

router = APIRouter(prefix="/api")


class LeagueRow(Struct):
    name: str
    place: int
    score: float
    """In a season, 0 to 100 with one decimal; for all time, whole points."""
    won: int
    played: int
    you: bool


class LeagueTable(Struct):
    game: str | None
    """Null for the all-time list, which is of all games."""
    rows: list[LeagueRow]
    """The best ten, then the caller's own if it is not among them."""
    people: int


class Champion(Struct):
    month: str
    game: str
    name: str
    score: float
    you: bool


class GroupSeasons(Struct):
    title: str
    tables: list[LeagueTable]
    """This month's for each game, then the all-time list."""
    champions: list[Champion]
    """Newest first."""
    moderation_link: str | None = None
    """For an admin of the group: it opens their panel in the bot's chat."""


class SeasonsPage(Struct):
    """GET /api/me/seasons"""

    month: str
    """In UTC, as `2026-12`."""
    groups: list[GroupSeasons]
    """The last played in first."""
    incomplete: bool
    """A group is left out because Telegram did not say whether the caller is in it."""
    season_rule: str
    """How a season is scored, in the caller's language."""
    all_time_rule: str


@router.get("/me/seasons")
async def own_seasons(visitor: SignedIn, context: AppContext) -> Response:
    reader, month, words = visitor.person.id, month_of(now_ms()), await context.words_of(visitor)
    found = await seasons.overviews(context.services, reader, month)
    groups = [
        _group(each, reader, words, context.links) for each in found if isinstance(each, seasons.Overview)
    ]
    rules = words("chat-season-how"), words("chat-top-how")
    return json_response(SeasonsPage(month, groups, len(groups) < len(found), *rules))


def _group(overview: seasons.Overview, reader: PersonId, words: Words, links: Links) -> GroupSeasons:
    people = [line.person for page in overview.seasons.values() for line in page.lines]
    people += [line.person for line in overview.all_time.lines]
    names = names_by_id([*people, *(title.person for title in overview.champions)], words)
    tables = [_table(game, page, reader, names) for game, page in overview.seasons.items()]
    champions = [
        Champion(
            title.season.month,
            title.season.game,
            names[title.person.id],
            title.score.shown,
            title.person.id == reader,
        )
        for title in overview.champions
    ]
    tables.append(_table(None, overview.all_time, reader, names))
    panel = None if overview.moderates is None else links.moderation_link(overview.moderates)
    return GroupSeasons(overview.title, tables, champions, panel)


def _table(game: str | None, page: Page[ScoreT], reader: PersonId, names: dict[int, str]) -> LeagueTable:
    rows = [
        LeagueRow(
            names[line.person.id],
            line.place,
            line.score.shown if isinstance(line.score, SeasonScore) else line.score.points,
            line.score.won,
            line.score.played,
            line.person.id == reader,
        )
        for line in page.lines
    ]
    return LeagueTable(game, rows, page.size)
