"""A running bot's whole data, with the chats of its playground.

`python -m tests.machines.release_dump NAME`, in a checkout of a release, writes what that release stores.
"""

import asyncio
import contextlib
import json
import sys
import tempfile
from datetime import UTC, datetime
from pathlib import Path
from unittest.mock import patch

import msgspec

from bot.buttons import TableAction
from engine.games import GAMES
from engine.table.clock import DAY, HOUR
from engine.table.commands import Join, Start
from features.groups import splitting
from features.privacy.store import DataRequests
from features.tables.opening import open_in_group
from features.tables.queue import find_players
from infra.accounts.people import Person
from infra.chat.places import Group
from infra.clock import running_on
from infra.redis.embedded import embedded_redis
from playground import Playground
from tests.machines.dumps import play, summary, write_dump
from tests.support import reviews
from tests.support.app import TIME_SCALE, running_app
from tests.support.chat import ChatTable, all_handled, is_over
from tests.support.clock import MovableClock
from tests.support.games import do, play_to_the_end, settled
from tests.support.world import new_world

BOT_ID = 4343
NOON = int(datetime(2100, 2, 10, 12, tzinfo=UTC).timestamp() * 1000)
"""A day's scores expire at a date, by Redis's own clock. So that date must never have passed."""
NAMES = ("Ann", "Bob", "Eve", "Max", "Dan", "Ira", "Lev", "Zoe")


def playground_from(state_file):
    return Playground(f"{BOT_ID}:dump", time_scale=TIME_SCALE, state_file=state_file)


def person(user):
    return Person(user.id, user.name)


async def ask(app, user, method, path, **body):
    response = await app.request(user, method, f"/api/{path}", json=body or None)
    assert response.is_success, response.text
    return response.json() if response.content else None


def facts_of(stored):
    table = stored.table
    more = {"origin": stored.origin, "terms": table.terms, "options": table.options}
    return summary(stored) | msgspec.json.decode(msgspec.json.encode(more))


async def _into_a_hunt(tables, code):
    while (await tables.get(code)).table.state.phase != "hunt":
        await play(tables, code, 1)
    assert (await play(tables, code, 1)).table.state.phase == "hunt"


async def _group_game(app, group, winner, loser, played):
    table = await ChatTable.open(app, group, [winner, loser])
    await play_to_the_end(app.services, await table.stored(), winner)
    await table.until(is_over)
    await settled(app.services, winner.id, played)
    return table


async def _daily(app, user, game="tails"):
    code = (await ask(app, user, "POST", f"daily/{game}"))["code"]
    await (await app.connect(user, code)).play_out(user.id)
    await ask(app, user, "GET", f"daily/{game}")


async def _tournament(app, group, users, rounds, starts_at=None):
    if group is None:
        body = {"game": "tails", "rounds": rounds, "starts_at": starts_at}
        code = (await ask(app, users[0], "POST", "tournaments", **body))["code"]
    else:
        app.tg.say(users[0], group, f"/tournament@firefrost_bot tails {rounds}")
        message = await app.tg.until(lambda: group.find("Host:", button="Start"))
        code = message.button("Start").callback_data.split(":")[1]
    for user in users[1:]:
        await ask(app, user, "POST", f"tournaments/{code}/join")
    return code


