"""Nobody loses a turn or a seat that they could not have known of."""

import asyncio

import httpx
import pytest

from bot.telegram.updates import SECRET_HEADER, WEBHOOK_PATH, webhook_secret
from engine.games import GAMES
from engine.table.clock import DAY, MINUTE, SECOND
from engine.table.events import TimedOut
from features.tables.waker import wake_table
from features.tournaments import actions as tournaments
from features.tournaments import messages
from infra.accounts.people import Person
from infra.chat.places import Group, Private
from infra.clock import now_ms
from infra.redis.jobs import Job
from playground.methods import METHODS
from tests.support.app import running_app
from tests.support.chat import ChatTable, boards
from tests.support.games import play_to_the_end


@pytest.fixture(autouse=True)
def servers_stay_up(monkeypatch):
    """A leap of the clock would be taken for an outage of ours, which gives every turn its time back."""
    monkeypatch.setattr("infra.redis.jobs.LONGEST_SILENCE", DAY)


def person(user):
    return Person(user.id, user.name)


def telegram_down(tg):
    for name, _ in METHODS.values():
        tg.fail_next(name, 502, times=100_000)


async def has_run_out(app, code):
    await wake_table(app.services, Job("wake", code, "", 0, now_ms()))
    return any(isinstance(event, TimedOut) for event in (await app.services.tables.get(code)).table.events)


async def let_write(app, users):
    for user in users:
        app.tg.say(user, app.tg.private_chat(user), "/id")
    await app.tg.until(lambda: all(app.tg.private_chat(user).bot_messages for user in users), within=60)


async def signed_up(app, users, group=None):
    world, plan = app.services, tournaments.Plan(turn_seconds=20)
    stored = await tournaments.open_tournament(world, GAMES["cold"], person(users[0]), plan, group)
    for user in users[1:]:
        await tournaments.join(world, person(user), stored.code)
    return stored.code


async def restarted(app, code):
    """Wait until the turn has been given its time anew."""
    async with asyncio.timeout(30):
        while (await app.services.tables.get(code)).table.deadline <= now_ms():
            assert not await has_run_out(app, code)
            await asyncio.sleep(0.02)


@pytest.mark.parametrize("way", ["in private", "in the group"])
async def test_a_round_that_is_dealt_into_an_outage_waits_for_its_calls(
    chat_app, tg, group, people, clock, way
):
    users = people[:4]
    code = await signed_up(chat_app, users, Group(group.id) if way == "in the group" else None)
    if way == "in private":
        await let_write(chat_app, users)
    else:
        await messages.summon(chat_app.services, code, Group(group.id))
        await tg.until(lambda: group.find("Host:"))
    telegram_down(tg)
    [table] = (await tournaments.start(chat_app.services, person(users[0]), code)).table_codes

    clock.advance(MINUTE)
    assert not await has_run_out(chat_app, table)

    tg.release()
    if way == "in private":
        await tg.until(lambda: all(boards(tg.private_chat(user)) for user in users))
    else:
        await tg.until(lambda: group.find("tables are waiting"))
    await restarted(chat_app, table)
    clock.advance(10 * SECOND)
    assert not await has_run_out(chat_app, table)
    clock.advance(20 * SECOND)
    assert await has_run_out(chat_app, table)


async def test_somebody_whom_nothing_can_call_holds_no_clock(chat_app, tg, people, clock):
    code = await signed_up(chat_app, people[:4])
    [table] = (await tournaments.start(chat_app.services, person(people[0]), code)).table_codes

    clock.advance(30 * SECOND)

    async with asyncio.timeout(10):
        while not await has_run_out(chat_app, table):
            await asyncio.sleep(0.02)


