"""Each action has the same outcome, whichever door it comes through."""

import pytest

from engine.table.commands import Start
from tests.features.tables.doors import AppDoor, ChatDoor
from tests.support.app import running_app
from tests.support.chat import ChatTable
from tests.support.games import do, play_to_the_end

PLAYING = [("bob", "join"), ("ann", "start")]
OVER = [("bob", "join"), (None, "play_out")]
ADMINS_ONLY = (None, "let_only_admins_open")

# Ann is host of a lobby in a group. The steps, and what must be true after them.
CASES = {
    "join": ([("bob", "join")], {"people": {"Ann", "Bob"}}),
    "the host leaves": ([("bob", "join"), ("ann", "leave")], {"people": {"Bob"}, "host": "Bob"}),
    "a removed guest stays out": (
        [("bob", "join"), ("ann", "remove", 1), ("bob", "join")],
        {"people": {"Ann"}},
    ),
    "another look": ([("ann", "next_look", 1)], {"looks": [1]}),
    "a guest changes nothing": (
        [("bob", "join"), ("bob", "choose_rules", "club"), ("bob", "add_computer", "easy"), ("bob", "start")],
        {"status": "lobby", "rules": "rulebook", "computers": [], "group's options": None},
    ),
    "a rule set at a group's table is the group's choice": (
        [("ann", "choose_rules", "club")],
        {"rules": "club", "group's options": ("exact", "number"), "Ann's options": None},
    ),
    "so is a single option": (
        [("ann", "choose_exact_bids")],
        {"rules": "custom", "group's options": ("exact", "chain")},
    ),
    "a choice at one's own table is one's own": (
        [(None, "in_private"), ("ann", "choose_rules", "club")],
        {"group's options": None, "Ann's options": ("exact", "number")},
    ),
    "pace and leader": (
        [("bob", "join"), ("ann", "set_pace", 300), ("ann", "name_leader", 1), ("ann", "start")],
        {"pace": 300, "looks": [1, 0]},
    ),
    "computers that fill seats are like the one seated": (
        [(None, "cold_in_private"), ("ann", "add_computer", "hard"), ("ann", "start")],
        {"status": "playing", "computers": ["hard", "hard"]},
    ),
    "alone with computers, hunts are quick": (
        [("ann", "start")],
        {"computers": ["normal"], "quick hunts": True},
    ),
    "a move": ([*PLAYING, ("bob", "guard", 4)], {"Bob's moves": 1}),
    "leaving hands the seat over": ([*PLAYING, ("bob", "leave")], {"away": {"Bob"}}),
    "a late move takes it back": (
        [*PLAYING, ("bob", "guard", 4), ("bob", "leave"), ("bob", "guard", 5)],
        {"away": set(), "Bob's moves": 1},
    ),
    "so does a standing order": ([*PLAYING, ("bob", "leave"), ("bob", "standing_order")], {"away": set()}),
    "so does going on with a deserted game": (
        [*PLAYING, ("bob", "leave"), ("ann", "leave"), ("bob", "resume")],
        {"away": {"Ann"}, "paused": False},
    ),
    "only the host pauses": ([*PLAYING, ("bob", "pause")], {"paused": False}),
    "only the host resumes": ([*PLAYING, ("ann", "pause"), ("bob", "resume")], {"paused": True}),
    "the host closes a lobby": ([("ann", "stop")], {"status": "closed"}),
    "a player's stop is a vote": ([*PLAYING, ("ann", "stop")], {"status": "playing", "votes": 1}),
    "an admin's stop closes": ([*PLAYING, ("admin", "stop")], {"status": "closed"}),
    "a watcher's does nothing": ([*PLAYING, ("eve", "stop")], {"status": "playing", "votes": 0}),
    "a rematch counts in the league": ([*OVER, ("bob", "rematch")], {"rematch": ({"Bob"}, "rulebook", True)}),
    "a rematch under Club, which an old result's button asks for too": (
        [*OVER, ("bob", "rematch", "club")],
        {"rematch": ({"Bob"}, "club", True), "group's options": ("exact", "number")},
    ),
    "a watcher opens no rematch": ([*OVER, ("eve", "rematch")], {"rematch": None}),
    "nor a member, where only admins open tables": (
        [*OVER, ADMINS_ONLY, ("bob", "rematch")],
        {"rematch": None},
    ),
    "there an admin does, and members follow": (
        [("admin", "join"), *OVER, ADMINS_ONLY, ("admin", "rematch"), ("bob", "rematch")],
        {"rematch": ({"Admin", "Bob"}, "rulebook", True)},
    ),
    "no rematch opens while a lobby has room for all its people": (
        [*OVER, (None, "open_another"), ("bob", "rematch")],
        {"rematch": None},
    ),
    "one does beside a running game": (
        [*OVER, (None, "open_another", True), ("bob", "rematch")],
        {"rematch": ({"Bob"}, "rulebook", True)},
    ),
}


