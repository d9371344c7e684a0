"""The socket's contract, as an outside program meets it."""

import asyncio
import json
import time
from unittest.mock import patch

import pytest
from websockets.asyncio.client import connect

from tests.support.sockets import play_out
from webapp.frames import Frames


async def test_a_bad_hello_closes_with_4401_and_an_unknown_table_with_4404(app, ann):
    code = await app.new_table(ann)
    day_old = app.tg.init_data(ann, auth_date=int(time.time()) - 25 * 3600)

    assert (await app.connect(ann, code, init_data="hash=0")).socket.close_code == 4401
    assert (await app.connect(ann, code, init_data=day_old)).socket.close_reason == "expired"
    assert (await app.connect(ann, "A" * 16)).socket.close_code == 4404
    async with connect(app.socket_address(code), proxy=None) as socket:
        await socket.send('{"type": "join", "id": "1"}')
        await socket.wait_closed()
        assert socket.close_code == 4401


@pytest.mark.parametrize("game", ["tails", "cold"])
async def test_a_whole_game_reaches_everybody_with_each_event_once_and_versions_in_order(app, people, game):
    clients = await app.seat(people[:2], game, computers=1)
    watcher = await app.connect(people[2], clients[0].code)

    await play_out([*clients, watcher])

    whole_story = (await app.connect(people[3], watcher.code)).table["events"]
    for client in (*clients, watcher):
        versions = [table["version"] for table in client.snapshots]
        assert versions == sorted(set(versions))
        assert [event for table in client.snapshots for event in table["events"]] == whole_story
        assert client.table["status"] == "over"
    assert all(
        table["you"] is None and not table["legal"] and not table["view"]["own"]
        for table in watcher.snapshots
    )


async def test_the_lobby_refuses_with_stable_codes(app, people):
    [host] = await app.seat(people[:1], "tails", start=False, options={"trickster": True})
    guest, late = [await app.connect(user, host.code) for user in people[1:3]]

    assert (await host.send("start"))["code"] == "too_few_players"
    assert (await guest.send("start"))["code"] == "not_seated"
    await guest.do("join")
    assert (await guest.send("add_computer"))["code"] == "not_host"
    assert (await host.send("rematch"))["code"] == "wrong_status"
    await host.do("add_computer", level="easy")
    assert (await late.send("join"))["code"] == "table_full"
    await host.do("start")
    assert (await late.send("join"))["code"] == "wrong_status"


async def test_an_illegal_late_or_malformed_move_changes_nothing(app, ann, bob):
    first, _ = await app.seat([ann, bob])
    turn, version = first.table["turn"], first.table["version"]

    async def code_for(move, turn=turn):
        return (await first.send("move", turn=turn, move=move))["code"]

    assert await code_for({"type": "guard", "card": 0}) == "illegal_move"
    assert first.answers[-1]["reason"] == "joker_guards"
    assert await code_for({"type": "pass"}) == "illegal_move"
    assert await code_for({"type": "guard", "card": 1}, turn=turn - 1) == "stale_turn"
    assert await code_for({"type": "guard", "card": "1"}) == "bad_message"
    assert await code_for({"type": "fight"}) == "bad_message"
    assert (await first.move())["version"] == version + 1
    assert await code_for({"type": "guard", "card": 2}) == "not_your_turn"


async def test_a_frame_that_is_no_command_gets_bad_message_and_the_socket_lives(app, ann):
    [client] = await app.seat([ann], start=False)
    frames = [
        "",
        "[]",
        "{",
        b"\xff",
        "[" * 5000,
        '{"type": "join"}',
        json.dumps({"type": "join", "id": "x" * 129}),
    ]

    for frame in frames:
        assert (await client.send_raw(frame))["code"] == "bad_message"
    assert (await client.send("dance", id="mine"))["id"] == "mine"
    await client.do("add_computer")


async def test_a_repeated_command_gets_its_first_ack_on_any_connection_and_counts_once(app, ann, bob):
    host, guest = await app.seat([ann, bob], start=False)
    first = await host.do("add_computer", id="same")
    await guest.do("leave", id="same")

    again = await (await app.connect(ann, host.code)).send("add_computer", id="same")

    assert again == first
    assert [player["computer"] for player in guest.table["players"]] == [False, True]


