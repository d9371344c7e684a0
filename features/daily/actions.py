"""Playing the deal of the day, and seeing how it went."""

import asyncio
from datetime import date
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from engine.game import AnyGame, RuleSet
from engine.games import GAMES
from engine.table.commands import Refusal, Start
from engine.table.facts import Opened
from engine.table.placing import placings
from engine.table.state import QUICK_SEATS, Table
from engine.table.terms import Terms
from features.bars.actions import bar_on
from features.daily.days import DailyScore, GroupDay, today
from features.daily.store.deals import DailyDeal, DailyDeals, daily_rule_set
from features.daily.store.groups import DailyGroups
from features.daily.store.scores import DailyScores
from features.daily.streak import own_day, streak_of
from features.groups.members import find_absent, title_for_member
from features.world import World
from infra.accounts.people import Person, PersonId
from infra.clock import now_ms
from infra.table_store.origin import FromDailyDeal, FromRetry
from infra.table_store.stored_table import StoredTable
from infra.table_store.tables import Accepted
from locales.daily import Outcome, shared_lines
from locales.words import Words

LINK = "daily-"
"""Before a game's id, in place of a table's code in a link, it leads to that game's deal of the day."""
DailyStatus = Literal["new", "playing", "over"]


class Attempt(Struct, frozen=True):
    stored: StoredTable
    is_new: bool


class DailyStanding(Struct, frozen=True):
    day: date
    status: DailyStatus
    streak: int
    own: DailyScore | None
    finishers: int
    stored: StoredTable | None
    """Their table, once they have begun."""
    rule_set: RuleSet


async def play(world: World, game: AnyGame, person: Person) -> Attempt | Refusal:
    """Their one table for today."""
    if barred := await bar_on(world, person.id):
        return barred
    day = today()
    deal = await world[DailyDeals].deal(game, day)
    terms = Terms(
        quick_hunts=game.pass_move is not None,
        who_sits="invited",
        who_watches="players",
        rematch=False,
        rated=False,
        seats_by_lot=False,
        deal=deal.deal,
        salt=deal.salt,
        one_try=True,
    )
    options = game.options_to_store(game.read_options(deal.options))
    opening, code = Opened.on_terms(game.id, options, terms), deal.table_code(person.id)
    if (stored := await world.tables.get(code)) is None:
        opened = await world.tables.open(
            opening, person, [Start(QUICK_SEATS, "hard")], code, origin=FromDailyDeal(day), seated=[person]
        )
        if isinstance(opened, Accepted):
            return Attempt(opened.stored, is_new=True)
        if (stored := await world.tables.get(code)) is None:
            return opened
    if stored.seat_of(person.id) is None:
        # They have deleted their data since, which gives no second try.
        return Refusal("wrong_status", "daily_played")
    return Attempt(stored, is_new=False)


async def standing(
    world: World, game: AnyGame, person_id: PersonId, day: date | None = None
) -> DailyStanding:
    """Today's, unless a day is given."""
    day, scores = day or today(), world[DailyScores]
    deal = await world[DailyDeals].get(game, day)
    stored = await _table_of(world, deal, person_id)
    own = await scores.of(game.id, day, person_id)
    is_theirs = stored is not None and stored.seat_of(person_id) is not None
    if own is None and stored is not None and stored.table.status == "over":
        # Its job may not have run yet.
        await scores.add(stored)
        own = await scores.of(game.id, day, person_id)
    return DailyStanding(
        day,
        "new" if stored is None else "playing" if is_theirs and stored.table.is_live else "over",
        await _streak(world, game, person_id, day, stored),
        own,
        await scores.finishers(game.id, day),
        stored if is_theirs else None,
        _rule_set_of(game, deal),
    )


def lines_to_share(game: AnyGame, standing: DailyStanding, words: Words) -> str | None:
    if (own := standing.own) is None:
        return None
    return shared_lines(
        game.id,
        standing.day,
        words,
        score=own.score,
        outcome="lost" if standing.stored is None else _outcome(standing.stored.table),
        is_out=own.is_out,
        place=own.place,
        of=standing.finishers,
        streak=standing.streak,
    )


