"""The coach's route, and the job behind it."""

import asyncio

import msgspec
import pytest

from engine.records import replay_steps
from engine.review import review
from features.coach import store as reviews
from features.coach.store import Reviews
from infra.accounts.people import Person
from tests.support.games import play_to_the_end, settled, started
from tests.support.reviews import EFFORT, answered, ask, finished


@pytest.fixture
def coach(app, monkeypatch):
    """Thinks in the test's own process, counts its reviews, and can be held or broken."""

    class Coach:
        made, is_broken, may_work = 0, False, asyncio.Event()

    async def run(function, *arguments):
        await Coach.may_work.wait()
        if Coach.is_broken:
            raise RuntimeError("broken")
        Coach.made += 1
        return function(*arguments)

    Coach.may_work.set()
    app.services[Reviews].effort = EFFORT
    monkeypatch.setattr(app.services[Reviews]._process, "run", run)
    return Coach


async def test_a_review_is_the_records_own_and_shows_each_moment_as_the_seat_saw_it(app, people):
    stored = await finished(app, people[:3])
    ann, code, seat = people[0], stored.code, stored.seat_of(people[0].id)

    assert (await ask(app, ann, code)).status_code == 202
    body = (await answered(app, ann, code)).json()

    game, steps = replay_steps(await app.record(ann, code))
    expected = msgspec.json.decode(msgspec.json.encode(review(game, steps, seat, 0, EFFORT).decisions))
    printed = ("move", "played", "best", "chance", "loss")
    assert body["decisions"] == [{name: each[name] for name in printed} for each in expected]
    assert body["not_yours"] == []
    redis, keys = app.services.store.redis, app.services.store.keys
    kept, log = (keys.of_table(kind, code) for kind in (f"review:{seat}", "log"))
    assert b"Ann" not in await redis.get(kept)
    assert await redis.pttl(kept) == pytest.approx(await redis.pttl(log), rel=0.001)
    assert body["moments"]
    for moment in body["moments"]:
        seen, state = moment["snapshot"], steps[moment["move"]].state
        assert seen["view"] == msgspec.json.decode(msgspec.json.encode(game.view(state, seat)))
        assert (seen["you"], seen["revealed"], seen["result"]) == (seat, None, None)
        assert moment["best"] in seen["legal"]
        assert (moment["other_chance"] > moment["chance"]) == moment["is_mistake"]


async def test_only_a_player_gets_one_and_only_after_the_end(app, people):
    stored = await started(app.services, [Person(user.id, user.name) for user in people[:3]], "cold")

    assert (await ask(app, people[0], stored.code)).status_code == 409
    await play_to_the_end(app.services, stored)
    assert (await ask(app, people[3], stored.code)).status_code == 403
    assert (await ask(app, people[0], "A" * 16)).status_code == 404


async def test_it_is_made_once_and_a_long_queue_is_refused_and_holds_up_no_result(
    app, people, coach, monkeypatch
):
    monkeypatch.setattr(reviews, "AT_ONCE_FOR_A_PERSON", 1)
    ann, bob = people[:2]
    coach.may_work.clear()
    first = (await finished(app, people[:3])).code
    assert {each.status_code for each in await asyncio.gather(*(ask(app, ann, first) for _ in range(3)))} == {
        202
    }

    second = (await finished(app, people[:3])).code
    await settled(app.services, ann.id, played=2, game="cold")

    assert [(await ask(app, user, second)).status_code for user in (ann, bob)] == [429, 202]
    coach.may_work.set()
    for user, code in ((ann, first), (bob, second), (ann, second), (ann, first)):
        assert (await answered(app, user, code)).status_code == 200
    assert coach.made == 3


async def test_a_failure_is_told_and_asking_again_is_another_try(app, people, coach):
    ann, code = people[0], (await finished(app, people[:3])).code
    coach.is_broken = True

    failed = await answered(app, ann, code)

    assert (failed.status_code, "could not finish" in failed.json()["detail"]) == (503, True)
    coach.is_broken = False
    # A try that began before the repair may fail as well.
    assert 200 in [(await answered(app, ann, code)).status_code for _ in range(2)]


async def test_what_came_before_a_retry_is_not_judged_again(app, people, coach):
    ann, stored = people[0], await finished(app, people[:3])
    last = (await answered(app, ann, stored.code)).json()["decisions"][-1]["move"]
    retry = await app.request(ann, "POST", f"/api/tables/{stored.code}/retry", json={"move": last})
    code = retry.json()["code"]
    await (await app.connect(ann, code)).play_out()

    body = (await answered(app, ann, code)).json()

    assert body["not_yours"] == [each["move"] for each in body["decisions"] if each["move"] < last] != []
    assert all(moment["move"] >= last for moment in body["moments"])


async def test_a_review_that_the_first_coach_stored_is_made_anew(app, people, coach):
    ann, stored = people[0], await finished(app, people[:3])
    why = {"name": "why-odds", "players": {}, "values": {"often": 40, "seldom": 10}}
    entry = {
        "move": 3,
        "played": {"type": "fight"},
        "best": {"type": "surrender"},
        "chance": 0.4,
        "loss": 0.3,
    }
    decisions = [entry | {"round": 1, "is_clear": True, "why": why}]
    key = app.services.store.keys.of_table(f"review:{stored.seat_of(ann.id)}", stored.code)
    old = {"review": {"decisions": decisions, "rounds": 8}, "own_moves": [3]}
    await app.services.store.redis.set(key, msgspec.json.encode(old), ex=60)

    answer = await answered(app, ann, stored.code)

    assert (answer.status_code, coach.made) == (200, 1)
    assert len(answer.json()["decisions"]) > 1


async def test_behind_a_long_queue_the_app_is_told_how_long_and_the_bot_brings_the_review(
    app, people, coach, clock
):
    ann, bob, chat = *people[:2], app.tg.private_chat(people[0])
    app.tg.say(ann, chat, "/start")
    await app.tg.until(lambda: chat.find(button="Deal of the day"))
    await app.services.profiles.change(bob.id, may_write=False)
    code = (await finished(app, people[:3])).code
    coach.may_work.clear()
    for number in range(500):
        await app.services[Reviews]._queue.join(str(number), 0)

    assert (await ask(app, ann, code)).json() == {"minutes": 2, "will_send": True}
    assert (await ask(app, bob, code)).json() == {"minutes": 2, "will_send": False}
    app.tg.say(bob, bobs := app.tg.private_chat(bob), f"/start review-{code}")
    await app.tg.until(lambda: bobs.find("in about 2 min"))
    coach.may_work.set()
    await answered(app, ann, code)
    await clock.advance_with_workers(app.services, 10_000)
    await app.tg.until(lambda: chat.find(button="Try"))