async def test_a_guest_who_sat_down_by_a_link_and_left_is_called_before_their_clock_runs(app, clock):
    tg = app.tg
    ann, bob = (tg.add_user(name, language="en") for name in ("Ann", "Bob"))
    await let_write(app, [bob])
    host, guest = await app.seat([ann, bob], start=False)
    await guest.close()
    while not await app.services.presence.absent(host.code, [person(bob)]):
        await asyncio.sleep(0.01)
    fault = tg.fail_next("sendMessage", 502, times=100_000)
    await host.do("start")
    await host.move()
    await tg.until(lambda: fault.remaining < 100_000)

    clock.advance(90 * SECOND)
    assert not await has_run_out(app, host.code)

    tg.release()
    await tg.until(lambda: tg.private_chat(bob).find(button="table"))
    await restarted(app, host.code)


async def test_a_long_outage_takes_no_turn_while_nobody_could_play(chat_app, tg, picking, clock):
    telegram_down(tg)

    clock.advance(35 * MINUTE)
    assert not await has_run_out(chat_app, picking.code)

    tg.release()
    clock.advance(2 * SECOND)
    await restarted(chat_app, picking.code)


async def test_every_entrant_is_called_ahead_of_the_standings_edits(redis_url):
    async with running_app(redis_url, time_scale=0.5) as app:
        tg, world = app.tg, app.services
        users = [tg.add_user(f"Entrant{number}", language="en") for number in range(40)]
        await let_write(app, users)
        code = await signed_up(app, users)
        for user in users:
            await messages.summon(world, code, Private(user.id))
        await tg.until(lambda: all(tg.private_chat(user).find("Players (40)") for user in users), within=60)
        before = len(tg.calls())

        await tournaments.start(world, person(users[0]), code)

        def written():
            return [call.method for call in tg.calls()[before:] if call.method.endswith(("Message", "Text"))]

        await tg.until(lambda: written().count("sendMessage") >= len(users), within=60)
        last_call = max(index for index, method in enumerate(written()) if method == "sendMessage")
        assert last_call < 1.5 * len(users)


async def test_each_message_mentions_no_more_than_telegram_rings(chat_app, tg):
    users = [tg.add_user(f"Entrant{number}", language="en") for number in range(12)]
    group = tg.add_group("Club", members=users)
    code = await signed_up(chat_app, users, Group(group.id))
    await messages.summon(chat_app.services, code, Group(group.id))

    await tournaments.start(chat_app.services, person(users[0]), code)

    def calls():
        return [message for message in group.messages if "tables are waiting" in message.text]

    await tg.until(lambda: len(calls()) == 3)
    assert [len(each.mentions) for each in calls()] == [5, 5, 2]
    assert {user_id for each in calls() for user_id in each.mentions} == {user.id for user in users}

    for table in (await tournaments.look_at(chat_app.services, code)).table_codes:
        await play_to_the_end(chat_app.services, await chat_app.services.tables.get(table))
    first = calls()
    await tg.until(lambda: all(each.deleted for each in first))


async def test_no_turn_runs_out_while_telegram_has_a_tap_that_it_failed_to_post(app, clock):
    tg = app.tg
    ann, bob = (tg.add_user(name, language="en") for name in ("Ann", "Bob"))
    table = await ChatTable.open(app, tg.add_group("Friends", members=[ann, bob]), [ann, bob])
    await table.key(bob, 1)
    await table.shows("✅")
    updates = app.server.bot.updates
    take_posted, updates.take_posted = updates.take_posted, lambda body: asyncio.sleep(0, False)
    tapping = asyncio.create_task(table.key(ann, 2))
    await tg.until(lambda: tg.world.updates.last_webhook_error)

    clock.advance(70 * SECOND)
    assert not await has_run_out(app, table.code)

    updates.take_posted = take_posted
    assert "Your guard is" in await tapping


async def test_an_update_that_cannot_be_taken_is_asked_for_again_in_a_second(app):
    await app.server.bot.updates.close(0)

    async with httpx.AsyncClient() as http:
        headers = {SECRET_HEADER: webhook_secret(app.tg.token)}
        answer = await http.post(app.address + WEBHOOK_PATH, json={"update_id": 1}, headers=headers)

    assert (answer.status_code, answer.headers["Retry-After"]) == (503, "1")
