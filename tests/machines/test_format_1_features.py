"""A running bot as release 0.1.0 left it. If this fails, mend the code and leave the dump alone."""

import json

import pytest
from msgspec.structs import replace

from bot.buttons import TableAction
from engine.table.clock import DAY, HOUR
from engine.verification import doubt_about
from features.privacy.store import DataRequests
from features.seasons.store.leagues import Leagues
from features.tables.choices import options_in
from infra.chat.places import Group
from infra.clock import now_ms
from infra.redis.jobs import Job
from infra.redis.keys import PARTITIONS
from tests.machines.dumps import load, play, read_dump
from tests.machines.release_dump import BOT_ID, NAMES, NOON, ask, facts_of, person, playground_from
from tests.support import reviews
from tests.support.app import running_app
from tests.support.chat import ChatTable, is_over
from tests.support.games import keys_that_mention, play_to_the_end, settled
from tests.support.sockets import play_out
from tests.support.waiting import eventually
from tests.support.world import new_world

ABOUT, KEYS = read_dump("1-features")
CODES = {name: code for name, (code, _) in ABOUT["tables"].items()}
RULEBOOK = {"bidding": "raise", "trickster": False, "joker": "chain"}


@pytest.fixture
def clock(clock):
    clock.set(ABOUT["written_at"] + 5000)
    return clock


@pytest.fixture
async def services(redis_url, clock):
    """No workers run, so nothing changes by itself."""
    services = new_world(redis_url, BOT_ID)
    redis, keys = services.store.redis, services.store.keys
    await load(services.store, KEYS)
    for partition in range(PARTITIONS):
        # It is by Redis's own clock, and would make an outage of all the years since.
        await redis.hdel(keys.of_partition("pulse", partition), "heard")
    yield services
    # The playground's messages are this bot's, so every test must use its id.
    for key in [key async for key in redis.scan_iter(keys.named("*"), count=5000)]:
        await redis.delete(key)
    await services.close()


@pytest.fixture
def tg(tmp_path):
    (state_file := tmp_path / "playground.state").write_text(ABOUT["playground"])
    return playground_from(state_file)


@pytest.fixture
def users(tg):
    by_name = {user.name: user for user in tg.world.users.values()}
    return [by_name[name] for name in NAMES]


@pytest.fixture
def groups(tg):
    return {chat.title: chat for chat in tg.world.chats.values()}


@pytest.fixture
async def app(services, redis_url, tg):
    async with running_app(redis_url, mini_app=False, tg=tg) as app:
        yield app


def cut_to(found, then):
    """Without the fields that have been added since."""
    if isinstance(found, dict) and isinstance(then, dict):
        return {name: cut_to(found[name], then[name]) for name in then if name in found}
    if isinstance(found, list) and isinstance(then, list) and len(found) == len(then):
        return list(map(cut_to, found, then))
    return found


async def test_every_table_and_a_persons_download_are_as_they_were(services, users):
    tables = {name: [code, facts_of(await services.tables.get(code))] for name, code in CODES.items()}
    anns, bobs, eves = [json.loads(await services.personal_data.export(person(each))) for each in users[:3]]

    assert cut_to(tables, ABOUT["tables"]) == ABOUT["tables"]
    assert cut_to(anns, ABOUT["download"]) == ABOUT["download"]
    assert [title["season"] for title in bobs["titles"]] == [{"month": "2100-01", "game": "tails"}]
    assert eves["daily_reminder"]["person_id"] == users[2].id


async def test_a_deletion_finds_all_that_was_stored(services, users):
    for each in map(person, users[:3]):
        assert await keys_that_mention(services, each)
        await services[DataRequests].erase(each, None)

    for each in map(person, users[:3]):
        assert await keys_that_mention(services, replace(each, name="Nobody by this name")) == []


async def test_a_hunt_in_a_chat_ends_under_its_old_rules_and_counts_once(app, users, groups):
    ann, bob, *_ = users
    table, played = ChatTable(app, groups["Friends"], CODES["in a chat"]), await settled(app.services, bob.id)

    await table.play_out([ann, bob])

    stored, career = await table.stored(), await settled(app.services, bob.id, played.played + 1)
    await app.services.settler(Job("settle", stored.code, "", 0, 0))
    assert (stored.table.rule_set, stored.table.options.joker) == ("custom", "own")
    assert (stored.series.games, career.played) == (2, played.played + 1)
    assert await settled(app.services, bob.id) == career
    league = await app.services[Leagues].page(groups["Friends"].id, None, now_ms())
    assert [line.score.played for line in league.lines] == [3, 3]
    assert await table.act(ann, TableAction.REMATCH) == "You have a seat."
    assert (await app.services.tables.get(stored.aside.rematch_code)).table.rule_set == "rulebook"


