"""How long a full tournament waits for each round's tables."""

import asyncio
from functools import partial
from random import Random

from msgspec.structs import replace

from benchmarks.load.seeding import services_on
from benchmarks.load.stage import real_server
from engine.games import GAMES
from engine.table.commands import Refusal
from engine.tournament import rules
from engine.tournament.state import ENTRANTS, ROUNDS, Tournament
from features.tournaments import actions as tournaments
from features.tournaments.store import Tournaments
from features.world import World
from infra.accounts.people import Person, PersonId
from infra.clock import now_ms

NOTICE = 1500
"""A round is set this far ahead, so that the server has heard of it, as it has of a real break."""


async def dealing_rounds() -> None:
    people = [Person(PersonId(10**9 + number), f"Entrant {number}") for number in range(ENTRANTS[-1])]
    rng, delays = Random(0), []
    async with real_server() as (stage, _), services_on(stage.redis_url) as services:
        plan = tournaments.Plan("club", rounds=ROUNDS[-1])
        opened = await tournaments.open_tournament(services, GAMES["tails"], people[0], plan)
        assert not isinstance(opened, Refusal)
        for person in people:
            await tournaments.join(services, person, opened.code)
        for round in ROUNDS:
            due = now_ms() + NOTICE
            await services[Tournaments].change(opened.code, partial(_due_at, due=due, rng=rng))
            await _dealt(services, opened.code, round)
            delays.append(now_ms() - due)
    print(f"{len(people)} people, from when a round is due until its tables are open, in ms: {delays}")


def _due_at(state: Tournament, due: int, rng: Random) -> Tournament:
    """With made-up results for the round before."""
    if state.status == "open":
        return replace(state, starts_at=due)
    for table, meeting in enumerate(state.meetings):
        sixths = dict(zip(meeting.entrants, rng.sample(range(0, 601, 150), 5), strict=True))
        state = rules.count(state, state.dealt, table, sixths, [])
    return replace(state, next_round_at=due)


async def _dealt(services: World, code: str, round: int) -> None:
    async with asyncio.timeout(30):
        while (stored := await services[Tournaments].get(code)) and stored.state.dealt < round:  # noqa: ASYNC110
            await asyncio.sleep(0.01)
