"""Rule sets and quick hunts, as a program sees them."""

import pytest

from engine.records import replay
from tests.support.app import running_app
from tests.support.sockets import play_out

PASS = {"type": "pass"}


async def offer(app, user, game):
    return next(
        each for each in (await app.request(user, "GET", "/api/me")).json()["games"] if each["id"] == game
    )


@pytest.mark.parametrize(
    ("body", "rule_set", "quick_hunts", "options"),
    [
        ({}, "rulebook", False, {"bidding": "raise", "joker": "chain"}),
        ({"options": {"trickster": True}}, "rulebook", False, {"trickster": True, "joker": "chain"}),
        ({"options": {"joker": "own"}}, "custom", False, {"bidding": "raise", "joker": "own"}),
        ({"rule_set": "club"}, "club", True, {"bidding": "exact", "joker": "number"}),
        ({"rule_set": "club", "quick_hunts": False}, "club", False, {"joker": "number"}),
        ({"rule_set": "club", "options": {"joker": "own"}}, "custom", False, {"bidding": "exact"}),
        ({"game": "cold", "rule_set": "club"}, "club", False, {"forfeit": False, "sharing": "all"}),
    ],
)
async def test_options_are_laid_over_a_rule_set(app, ann, body, rule_set, quick_hunts, options):
    table = (await app.connect(ann, await app.new_table(ann, **body))).table

    assert (table["rule_set"], table["quick_hunts"]) == (rule_set, quick_hunts)
    assert options.items() <= table["options"].items()


async def test_what_does_not_go_together_is_refused_by_its_field_and_not_remembered(app, ann):
    for path, body, field in [
        ("tables", {"game": "tails", "rule_set": "house"}, "rule_set"),
        ("tables", {"game": "tails", "rule_set": "custom"}, "rule_set"),
        ("public-tables", {"game": "tails", "rule_set": "house"}, "rule_set"),
        ("tables", {"game": "tails", "rule_set": "club", "options": {"joker": "wild"}}, "joker"),
        ("tables", {"game": "tails", "options": {"joker": "wild"}}, "'wild'"),
        ("public-tables", {"game": "tails", "rule_set": "club", "options": {"joker": "wild"}}, "'wild'"),
        ("tables", {"game": "cold", "options": {"joker": "number"}}, "joker"),
        ("tables", {"game": "cold", "rule_set": "club", "quick_hunts": True}, "quick_hunts"),
        ("tables", {"game": "tails", "quick_hunts": "yes"}, "quick_hunts"),
        ("tables", {"game": "tails", "options": {"trickster": True}, "play_now": {"seats": 6}}, "seats"),
    ]:
        response = await app.request(ann, "POST", f"/api/{path}", json=body)

        assert (response.status_code, field in response.json()["detail"]) == (422, True), response.text
    assert not any(
        game["rules_chosen"] for game in (await app.request(ann, "GET", "/api/me")).json()["games"]
    )


async def test_the_choice_is_remembered_from_a_new_table_and_from_its_lobby(app, ann):
    host = await app.connect(ann, await app.new_table(ann, rule_set="club"))
    assert (await offer(app, ann, "tails"))["rule_set"] == "club"
    assert (await offer(app, ann, "tails"))["rules_chosen"]
    assert not (await offer(app, ann, "cold"))["rules_chosen"]

    await host.do("configure", rule_set="rulebook")

    assert (await offer(app, ann, "tails"))["rule_set"] == "rulebook"


async def test_whoever_chooses_the_joker_against_jokers_keeps_it_in_a_rematch_and_at_home(app, ann, bob):
    clients = await app.seat([ann, bob], options={"joker": "own"})
    await play_out(clients)

    await clients[0].do("rematch")

    assert (await app.connect(ann, clients[0].table["next"])).table["options"]["joker"] == "own"
    assert (await offer(app, ann, "tails"))["options"]["joker"] == "own"


