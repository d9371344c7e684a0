"""The last release and this one on one Redis, as during an upgrade."""

import asyncio

import pytest

from bot.buttons import TableAction
from infra.accounts.people import Person
from infra.table_store.origin import FromGroup
from tests.playground.serving import serve
from tests.support.app import TIME_SCALE, App, new_playground
from tests.support.chat import ChatTable, is_over
from tests.support.games import play_to_the_end, settled
from tests.support.process import Process
from tests.support.sockets import play_out


@pytest.fixture
async def releases(last_release, redis_url, tmp_path):
    """The old one, which is running and polls; and this one, not yet started."""
    tg = new_playground()
    async with serve(tg) as api_url:
        settings = {"BOT_TOKEN": tg.token, "TELEGRAM_API_URL": api_url, "REDIS_URL": redis_url}
        async with Process(tg, tmp_path, PYTHONPATH=str(last_release), **settings) as old:
            new = App(tg, api_url, redis_url, mini_app=False, time_scale=TIME_SCALE)
            await tg.until(lambda: tg.calls("getUpdates"), within=60)
            yield old, new
            await new.stop()


async def test_both_serve_the_same_tables_and_what_the_old_one_leaves_running_plays_on(releases):
    old, new = releases
    tg = old.tg
    ann, bob, eve = people = [tg.add_user(name, language="en") for name in ("Ann", "Bob", "Eve")]
    group = tg.add_group("Friends", members=people)
    in_group = await ChatTable.open(new, group, people, "cold")
    left_running = await old.seat([ann, bob], computers=1, options={"trickster": True})
    await left_running[0].move()
    await new.start()

    # Opened and configured by either, with a player at each, and computers woken by whichever comes first.
    for played, (first, second) in enumerate([(new, old), (old, new)], 1):
        host = await first.connect(ann, await first.new_table(ann, rule_set="club"))
        guest = await second.connect(bob, host.code)
        await guest.do("join")
        await host.do("configure", options={"bidding": "raise"}, leader=1)
        await host.do("start", fill_to=3)
        ends = await play_out([host, guest])
        assert ends[0]["result"] == ends[1]["result"]
        assert await old.record(ann, host.code) == await new.record(ann, host.code)
        assert (await settled(new.services, bob.id, played)).rated == played
        await guest.do("rematch")
        assert (await first.connect(ann, guest.table["next"])).table["series"]["games"] == 1
    assert (await old.request(ann, "GET", "/api/me")).status_code == 200
    assert '"level": "error"' not in old.log.read_text()

    await old.stop()
    resumed = [await new.connect(user, left_running[0].code) for user in (ann, bob)]
    board, _ = await asyncio.gather(in_group.play_out(people), play_out(resumed))

    assert is_over(board)
    assert (resumed[0].table["rule_set"], resumed[0].table["options"]["joker"]) == ("custom", "own")
    await settled(new.services, eve.id, game="cold")
    assert (await in_group.stored()).origin == FromGroup(group.id)
    league = await new.services.leagues.get(group.id, 0)
    assert {person for person, _ in league.all_time} == {Person(user.id, user.name) for user in people}
    assert await in_group.act(ann, TableAction.REMATCH) == "You have a seat."


async def test_whoever_chose_rulebook_in_the_old_one_gets_todays_and_what_has_begun_keeps_its_rules(releases):
    old, new = releases
    tg = old.tg
    ann, bob, eve, _ = people = [tg.add_user(name, language="en") for name in ("Ann", "Bob", "Eve", "Max")]
    group = tg.add_group("Friends", members=people)

    async def ask(site, user, method, path, **body):
        response = await site.request(user, method, f"/api/{path}", json=body or None)
        assert response.is_success, response.text
        return response.json()

    async def tournament(rounds):
        code = (await ask(old, ann, "POST", "tournaments", game="tails", rounds=rounds))["code"]
        for user in people[1:]:
            await ask(old, user, "POST", f"tournaments/{code}/join")
        return code

    finished = await old.seat([ann, bob], rule_set="rulebook", options={"trickster": True})
    await play_out(finished)
    record = await old.record(ann, finished[0].code)
    await old.new_table(bob, options={"bidding": "exact"})
    in_group = await ChatTable.open(new, group, [eve, bob], start=False)
    for rule_set in ("club", "rulebook"):
        await in_group.act(eve, TableAction.SET_RULES, rule_set)
    waiting, begun = await tournament(1), await tournament(2)
    await ask(old, ann, "POST", f"tournaments/{begun}/start")
    await old.stop()
    await new.start()

    async def usual(user):
        return (await ask(new, user, "GET", "me"))["games"][0]["options"]

    assert await usual(ann) == {"bidding": "raise", "trickster": True, "joker": "chain"}
    assert await usual(bob) == {"bidding": "exact", "trickster": False, "joker": "own"}

    assert await new.record(ann, finished[0].code) == record
    again = await new.connect(ann, finished[0].code)
    await again.do("rematch")
    code = (await again.until(lambda table: table["next"]))["next"]
    assert (await new.connect(ann, code)).table["options"] == await usual(ann)

    # A game under the old rules is no choice of them.
    await in_group.start(eve)
    assert (await in_group.stored()).table.options.joker == "own"
    await in_group.play_out([eve, bob])
    assert (
        await (await ChatTable.open(new, group, [eve], start=False)).stored()
    ).table.rule_set == "rulebook"

    [table] = (await ask(new, ann, "POST", f"tournaments/{waiting}/start"))["tables"]
    assert (await new.services.tables.get(table["code"])).table.rule_set == "rulebook"

    [table] = (await ask(new, ann, "GET", f"tournaments/{begun}"))["tables"]
    await play_to_the_end(new.services, await new.services.tables.get(table["code"]))
    async with asyncio.timeout(20):
        while (stored := await new.services.tournaments.get(begun)).state.dealt < 2:
            await asyncio.sleep(0.03)
    assert (await new.services.tables.get(stored.table_codes[0])).table.options.joker == "own"
