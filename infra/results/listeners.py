"""Who listens for a finished game: its players' statistics and ratings, and its group's league and season."""

import asyncio
from collections.abc import Sequence
from functools import partial

import msgspec

from engine.game import Seat
from engine.table.clock import DAY
from engine.table.placing import Placing, placings, took_part
from infra.accounts.people import FORGOTTEN, Person
from infra.chat.groups import Groups, is_inline
from infra.chat.inline_messages import InlineMessages
from infra.clock import now_ms
from infra.redis.store import Store
from infra.results.leagues import Leagues
from infra.results.ledger import Marker
from infra.results.ratings import Shift, shifts
from infra.results.season_news import SeasonNews
from infra.results.seasons import Season, Seasons, month_of
from infra.results.statistics import Career, PastGame, Statistics
from infra.table_store.ending import TableEnded
from infra.table_store.origin import FromGroup, FromRetry, FromTournament
from infra.table_store.stored_table import StoredTable

FEWEST_RATED = 2
"""People. Computers are never rated, and beating them earns nothing."""

Results = Sequence[tuple[Person, Placing]]


async def add_to_statistics(store: Store, statistics: Statistics, ended: TableEnded) -> None:
    if not ended.has_result or isinstance(ended.stored.origin, FromRetry):
        return
    stored, results = ended.stored, _results(ended.stored)
    table = stored.table
    assert table.ended_at is not None
    changes = await _shifts(store, statistics, ended, _rated(stored))
    game = partial(PastGame, stored.code, table.game.id, table.ended_at, ended.kept_until, len(table.players))
    # All are seen to their end, so that none writes after the job has looked for deletions.
    outcomes = await asyncio.gather(
        *(
            statistics.add(person.id, _marker(ended), game(placing), changes.get(person))
            for _, person, placing in results
            if person != FORGOTTEN
        ),
        return_exceptions=True,
    )
    for failure in filter(None, outcomes):
        raise failure


async def add_to_league(leagues: Leagues, ended: TableEnded) -> None:
    await _add_to(leagues, _league_of_origin(ended.stored), ended)


async def add_inline_game_to_league(
    leagues: Leagues, groups: Groups, inline_messages: InlineMessages, ended: TableEnded
) -> None:
    await _add_to(leagues, await _league_of_inline_game(groups, inline_messages, ended.stored), ended)


async def add_to_season(
    seasons: Seasons, news: SeasonNews, groups: Groups, inline_messages: InlineMessages, ended: TableEnded
) -> None:
    """That of the month in which it ended, whenever it is counted."""
    stored = ended.stored
    league = _league_of_origin(stored) or await _league_of_inline_game(groups, inline_messages, stored)
    if league is None or not ended.has_result or not (rated := _rated(stored)):
        return
    assert stored.table.ended_at is not None
    season = Season(month_of(stored.table.ended_at), stored.table.game.id)
    await seasons.add(league, season, _marker(ended), rated)
    winners = {person.id: seat for seat, person, placing in _results(stored) if placing.won}
    if places := await seasons.places(league, season, list(winners)):
        await news.note(ended, {winners[person_id]: place for person_id, place in places.items()})


def _league_of_origin(stored: StoredTable) -> int | None:
    return stored.origin.league if isinstance(stored.origin, FromGroup | FromTournament) else None


async def _league_of_inline_game(
    groups: Groups, inline_messages: InlineMessages, stored: StoredTable
) -> int | None:
    """Its origin cannot name the group, which we may learn only after the table has opened."""
    if is_inline(stored) and (home := await inline_messages.home_of(stored.code)):
        return await groups.league_of(home.chat_id)
    return None


async def _add_to(leagues: Leagues, league: int | None, ended: TableEnded) -> None:
    stored = ended.stored
    if league is not None and ended.has_result and (rated := _rated(stored)):
        assert stored.table.ended_at is not None
        await leagues.add(league, _marker(ended), stored.table.ended_at, rated)


def _results(stored: StoredTable) -> list[tuple[Seat, Person, Placing]]:
    seats = enumerate(placings(stored.table))
    return [(seat, person, placing) for seat, placing in seats if (person := stored.person_at(seat))]


def _rated(stored: StoredTable) -> Results:
    """Those between whom the game counts."""
    table = stored.table
    results = [(person, placing) for seat, person, placing in _results(stored) if took_part(table, seat)]
    return results if table.terms.rated and len(results) >= FEWEST_RATED else []


def _marker(ended: TableEnded) -> Marker:
    return Marker(ended.stored.code, ended.kept_until + DAY)


async def _shifts(
    store: Store, statistics: Statistics, ended: TableEnded, rated: Results
) -> dict[Person, Shift]:
    """The first try's stand: a later one would see ratings that this very game has changed."""
    if not rated:
        return {}
    careers = await asyncio.gather(*(statistics.of(person.id) for person, _ in rated))
    skills = [each.get(ended.stored.table.game.id, Career()).skill for each in careers]
    worked_out = msgspec.json.encode(shifts(skills, [placing.place for _, placing in rated])).decode()
    key = store.keys.of_table("shifts", ended.stored.code)
    standing = await store.swap(key, None, worked_out, _marker(ended).until - now_ms())
    return dict(
        zip((person for person, _ in rated), msgspec.json.decode(standing, type=list[Shift]), strict=True)
    )
