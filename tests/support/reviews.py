"""Finished games, and their reviews at a small effort."""

import asyncio
from random import Random

from engine.games import GAMES
from engine.table.commands import Start
from engine.table.facts import Opened
from engine.table.terms import Terms
from features.coach.store import Reviews
from infra.accounts.people import Person
from tests.support.games import play_to_the_end

EFFORT = 0.02


def hurry(app):
    app.services[Reviews].effort = EFFORT
    # At its own priority it would wait for every other test on the machine.
    app.services[Reviews]._process._niceness = 0


async def finished(app, users):
    """Always the same game. Its moves are random, so the coach has much to say."""
    hurry(app)
    people = [Person(user.id, user.name) for user in users]
    terms = Terms(seats_by_lot=False, deal=GAMES["cold"].deal(GAMES["cold"].read_options({}), Random(0)))
    opened = await app.services.tables.open(
        Opened.on_terms("cold", {}, terms), people[0], [Start()], seated=people
    )
    return await play_to_the_end(app.services, opened.stored)


async def ask(app, user, code):
    return await app.request(user, "GET", f"/api/tables/{code}/review")


async def answered(app, user, code):
    async with asyncio.timeout(30):
        while (response := await ask(app, user, code)).status_code == 202:
            await asyncio.sleep(0.05)
    return response