async def test_a_repeated_join_that_did_nothing_does_not_seat_somebody_who_has_left_since(app, ann, bob):
    _, guest = await app.seat([ann, bob], start=False)
    first = await guest.do("join", id="when seated")
    await guest.do("leave")

    assert await guest.do("join", id="when seated") == first
    assert (await app.connect(bob, guest.code)).table["you"] is None


async def test_the_turn_stays_while_others_answer_the_same_phase(app, people):
    clients = await app.seat(people[:3], "cold")
    turn = clients[0].table["turn"]

    for client in clients:
        assert client.table["turn"] == turn
        await client.move()

    assert clients[-1].table["turn"] == turn + 1


async def test_a_half_made_choice_is_kept_for_its_owner_and_told_to_nobody(app, people):
    first, second, _ = await app.seat(people[:3], "cold")
    frames = len(second.snapshots)

    await first.do("draft", turn=first.table["turn"], draft={"card": "attack"})
    await first.do("standing_order", on=True)
    await second.send("ping")

    assert (await app.connect(first.user, first.code)).table["draft"] == {"card": "attack"}
    assert len(second.snapshots) == frames
    assert (await app.connect(second.user, first.code)).table["draft"] == {}


async def test_a_computer_plays_for_somebody_who_left_until_they_tap_again(app, people):
    leaver, stayer = await app.seat(people[:2])
    seat, turn = leaver.table["you"], leaver.table["turn"]
    await leaver.do("leave")
    await stayer.until(lambda table: seat not in table["to_move"])
    assert stayer.table["players"][seat]["computer"]

    too_late = await leaver.send("move", turn=turn, move={"type": "guard", "card": 1})

    assert too_late["code"] == "not_your_turn"
    await stayer.until(lambda table: not table["players"][seat]["computer"])


async def test_a_silent_seat_gets_the_fallback_when_its_time_is_up(app, ann, bob):
    silent, other = await app.seat([ann, bob], turn_seconds=5)
    deadline = silent.table["deadline"]
    await other.move()

    table = await other.until(lambda table: table["deadline"] != deadline)

    assert {"type": "timed_out", "seat": silent.table["you"]} in table["events"]
    assert table["turn_began"] >= deadline


async def test_two_who_ask_for_a_rematch_at_once_sit_at_one_new_table_and_nobody_else_is_moved(app, people):
    a, b, c = await app.seat(people[:3], "cold", computers=1, options={"sharing": "all"}, turn_seconds=20)
    watcher = await app.connect(people[3], a.code)
    await play_out([a, b, c])

    await asyncio.gather(b.do("rematch"), c.do("rematch"))

    assert b.table["next"] == c.table["next"]
    new = (await app.connect(a.user, b.table["next"])).table
    assert (new["you"], new["options"]["sharing"], new["turn_seconds"]) == (None, "all", 20)
    assert sorted(p["name"] for p in new["players"] if not p["computer"]) == ["Bob", "Eve"]
    assert sum(player["computer"] for player in new["players"]) == 1
    assert (await watcher.reach(b.table["version"]))["next"] is None
    assert (await watcher.send("rematch"))["code"] == "not_seated"


async def test_six_who_aim_at_once_on_two_servers_get_six_acks_and_one_reveal(app, people):
    twin = app.twin()
    await twin.start()
    try:
        here = await app.seat(people[:6], "cold")
        clients = [*here[:3], *[await twin.connect(client.user, client.code) for client in here[3:]]]
        version = here[0].table["version"]

        acks = await asyncio.gather(*(client.move() for client in clients))

        assert sorted(ack["version"] for ack in acks) == list(range(version + 1, version + 7))
        for client in clients:
            await client.reach(version + 6)
            kinds = [event["type"] for table in client.snapshots for event in table["events"]]
            assert (kinds.count("decided"), kinds.count("wands_shown")) == (6, 1)
    finally:
        await twin.stop()