async def test_an_owner_preselects_club_and_a_program_that_names_no_rule_set_gets_the_rulebook(redis_url):
    async with running_app(redis_url, rule_set="club") as app:
        ann = app.tg.add_user("Ann")

        assert (await offer(app, ann, "cold"))["rule_set"] == "club"
        assert (await app.connect(ann, await app.new_table(ann))).table["rule_set"] == "rulebook"


async def test_strangers_meet_only_those_who_asked_for_the_same_rules(app, people):
    bodies = [{}, {"rule_set": "club"}, {"rule_set": "rulebook"}, {"rule_set": "club"}]
    codes = [
        (await app.request(user, "POST", "/api/public-tables", json={"game": "tails", **body})).json()["code"]
        for user, body in zip(people, bodies, strict=False)
    ]

    assert codes[0] == codes[2] != codes[1] == codes[3]
    assert (await app.connect(people[1], codes[1])).table["quick_hunts"]
    assert [each["waiting"] for each in (await offer(app, people[5], "tails"))["rule_sets"]] == [2, 2]


async def test_with_quick_hunts_nobody_is_asked_to_pass_and_the_record_holds_every_pass(app, ann, bob):
    clients = await app.seat([ann, bob], computers=2, rule_set="club")

    end, _ = await play_out(clients)

    assert [PASS] not in [snapshot["legal"] for client in clients for snapshot in client.snapshots]
    record = await app.record(ann, clients[0].code)
    assert list(replay(record).standing().scores) == end["result"]["scores"]
    assert sum(move == PASS for _, move in record["moves"]) > 30


async def test_a_planned_pass_and_a_forced_one_give_the_others_the_same_frames(app, people, monkeypatch):
    monkeypatch.setattr("random.SystemRandom.sample", lambda _, cards, count: list(cards))

    async def frames_of_others(hand, plan):
        clients = await app.seat(people[:3], rule_set="club")
        first, second, third = clients
        watcher = await app.connect(people[3], first.code)
        for client, guard in zip(clients, (7, 8, 9), strict=True):
            await client.move({"type": "guard", "card": guard})
        for client, cards in zip(clients, ([1, 5, 6], hand, [2, 5, 6]), strict=True):
            await client.until(lambda table: table["view"]["phase"] == "pick")
            version = (await client.move({"type": "pick", "cards": cards}))["version"]
        others = [first, third, watcher]
        for client in others:
            await client.reach(version)
            client.snapshots[:-1] = []
        if plan:
            assert (await second.do("plan", round=1, moves=plan))["version"] == version
            assert (await second.until(lambda table: table["plan"]))["plan"] == plan
        await first.move({"type": "bid", "card": 1})
        for client in others:
            await client.reach(version + 1)
        return [[timeless(frame) for frame in client.snapshots[1:]] for client in others]

    def timeless(frame):
        allowed = frame["deadline"] - frame["turn_began"]
        return {**frame, "now": 0, "turn_began": 0, "deadline": allowed, "hash": ""}

    forced, planned = await frames_of_others([4, 5, 6], []), await frames_of_others([2, 5, 0], [PASS])

    assert planned == forced
    # The pass comes in the frame of the bid before it, so it has no timing of its own.
    assert [[event["type"] for event in frame["events"]] for frame in planned[2]] == [["bid_made", "passed"]]


async def test_a_rematch_may_be_called_under_club(app, ann, bob):
    clients = await app.seat([ann, bob])
    await play_out(clients)

    await clients[0].do("rematch", rule_set="club")

    rematch = (await app.connect(ann, clients[0].table["next"])).table
    assert (rematch["rule_set"], rematch["quick_hunts"]) == ("club", True)


async def choose(app, user, game="tails", **change):
    response = await app.request(user, "PATCH", f"/api/me/rules/{game}", json=change)
    assert response.status_code == 200, response.text
    return response.json()


async def table_as_chosen(app, user, **body):
    return (await app.connect(user, await app.new_table(user, as_chosen=True, **body))).table