async def test_a_hunt_by_link_ends_under_its_old_rules(app, users):
    clients = [await app.connect(user, CODES["by link"]) for user in users[4:6]]
    assert (clients[0].table["view"]["phase"], clients[0].table["rule_set"]) == ("hunt", "custom")

    await play_out(clients)

    record = await app.record(users[4], CODES["by link"])
    assert record["options"].get("joker", "own") == "own"
    assert doubt_about(record, ABOUT["tables"]["by link"][1]["hash"]) is None


async def test_games_against_computers_can_be_finished(services):
    for name in ("daily", "ladder", "retry"):
        assert (name, (await play(services.tables, CODES[name])).table.status) == (name, "over")


async def test_whoever_chose_rulebook_gets_todays_and_what_is_open_keeps_its_rules(app, users, groups):
    ann, bob, eve, max_, *_ = users

    async def usual(user):
        return (await ask(app, user, "GET", "me"))["games"][0]["options"]

    assert await usual(ann) == RULEBOOK | {"trickster": True}
    assert await usual(bob) == RULEBOOK | {"bidding": "exact", "joker": "own"}
    assert await usual(max_) == RULEBOOK | {"bidding": "exact", "joker": "number"}

    assert await app.record(ann, CODES["over"]) == ABOUT["record"]
    again = await app.connect(ann, CODES["over"])
    await again.do("rematch")
    code = (await again.until(lambda table: table["next"]))["next"]
    assert (await app.connect(ann, code)).table["options"] == await usual(ann)

    # A game under the old rules is no choice of them.
    lobby = ChatTable(app, groups["Family"], CODES["group lobby"])
    await lobby.start(eve)
    assert (await play_to_the_end(app.services, await lobby.stored())).table.options.joker == "own"
    await lobby.until(is_over)
    assert await options_in(app.services, Group(lobby.chat.id), "tails") == RULEBOOK


async def test_a_running_tournament_reaches_its_champion_under_its_old_rules(app, users, groups):
    services, code = app.services, ABOUT["tournaments"]["running"]

    async def page_if(name, value):
        page = await ask(app, users[0], "GET", f"tournaments/{code}")
        return page[name] == value and page

    await play_to_the_end(services, await services.tables.get(CODES["in a tournament"]))
    for table in (await eventually(lambda: page_if("round", 2)))["tables"]:
        last = await play_to_the_end(services, await services.tables.get(table["code"]))
        assert last.table.options.joker == "own"

    end = await eventually(lambda: page_if("status", "over"))
    assert len(end["standings"]) == 8 and all(game["points"] is not None for game in end["your_games"])
    news = await app.tg.until(lambda: groups["Club"].find("champion", button="Standings"))
    assert end["champions"][0] in news.text


async def test_what_was_planned_for_later_happens_at_its_time(app, tg, users, clock):
    async def first_tables():
        page = await ask(app, users[4], "GET", f"tournaments/{ABOUT['tournaments']['signing up']}")
        return page["tables"]

    assert await first_tables() == []
    clock.set(NOON + 2 * HOUR)
    [table] = await eventually(first_tables)
    assert (await app.services.tables.get(table["code"])).table.rule_set == "rulebook"

    assert tg.private_chat(users[2]).find(button="Stop reminding") is None
    clock.set(NOON + 6 * HOUR)
    await tg.until(lambda: tg.private_chat(users[2]).find(button="Stop reminding"))


async def test_the_jobs_that_were_due_are_done(app, tg, users, groups):
    async def is_split():
        lobbies = [await app.services.tables.get(CODES[name]) for name in ("split from", "split to")]
        return [len(each.table.people) for each in lobbies] == [4, 3]

    await eventually(is_split)
    assert (await settled(app.services, users[7].id, game="cold")).played == 1
    await ChatTable(app, groups["Work"], CODES["uncounted"]).until(is_over)
    assert await tg.until(lambda: [each for each in tg.private_chat(users[2]).messages if each.document])


async def test_scores_streaks_and_seasons_are_as_they_were_and_go_on(app, users, clock):
    ann, bob, *_ = users
    for path, then in ABOUT["answers"].items():
        now = await ask(app, ann, "GET", path)
        for name in {"streak", "score", "place", "of", "code", "groups"} & then.keys():
            assert (path, cut_to(now[name], then[name])) == (path, then[name])

    await (await app.connect(bob, CODES["daily"])).play_out()
    assert (await ask(app, bob, "GET", "daily/tails"))["of"] == 2
    # The rest of a day plays the deal that was dealt.
    late = await app.connect(users[3], (await ask(app, users[3], "POST", "daily/tails"))["code"])
    assert late.table["hash"] == ABOUT["tables"]["daily"][1]["hash"]
    late = await app.connect(users[3], (await ask(app, users[3], "POST", "daily/cold"))["code"])
    assert late.table["rule_set"] == "rulebook"

    clock.set(NOON + DAY)
    assert (await ask(app, ann, "GET", "daily/tails"))["streak"] == 2


async def test_a_review_can_be_had(app, users):
    reviews.hurry(app)

    response = await reviews.answered(app, users[0], CODES["reviewed"])

    assert response.status_code == 200 and response.json()["decisions"]
