"""Playing the deal of the day, and seeing how it went."""

from datetime import date
from typing import Literal

from msgspec import Struct

from actions.world import Accepted, World
from engine.game import AnyGame
from engine.table.commands import Refusal, Start
from engine.table.facts import Opened
from engine.table.lobby import QUICK_SEATS
from engine.table.terms import Terms
from infra.accounts.people import Person, PersonId
from infra.daily.deals import today
from infra.daily.scores import DailyScore
from infra.table_store.origin import FromDailyDeal
from infra.table_store.stored_table import StoredTable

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


async def play(world: World, game: AnyGame, person: Person) -> Attempt | Refusal:
    """Their one table for today."""
    day = today()
    deal = await world.daily_deals.deal(game, day)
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
    opening, code = Opened.on_terms(game.id, deal.options, terms), deal.table_code(person.id)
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
    day, scores = day or today(), world.daily_scores
    stored = await _own_table(world, game, day, person_id)
    own = await scores.of(game.id, day, person_id)
    is_theirs = stored is not None and stored.seat_of(person_id) is not None
    if own is None and stored is not None and stored.table.status == "over":
        # Its job may not have run yet.
        await scores.add(stored)
        own = await scores.of(game.id, day, person_id)
    return DailyStanding(
        day,
        "new" if stored is None else "playing" if is_theirs and stored.table.is_live else "over",
        await scores.streak(game.id, day, person_id),
        own,
        await scores.finishers(game.id, day),
        stored if is_theirs else None,
    )


async def may_see(world: World, game: AnyGame, day: date, person_id: PersonId) -> bool:
    """Another's table shows the day's cards, so it is for those who can no longer gain by that."""
    own = await _own_table(world, game, day, person_id)
    return day < today() if own is None else not own.table.is_live


async def _own_table(world: World, game: AnyGame, day: date, person_id: PersonId) -> StoredTable | None:
    deal = await world.daily_deals.get(game, day)
    return None if deal is None else await world.tables.get(deal.table_code(person_id))