async def test_the_newest_choice_wins_from_either_door(app, ann):
    assert (await choose(app, ann, rule_set="club"))["rule_set"] == "club"
    chat = app.tg.private_chat(ann)
    app.tg.say(ann, chat, "/play")
    menu = await app.tg.until(lambda: chat.find("Tails on Fire"))
    await app.tg.tap(ann, menu, "More")
    await app.tg.until(lambda: "✓ Club" in menu.labels)

    await app.tg.tap(ann, menu, "🔥 Rulebook")

    assert (await table_as_chosen(app, ann))["rule_set"] == "rulebook"
    assert (await offer(app, ann, "tails"))["rule_set"] == "rulebook"


async def test_a_custom_mix_is_taught_and_meets_strangers_under_the_recommended_rule_set(app, ann):
    await choose(app, ann, options={"trickster": True})
    chosen = await choose(app, ann, options={"joker": "own"})
    found = await app.request(ann, "POST", "/api/public-tables", json={"game": "tails", "as_chosen": True})

    assert (await app.connect(ann, found.json()["code"])).table["rule_set"] == "club"
    for terms in (chosen, await table_as_chosen(app, ann)):
        assert (terms["rule_set"], terms["nearest_rule_set"]) == ("custom", "club")
        assert terms["options"] == {"bidding": "raise", "trickster": True, "joker": "own"}


@pytest.mark.parametrize(
    ("changes", "with_friends", "alone"),
    [
        ([{}], False, True),
        ([{"rule_set": "club"}], True, True),
        ([{"quick_hunts": True}], True, True),
        ([{"quick_hunts": False}, {"options": {"trickster": True}}, {"rule_set": "rulebook"}], False, False),
        ([{"quick_hunts": False}, {"rule_set": "club"}], True, True),
    ],
)
async def test_quick_hunts_are_as_offered_and_their_switch_holds_until_another_rule_set(
    app, ann, changes, with_friends, alone
):
    for change in changes:
        chosen = await choose(app, ann, **change)
    lobby, game = await table_as_chosen(app, ann), await table_as_chosen(app, ann, play_now={"ladder": True})

    assert (chosen["quick_hunts"], lobby["quick_hunts"]) == (with_friends, with_friends)
    assert (chosen["quick_hunts_if_alone"], lobby["quick_hunts_if_alone"]) == (alone, alone)
    assert game["quick_hunts"] == alone


async def test_quick_hunts_switched_off_in_a_lobby_stay_off(app, ann):
    host = await app.connect(ann, await app.new_table(ann, rule_set="club"))

    await host.do("configure", quick_hunts=False)

    assert not (await table_as_chosen(app, ann, play_now={}))["quick_hunts"]


@pytest.mark.parametrize(("bidding", "joker"), [("raise", "chain"), ("exact", "own")])
async def test_what_an_earlier_app_kept_keeps_its_name_and_overwrites_no_stored_choice(
    app, ann, bidding, joker
):
    kept = {"bidding": bidding, "trickster": True, "joker": "own"}

    assert (await choose(app, ann, earlier_options=kept))["options"] == {**kept, "joker": joker}
    await choose(app, ann, rule_set="club")
    assert (await choose(app, ann, earlier_options=kept))["rule_set"] == "club"


async def test_a_bad_choice_is_refused_by_its_field_and_not_remembered(app, ann):
    for change, field in [
        ({"rule_set": "custom"}, "rule_set"),
        ({"options": {"sharing": "twice"}}, "'twice'"),
        ({"earlier_options": {"joker": "own"}}, "earlier_options"),
        ({"rule_set": "club", "quick_hunts": True}, "quick_hunts"),
    ]:
        response = await app.request(ann, "PATCH", "/api/me/rules/cold", json=change)

        assert (response.status_code, field in response.json()["detail"]) == (422, True), response.text
    assert not (await offer(app, ann, "cold"))["rules_chosen"]
