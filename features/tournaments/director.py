"""The job that runs a tournament. Every step can be taken twice, so it may die at any line."""

import asyncio
from functools import partial
from random import SystemRandom

from engine.games import GAMES
from engine.table.clock import SLOW_PACE
from engine.table.commands import Refusal, Stop
from engine.table.facts import Millis, Opened
from engine.table.terms import Terms
from engine.tournament import rules
from engine.tournament.standings import sixths_at
from engine.tournament.state import Entrant
from features.bars.actions import bar_on
from features.tables.fair_clock import owe_call
from features.tournaments.jobs import DIRECT
from features.tournaments.one_table import open_one_table
from features.tournaments.store import LOOK_AGAIN, Tournaments
from features.tournaments.stored_tournament import StoredTournament
from features.world import World
from infra.accounts.people import FORGOTTEN
from infra.clock import now_ms
from infra.redis.jobs import Job
from infra.table_store.ending import TableEnded
from infra.table_store.origin import FromTournament
from infra.table_store.stored_table import StoredTable

_chance = SystemRandom()


async def direct(world: World, job: Job) -> Millis | None:
    stored = await advance(world, job.code)
    if isinstance(stored, Refusal) or not stored.state.is_live:
        return None
    if (moment := rules.wake_at(stored.state)) is not None:
        return moment
    await _count_unheard(world, stored)
    return now_ms() + LOOK_AGAIN


async def advance(world: World, code: str) -> StoredTournament | Refusal:
    """Do what is due."""
    wake = partial(rules.wake, now=now_ms(), chance=_chance, time_scale=world.time_scale)
    stored = await world[Tournaments].change(code, wake)
    if isinstance(stored, StoredTournament) and rules.is_being_dealt(stored.state):
        stored = await _deal(world, stored)
    if isinstance(stored, StoredTournament) and stored.state.status == "closed":
        await _close_tables(world, stored)
        if stored.one_table is not None and not stored.state.has_one_table:
            await open_one_table(world, stored, stored.one_table)
    return stored


async def promised_starts(world: World) -> list[Millis]:
    """Of those that have begun or have a set time. One at a slow pace loses nothing by a restart."""
    found = await asyncio.gather(*map(world[Tournaments].get, await world.jobs.codes(DIRECT)))
    states = [each.state for each in found if each and each.state.turn_seconds < SLOW_PACE]
    moments = (now_ms() if each.status == "playing" else each.starts_at for each in states if each.is_live)
    return [moment for moment in moments if moment is not None]


async def count_table(world: World, ended: TableEnded) -> None:
    origin = ended.stored.origin
    if isinstance(origin, FromTournament) and (stored := await world[Tournaments].get(origin.code)):
        await _count(world, stored, origin.round, origin.table, ended.stored)


async def _deal(world: World, stored: StoredTournament) -> StoredTournament | Refusal:
    round = len(stored.state.drawn)
    await asyncio.gather(
        *(_open(world, stored, round, table) for table in range(len(stored.state.drawn[-1])))
    )
    after = await world[Tournaments].change(stored.code, partial(rules.mark_dealt, round=round))
    if isinstance(after, StoredTournament):
        await world.personal_data.erase_again(stored.people, after.people)
    return after


async def _open(world: World, stored: StoredTournament, round: int, table: int) -> None:
    state, code = stored.state, stored.table_code(round, table)
    people = [stored.people[entrant] for entrant in state.drawn[round - 1][table].entrants]
    people = [
        each for each in people if each != FORGOTTEN and not await bar_on(world, each.id, stored.league)
    ]
    terms = Terms(
        state.turn_seconds,
        time_for_lag=True,
        started_by="opening",
        who_sits="invited",
        rematch=False,
        must_finish=True,
    )
    # One that began under an earlier Rulebook ends under it.
    game = GAMES[state.game]
    options = game.options_to_store(game.read_options(state.options))
    seat = partial(
        world.tables.open,
        Opened.on_terms(game.id, options, terms),
        None,
        [],
        code,
        origin=FromTournament(stored.code, round, table, stored.league),
        is_promised=True,
    )
    await owe_call(world, code, people)
    if (outcome := await seat(seated=people)) == Refusal("too_many_tables"):
        people = [person for person in people if not await world.tables.expect_at(person, code)]
        outcome = await seat(seated=people)
    if isinstance(outcome, Refusal) and outcome.code == "barred":
        # One of them was barred just now.
        await _open(world, stored, round, table)


async def _count_unheard(world: World, stored: StoredTournament) -> None:
    for index, (code, meeting) in enumerate(zip(stored.table_codes, stored.state.meetings, strict=True)):
        if meeting.points is None:
            at_table = await world.tables.get(code)
            if at_table is None or not at_table.table.is_live:
                await _count(world, stored, stored.state.dealt, index, at_table)


async def _count(
    world: World, stored: StoredTournament, round: int, table: int, played: StoredTable | None
) -> None:
    sixths: dict[Entrant, int] = {}
    missing: list[Entrant] = []
    if played is not None and played.table.match is not None and played.table.result is not None:
        earned = sixths_at(played.table)
        for entrant in stored.state.drawn[round - 1][table].entrants:
            person = stored.people[entrant]
            if person == FORGOTTEN or (seat := played.seat_of(person.id)) is None:
                continue
            sixths[entrant] = earned[seat]
            if seat not in played.table.match.chosen and played.table.players[seat].away:
                missing.append(entrant)
    count = partial(rules.count, round=round, table=table, sixths=sixths, missing=missing)
    await world[Tournaments].change(stored.code, count)


async def _close_tables(world: World, stored: StoredTournament) -> None:
    for round in stored.state.drawn[-1:]:
        for table in range(len(round)):
            await world.tables.submit(
                stored.table_code(len(stored.state.drawn), table), None, Stop(admin=True)
            )
