"""A tournament of the run: whatever dies, each round must be dealt once and counted once."""

import asyncio
import json
from collections import Counter
from functools import partial

from engine.table.placing import sixths_for, whole_points
from tests.faults.sitting import Sitting
from tests.faults.socket_player import SocketPlayer

ROUND_SECONDS = 75


class Dealt(Sitting):
    """A table that the tournament has opened."""

    def __init__(self, stage, code, users, rng):
        self._stage, self.kind, self.code = stage, "tournament", code
        self.turn_seconds = self.record = self.chat = None
        self.versions, self.tappers = {}, []
        self.players = self.sockets = [
            SocketPlayer(stage, self, user, type(rng)(rng.random())) for user in users
        ]
        self.witness = self.sockets[0]

    async def open(self):
        return self.code


class TournamentRun:
    def __init__(self, stage, rng, play, *, people, rounds):
        self._stage, self._rng, self._play, self._rounds = stage, rng, play, rounds
        self._users = {f"Entrant {n}": stage.tg.add_user(f"Entrant {n}") for n in range(people)}
        self._host = self._users["Entrant 0"]
        self._draws = {}

    async def run(self):
        body = {"game": "cold", "rounds": self._rounds}
        _, text = await self._stage.call(self._host, "POST", "/api/tournaments", body)
        self.code = json.loads(text)["code"]
        await self._start()
        await self._play_rounds()

    async def go_on(self, stage, play, state):
        """From a backup in which it had this state. The rounds that were still to come are dealt anew."""
        self._stage, self._play = stage, partial(play, stage)
        self._draws = {round: draw for round, draw in self._draws.items() if round <= state.dealt}
        if state.status == "open":
            await self._start()
        await self._play_rounds()

    async def _start(self):
        await asyncio.gather(*(self._page(user, "POST", "/join") for user in self._users.values()))
        # Two servers race to deal the first round.
        await asyncio.gather(*(self._page(self._host, "POST", "/start") for _ in range(2)))

    async def _play_rounds(self):
        sixths = Counter(dict.fromkeys(self._users, 0))
        for round in range(1, self._rounds + 1):
            if round not in self._draws and await self._reaches("round", round) is None:
                return
            tables = [
                Dealt(self._stage, code, [self._users[name] for name in names], self._rng)
                for code, names in self._draws[round]
            ]
            await asyncio.gather(*map(self._play, tables))
            for table in tables:
                sixths.update(_sixths_at(table))
            self._stage.checked["rounds"] += 1
        if page := await self._reaches("status", "over"):
            points = {name: whole_points(total) for name, total in sixths.items()}
            if (counted := {row["name"]: row["points"] for row in page["standings"]}) != points:
                self._found("wrong result", f"the standings have {counted}, and the tables gave {points}")
            await self._check_no_other_tables()

    async def _check_no_other_tables(self):
        for name, user in self._users.items():
            _, text = await self._stage.call(user, "GET", "/api/me?refresh")
            if running := json.loads(text)["tables"]:
                self._found("dealt twice", f"{name} still sits at {running}")

    async def _reaches(self, field, value):
        try:
            async with asyncio.timeout(ROUND_SECONDS):
                while (page := await self._page(self._host, "GET"))[field] != value:
                    await asyncio.sleep(0.2)
        except TimeoutError:
            return self._found("unfinished game", f"its {field} never became {value}")
        return page

    async def _page(self, user, method, path=""):
        status, text = await self._stage.call(user, method, f"/api/tournaments/{self.code}{path}")
        assert status == 200, text
        page = json.loads(text)
        draw = [(table["code"], table["names"]) for table in page["tables"]]
        if self._draws.setdefault(page["round"], draw) != draw:
            self._found("dealt twice", f"round {page['round']} was {self._draws[page['round']]}, then {draw}")
        if draw and sorted(name for _, names in draw for name in names) != sorted(self._users):
            self._found("dealt twice", f"round {page['round']} does not seat everybody once: {draw}")
        return page

    def _found(self, kind, detail):
        self._stage.found(kind, self.code, detail)


def _sixths_at(sitting):
    table = sitting.witness.table
    places = [placing["place"] for placing in table["placings"] or ()]
    return {
        player["name"]: sixths_for(seat, places) for seat, player in enumerate(table["players"]) if places
    }
