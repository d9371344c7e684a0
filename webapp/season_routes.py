"""The seasons of a person's groups. No route takes a group's id, so none can be asked about another's."""

from fastapi import APIRouter, Response

from actions import seasons
from engine.season import EMPTY_GAMES, Form
from infra.accounts.people import Person, PersonId
from infra.clock import now_ms
from infra.results.leagues import Page, ScoreT
from infra.results.seasons import month_of
from locales.words import Words
from webapp.http import AppContext, SignedIn, json_response
from webapp.season_bodies import Champion, GroupSeasons, LeagueRow, LeagueTable, SeasonsPage

router = APIRouter()


@router.get("/me/seasons")
async def own_seasons(visitor: SignedIn, context: AppContext) -> Response:
    reader, month, words = visitor.person.id, month_of(now_ms()), await context.words_of(visitor)
    found = await seasons.overviews(context.services, reader, month)
    groups = [_group(each, reader, words) for each in found if isinstance(each, seasons.Overview)]
    rules = words("chat-season-how", extra=EMPTY_GAMES), words("chat-top-how")
    return json_response(SeasonsPage(month, groups, len(groups) < len(found), *rules))


def _group(overview: seasons.Overview, reader: PersonId, words: Words) -> GroupSeasons:
    tables = [_table(game, page, reader, words) for game, page in overview.seasons.items()]
    champions = [
        Champion(
            title.season.month,
            title.season.game,
            _name(title.person, words),
            title.form.score,
            title.person.id == reader,
        )
        for title in overview.champions
    ]
    return GroupSeasons(overview.title, [*tables, _table(None, overview.all_time, reader, words)], champions)


def _table(game: str | None, page: Page[ScoreT], reader: PersonId, words: Words) -> LeagueTable:
    rows = [
        LeagueRow(
            _name(line.person, words),
            line.place,
            line.score.score if isinstance(line.score, Form) else line.score.points,
            line.score.won,
            line.score.played,
            line.person.id == reader,
        )
        for line in page.lines
    ]
    return LeagueTable(game, rows, page.size)


def _name(person: Person, words: Words) -> str:
    return person.name or words("nameless-player")
