"""One table of the run: who sits there, by which means, and its play from lobby to record."""

import asyncio
import json

from tests.faults.chat_player import ChatPlayer
from tests.faults.socket_player import SocketPlayer

NAMES = ("Ann", "Bob", "Cyd")
FAST_CLOCK = 5


class Sitting:
    """`kind` is `sockets`, `clock` (5 s, and somebody silent), `group` or `private` (a board there).

    `late` is a private board at 5 s.
    """

    def __init__(self, stage, kind, game, rng, *, misses=1):
        self._stage, self.kind, self.game = stage, kind, game
        self.seats = 2 if game == "tails" else 3
        self.people = 2 if kind != "sockets" or rng.random() < 0.3 else self.seats
        self.turn_seconds = FAST_CLOCK if kind in ("clock", "late") else None
        self.code = self.record = self.chat = None
        self.versions = {}
        """The move that each version was acknowledged for."""

        def own_rng():
            return type(rng)(rng.random())

        tg = stage.tg
        users = [tg.add_user(name) for name in NAMES[: self.people]]
        in_chat = []
        if kind == "group":
            self.chat, in_chat = tg.add_group("Friends", members=users), users[: rng.choice([1, 2])]
        elif kind in ("private", "late"):
            self.chat, in_chat = tg.private_chat(users[1]), users[1:]
        self.tappers = [ChatPlayer(stage, self, user, self.chat, own_rng()) for user in in_chat]
        self.sockets = [
            SocketPlayer(stage, self, user, own_rng(), misses=misses * (kind == "clock" and user is users[1]))
            for user in users
            if user not in in_chat
        ]
        self.players = [*self.tappers, *self.sockets]
        if not self.sockets or rng.random() < 0.1:
            self.sockets.append(SocketPlayer(stage, self, tg.add_user("Wes"), own_rng(), watches=True))
        self.witness = self.sockets[0]

    @property
    def is_over(self):
        return self.witness.table is not None and self.witness.table["status"] in ("over", "closed")

    def seat_of(self, user):
        names = [player["name"] for player in self.witness.table["players"]]
        return names.index(user.name) if user.name in names else None

    async def open(self):
        if self.kind == "group":
            return await self.tappers[0].open_table()
        body = {"game": self.game, **({"turn_seconds": self.turn_seconds} if self.turn_seconds else {})}
        status, text = await self._stage.call(self.witness.user, "POST", "/api/tables", body)
        assert status == 201, text
        return json.loads(text)["code"]

    async def play(self):
        user, self.code = self.witness.user, await self.open()
        await asyncio.gather(*(player.play() for player in [*self.tappers, *self.sockets]))
        status, text = await self._stage.call(user, "GET", f"/api/tables/{self.code}/record")
        if status == 200:
            self.record = json.loads(text)
        else:
            self._stage.found("no record", self.code, f"{status} {text}")