@pytest.fixture(scope="module")
async def app(redis_url):
    async with running_app(redis_url) as app:
        yield app


class Evening:
    def __init__(self, app):
        self.app, self.services = app, app.services
        self.users = {
            name.lower(): app.tg.add_user(name, language="en") for name in ("Ann", "Bob", "Eve", "Admin")
        }
        self.group = app.tg.add_group(
            "Friends", members=list(self.users.values())[:3], admins=[self.users["admin"]]
        )

    async def open(self, chat=None, game="tails"):
        self.table = await ChatTable.open(
            self.app, chat or self.group, [self.users["ann"]], game, start=False
        )

    async def in_private(self, game="tails"):
        await self.open(self.app.tg.private_chat(self.users["ann"]), game)

    async def cold_in_private(self):
        await self.in_private("cold")

    async def open_another(self, start=False):
        await ChatTable.open(self.app, self.group, [self.users["eve"]], start=start)

    async def let_only_admins_open(self):
        await self.services.groups.settings.change(self.group.id, admins_open=True)

    async def play_out(self):
        stored = await self.table.stored()
        await play_to_the_end(
            self.services, await do(self.services, stored.code, stored.person_at(0), Start())
        )
        await self.table.shows("game over")

    async def outcome(self):
        stored = await self.table.stored()
        table, ann = stored.table, self.users["ann"]
        rematch = await self.services.tables.get(stored.aside.rematch_code)

        def names(of, players):
            return {of.names[player.member] for player in players}

        def options(settings):
            chosen = settings.options.get("tails")
            return chosen and (chosen["bidding"], chosen.get("joker"))

        bobs_seat = stored.seat_of(self.users["bob"].id)
        return {
            "status": table.status,
            "people": names(stored, table.people),
            "host": stored.names.get(table.host),
            "looks": [player.look for player in table.players],
            "computers": [player.level for player in table.players if player.member is None],
            "away": names(stored, [player for player in table.people if player.away]),
            "rules": table.rule_set,
            "quick hunts": table.quick_hunts,
            "pace": table.turn_seconds,
            "paused": table.pause is not None,
            "votes": len(table.stop_votes),
            "Bob's moves": table.match and sum(seat == bobs_seat for seat, _ in table.match.moves),
            "group's options": options(await self.services.groups.settings.get(self.group.id)),
            "Ann's options": options(await self.services.profiles.get(ann.id)),
            "rematch": rematch
            and (
                names(rematch, rematch.table.people),
                rematch.table.rule_set,
                rematch.origin.league == self.group.id,
            ),
        }


@pytest.mark.parametrize("door", [ChatDoor, AppDoor])
@pytest.mark.parametrize("case", CASES)
async def test_an_action_has_one_outcome(app, door, case):
    steps, expected = CASES[case]
    evening = Evening(app)
    await evening.open()

    for who, step, *arguments in steps:
        if who is None:
            await getattr(evening, step)(*arguments)
        else:
            await getattr(door(evening.table), step)(evening.users[who], *arguments)

    outcome = await evening.outcome()
    assert {name: outcome[name] for name in expected} == expected