async def own_try(world: World, person_id: PersonId, code: str) -> tuple[StoredTable, date] | Refusal:
    """With the day of its deal. Unlike `play`, it never begins one."""
    stored = await world.tables.get(code)
    if stored is None or not isinstance(stored.origin, FromDailyDeal) or stored.seat_of(person_id) is None:
        return Refusal("no_such_table")
    return stored, stored.origin.day


async def among_groups(world: World, game: AnyGame, person: Person, day: date) -> list[tuple[str, GroupDay]]:
    """With their titles: those of which the person is still a member."""
    leagues = await world[DailyGroups].spread(person, day)
    titles = await asyncio.gather(*(title_for_member(world, league, person.id) for league in leagues))
    return [
        (title, await _day_in(world, league, game.id, day, person.id))
        for league, title in zip(leagues, titles, strict=True)
        if title and isinstance(title, str)
    ]


async def in_group(world: World, chat_id: int, asker: Person | None) -> dict[str, GroupDay]:
    """Today's, by game. Asking makes it one of the asker's groups."""
    league, reader = await world.groups.league_of(chat_id), asker.id if asker else None
    if asker is not None:
        await world[DailyGroups].enter(asker, league)
    return {game_id: await _day_in(world, league, game_id, today(), reader) for game_id in GAMES}


async def in_todays_lists(world: World, chat_id: int) -> list[Person]:
    league = await world.groups.league_of(chat_id)
    days = [await world[DailyGroups].day_of(league, game_id, today(), None) for game_id in GAMES]
    return [row.person for day in days for row in day.rows]


async def has_begun(world: World, person_id: PersonId, day: date) -> bool:
    """Any game's deal."""
    return any([await _own_table(world, game, day, person_id) is not None for game in GAMES.values()])


async def shows_a_days_deal(world: World, stored: StoredTable | None) -> bool:
    """It is a day's table, or a retry of one."""
    while stored is not None and isinstance(stored.origin, FromRetry):
        stored = await world.tables.get(stored.origin.code)
    return stored is not None and isinstance(stored.origin, FromDailyDeal)


async def may_see(world: World, game: AnyGame, day: date, person_id: PersonId) -> bool:
    """Another's table shows the day's cards, so it is for those who can no longer gain by that."""
    own = await _own_table(world, game, day, person_id)
    return day < today() if own is None else not own.table.is_live


async def _day_in(world: World, league: int, game_id: str, day: date, reader: PersonId | None) -> GroupDay:
    found = await world[DailyGroups].day_of(league, game_id, day, reader)
    while await find_absent(world, league, (row.person for row in found.rows)):
        found = await world[DailyGroups].day_of(league, game_id, day, reader)
    people = await world.groups.as_shown(league, [row.person for row in found.rows])
    rows = [replace(row, person=person) for row, person in zip(found.rows, people, strict=True)]
    return GroupDay(rows, found.finishers)


async def _streak(
    world: World, game: AnyGame, person_id: PersonId, day: date, stored: StoredTable | None
) -> int:
    """As it is now, or as it was on an earlier day."""
    played = await world[DailyScores].days_played(game.id, person_id)
    zone = (await world.profiles.get(person_id)).time_zone
    if day >= today():
        return streak_of(played, own_day(now_ms(), zone))
    then = day if stored is None else own_day(stored.table.opened_at, zone)
    return streak_of({each for each in played if each <= then}, then)


def _outcome(table: Table) -> Outcome:
    # Everybody has seat 0.
    won, *rivals_won = (placing.won for placing in placings(table))
    if any(rivals_won):
        return "shared" if won else "lost"
    return "won" if won else "drawn"


async def _own_table(world: World, game: AnyGame, day: date, person_id: PersonId) -> StoredTable | None:
    return await _table_of(world, await world[DailyDeals].get(game, day), person_id)


async def _table_of(world: World, deal: DailyDeal | None, person_id: PersonId) -> StoredTable | None:
    return None if deal is None else await world.tables.get(deal.table_code(person_id))


def _rule_set_of(game: AnyGame, deal: DailyDeal | None) -> RuleSet:
    """A deal that has been dealt keeps its own."""
    dealt = None if deal is None else game.rule_set_of(game.read_options(deal.options))
    return daily_rule_set(game) if dealt is None or dealt == "custom" else dealt