async def _while_it_runs(app, clock, users, groups):
    ann, bob, eve, max_, dan, ira, *_ = users
    tg, services, tables, about = app.tg, app.services, {}, {}
    friends, family, club, _ = groups
    for group in groups:
        await services.groups.settings.change(group.id, pictures=False)
    for user in (ann, eve):
        tg.say(user, tg.private_chat(user), "/start")
    await all_handled(app)

    await _group_game(app, friends, bob, ann, played=1)
    clock.set(NOON - DAY)
    await _daily(app, ann)
    clock.set(NOON)
    won = await _group_game(app, friends, ann, bob, played=3)
    await tg.until(lambda: friends.find("The season is over"))
    await _daily(app, ann)
    await _daily(app, ann, "cold")
    await ask(app, eve, "PATCH", "me", daily_reminder=True, utc_offset_minutes=0)

    reviewed = tables["reviewed"] = (await reviews.finished(app, [ann, max_, dan])).code
    while (await reviews.ask(app, ann, reviewed)).status_code != 200:
        await asyncio.sleep(0.5)
    clients = await app.seat([ann, max_], rule_set="rulebook", options={"trickster": True})
    tables["over"] = (await play_to_the_end(services, await services.tables.get(clients[0].code))).code
    about["record"] = await app.record(ann, tables["over"])
    tables["custom lobby"] = await app.new_table(bob, options={"bidding": "exact"})
    tables["club lobby"] = await app.new_table(max_, rule_set="club")

    lobby = await ChatTable.open(app, family, [eve, max_], start=False)
    for rule_set in ("club", "rulebook"):
        await lobby.act(eve, TableAction.SET_RULES, rule_set)
    tables["group lobby"] = lobby.code

    signing_up = await _tournament(app, None, users[4:], rounds=1, starts_at=NOON + 2 * HOUR)
    running = await _tournament(app, club, users, rounds=2)
    about["tournaments"] = {"signing up": signing_up, "running": running}
    first, second = (await ask(app, ann, "POST", f"tournaments/{running}/start"))["tables"]
    await play_to_the_end(services, await services.tables.get(first["code"]))
    await _into_a_hunt(services.tables, second["code"])
    tables["in a tournament"] = second["code"]

    await won.tap(ann, "Rematch")
    again = ChatTable(app, friends, (await won.stored()).table.rematch)
    await again.act(bob, TableAction.JOIN)
    if (await again.stored()).table.status == "lobby":
        await again.start(ann)
    await _into_a_hunt(services.tables, again.code)
    await again.caught_up()
    tables["in a chat"] = again.code

    tables["by link"] = (await app.seat([dan, ira], computers=1))[0].code
    tables["daily"] = (await ask(app, bob, "POST", "daily/tails"))["code"]
    tables["ladder"] = await app.new_table(ann, play_now={"ladder": True})
    tables["retry"] = (await ask(app, ann, "POST", f"tables/{reviewed}/retry", move=5))["code"]
    await settled(services, ann.id)
    about["answers"] = {
        path: await ask(app, ann, "GET", path) for path in ("daily/tails", "daily/cold", "me/seasons")
    }
    return about, tables


async def _once_it_has_stopped(services, tables, users, groups):
    """No job is done any more, so each of these leaves one behind."""
    people, (*_, club, work) = list(map(person, users)), groups
    await _into_a_hunt(services.tables, tables["by link"])

    unsettled = (await open_in_group(services, Group(work.id), "cold", people[6])).stored.code
    await do(services, unsettled, people[7], Join())
    await do(services, unsettled, people[6], Start(3, "easy"))
    tables["uncounted"] = (await play(services.tables, unsettled)).code

    full = (await open_in_group(services, Group(club.id), "cold", people[0])).stored
    for each in people[1:6]:
        full = await do(services, full.code, each, Join())
    tables["split from"] = full.code
    tables["split to"] = (await splitting.sit_at_next_table(services, people[6], full)).stored.code
    cut_short = patch.object(splitting, "_leave_lobby", side_effect=ConnectionError)
    with cut_short, contextlib.suppress(ConnectionError):
        await splitting.split_evenly(services, people[6], full)

    tables["public"] = (await find_players(services, GAMES["tails"], people[7])).stored.code
    await services[DataRequests].ask_for_file(people[2].id, "en")


async def _write(name, redis_url, state_file, clock):
    tg = playground_from(state_file)
    users = [tg.add_user(name, language="en") for name in NAMES]
    async with running_app(redis_url, mini_app=False, tg=tg) as app:
        groups = [tg.add_group(title, members=users) for title in ("Friends", "Family", "Club", "Work")]
        about, tables = await _while_it_runs(app, clock, users, groups)
        await all_handled(app)
    services = new_world(redis_url, BOT_ID, TIME_SCALE)
    await _once_it_has_stopped(services, tables, users, groups)
    about["tables"] = {
        name: [code, facts_of(await services.tables.get(code))] for name, code in tables.items()
    }
    about["download"] = json.loads(await services.personal_data.gather(person(users[0])))
    # Opening the file leaves one line for each thing in it.
    playground_from(state_file)
    await write_dump(name, about | {"playground": state_file.read_text()}, services.store)
    await services.close()


if __name__ == "__main__":
    (moved := MovableClock()).set(NOON - 20 * DAY)
    with (
        tempfile.TemporaryDirectory() as folder,
        embedded_redis(Path(folder)) as url,
        running_on(moved),
    ):
        asyncio.run(_write(sys.argv[1], url, Path(folder) / "playground.state", moved))