async def test_a_reaction_reaches_those_who_asked_for_reactions_and_cannot_be_spammed(app, people):
    sender, plain = await app.seat(people[:2])
    watcher = await app.connect(people[2], sender.code, reactions=True)

    await sender.do("react", reaction="bravo")

    assert await watcher.wait(lambda: watcher.answers) == [
        {"type": "reaction", "seat": sender.table["you"], "reaction": "bravo"}
    ]
    assert (await sender.send("react", reaction="wow"))["code"] == "rate_limited"
    assert (await watcher.send("react", reaction="wow"))["code"] == "not_seated"
    assert (await plain.send("react", reaction="<b>"))["code"] == "bad_message"
    assert all(answer["type"] != "reaction" for answer in plain.answers)


async def test_a_newcomer_gets_twice_the_time_in_the_first_round_only(app, people):
    host, _ = await app.seat(people[:2], "cold", start=False)
    newcomer = await app.connect(people[2], host.code)
    await newcomer.do("join", newcomer=True)
    await host.do("start")

    await play_out([newcomer, *app.clients[:2]])

    aims = [t for t in newcomer.snapshots if t["legal"] and t["view"]["phase"] == "aim"]
    assert {(t["view"]["round"] == 1, t["deadline"] - t["turn_began"]) for t in aims} == {
        (True, 120_000),
        (False, 60_000),
    }


async def test_a_hint_is_a_legal_move_for_a_person_alone_with_computers_and_for_nobody_else(app, ann, bob):
    alone = await app.connect(ann, await app.new_table(ann, "cold", play_now={"level": "hard"}))
    together, _ = await app.seat([ann, bob])

    hint = (await alone.do("hint"))["hint"]

    assert (await alone.do("move", **hint))["type"] == "ack"
    await alone.until(lambda table: table["view"]["phase"] == "stance")
    assert (await together.send("hint"))["code"] == "not_alone"
    assert (await (await app.connect(bob, alone.code)).send("hint"))["code"] == "not_seated"


@pytest.mark.parametrize("fault", ["the sender's socket drops", "the answer from Redis is lost"])
async def test_a_move_that_is_stored_reaches_the_others_whatever_befalls_its_sender(
    app, ann, bob, monkeypatch, fault
):
    anns, bobs = await app.seat([ann, bob])
    monkeypatch.setattr("infra.table_store.cache.CHECK_SECONDS", 10**9)
    store, version = app.services.store, bobs.table["version"]
    run, slot = store.run, app.services.cache.slot(anns.code)

    async def run_with_fault(script, *arguments):
        answer = await run(script, *arguments)
        if script == "commit" and "lost" in fault:
            raise ConnectionResetError
        if script == "commit":
            anns.socket.transport.abort()
            await asyncio.sleep(0.05)
            for watcher in list(slot.watchers):
                watcher.changed()
            await asyncio.sleep(0.05)
        return answer

    monkeypatch.setattr(store, "run", run_with_fault)
    move = {"type": "move", "id": "1", "turn": anns.table["turn"], "move": anns.table["legal"][0]}
    await anns.socket.send(json.dumps(move))

    table = await bobs.until(lambda table: table["version"] > version, within=5)
    assert table["to_move"] == [table["you"]]


async def test_a_socket_that_had_no_room_then_gets_the_newest_version_in_order(app, people, monkeypatch):
    [host] = await app.seat(people[:1], start=False)
    with patch.object(Frames, "accept", autospec=True, side_effect=Frames.accept) as accept:
        slow = await app.connect(people[1], host.code)
    [slows_frames] = accept.call_args.args
    await slow.do("join")
    await slow.reach((await host.do("join"))["version"])
    send, room = Frames.send, asyncio.Event()

    async def send_when_there_is_room(frames, message):
        if frames is slows_frames:
            await room.wait()
        await send(frames, message)

    version, seen = slow.table["version"], len(slow.snapshots)

    monkeypatch.setattr(Frames, "send", send_when_there_is_room)
    for _ in range(3):
        await host.do("add_computer")
    await host.do("start")
    assert slow.table["version"] == version
    room.set()
    await host.move()

    await slow.reach(host.table["version"])
    versions = [table["version"] for table in slow.snapshots[seen:]]
    assert versions == sorted(set(versions))
    assert version + 2 not in versions
