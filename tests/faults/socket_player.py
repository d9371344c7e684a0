"""A person at a socket, who reconnects and resends as the API asks, and keeps all that they were told."""

import asyncio
import contextlib
import json

import aiohttp
import msgspec

TRY_AGAIN = ("unavailable", "rate_limited")
TOO_LATE = ("stale_turn", "not_your_turn", "wrong_status")


class SocketPlayer:
    def __init__(self, stage, sitting, user, rng, *, watches=False, misses=0):
        self._stage, self._sitting, self._rng = stage, sitting, rng
        self.user = user
        self._watches = watches
        self._misses = misses
        self.silent_turns = set()
        self.has_tapped = False
        """They played on a board before, and may have left half a move there."""
        self.table = None
        self.events = []
        self.frames = []
        """Each snapshot, with the number of events that its connection had been told by then."""
        self.commands = {}
        self.acks = {}
        self._unanswered = {}
        self._socket = None
        self._news = asyncio.Event()

    async def play(self):
        async with asyncio.TaskGroup() as tasks:
            acting = tasks.create_task(self._act())
            port = None
            while self.table is None or self.table["status"] in ("lobby", "playing"):
                port = self._stage.fleet.any_port(but=port)
                with contextlib.suppress(aiohttp.ClientError, OSError):
                    await self._stay_connected(port)
                await asyncio.sleep(self._rng.uniform(0.02, 0.25))
            acting.cancel()

    async def _stay_connected(self, port):
        patience = 0.7 if self._sitting.turn_seconds else 3
        address = f"http://127.0.0.1:{port}/api/tables/{self._sitting.code}/ws"
        async with asyncio.timeout(2 * patience):
            socket = await self._stage.http.ws_connect(
                address, timeout=aiohttp.ClientWSTimeout(ws_close=0.01)
            )
        try:
            await socket.send_json({"type": "hello", "init_data": self._stage.tg.init_data(self.user)})
            self._socket, events, has_pinged = socket, [], False
            for command in list(self._unanswered.values()):
                await self._send(command)
            while self._socket is socket:
                try:
                    frame = await socket.receive(patience)
                except TimeoutError:
                    if has_pinged:
                        return
                    has_pinged = True
                    await socket.send_json({"type": "ping"})
                    continue
                if frame.type != aiohttp.WSMsgType.TEXT:
                    return
                has_pinged, message = False, msgspec.json.decode(frame.data)
                if message["type"] == "table":
                    self._see(message, events)
                elif message["type"] in ("ack", "error"):
                    self._hear(message)
        finally:
            self._socket = None
            await socket.close()

    def _see(self, table, events):
        if self.table and table["version"] < self.table["version"]:
            self._found("lost move", f"version {table['version']} came after {self.table['version']}")
        events += table["events"]
        shared = min(len(events), len(self.events))
        if events[:shared] != self.events[:shared]:
            self._found("lost move", f"by version {table['version']} the past had changed")
        self.table, self.events = table, list(events)
        self.frames.append((table, len(events)))
        self._news.set()
        if table["status"] in ("over", "closed"):
            self._socket = None

    def _hear(self, answer):
        if answer.get("code") in TRY_AGAIN:
            # Another server may be better off.
            self._socket = None
            return
        command = self.commands.get(answer["id"])
        self._unanswered.pop(answer["id"], None)
        first = self.acks.get(answer["id"])
        if first is not None and answer.get("version") != first:
            self._found("repeated move", f"{command} made version {first}, and then got {answer}")
        elif answer["type"] == "error" and answer["code"] not in TOO_LATE:
            self._found("refusal", f"{command} got {answer}")
        elif answer["type"] == "ack":
            self.acks[answer["id"]] = version = answer["version"]
            if command["type"] == "move" and self._sitting.versions.setdefault(version, command) != command:
                self._found("lost move", f"two moves were told that they made version {version}")

    async def _act(self):
        turn_done = 0
        while not self._watches and await self._news.wait():
            self._news.clear()
            table = self.table
            if table["status"] == "lobby":
                await self._gather(table)
            elif table["legal"] and table["turn"] > turn_done:
                turn_done = table["turn"]
                if len(self.silent_turns) < self._misses or table["players"][table["you"]]["away"]:
                    self.silent_turns.add(turn_done)
                else:
                    await self._move(table)

    async def _gather(self, table):
        if table["you"] is None and "join" not in self.commands:
            await self._submit({"type": "join", "id": "join"})
        is_host = table["you"] is not None and table["you"] == table["host"]
        if is_host and len(table["players"]) == self._sitting.people and "start" not in self.commands:
            await self._submit({"type": "start", "id": "start", "fill_to": self._sitting.seats})

    async def _move(self, table):
        rng, injected = self._rng, self._stage.injected
        # Half of all moves are made at once, so that servers race to commit.
        await asyncio.sleep(rng.choice([0, rng.uniform(0, self._stage.thinking)]))
        name = f"{self.user.name}-{table['turn']}"
        command = {"type": "move", "id": name, "turn": table["turn"], "move": rng.choice(table["legal"])}
        earlier = list(self.commands.values())
        await self._submit(command)
        luck = rng.random()
        if luck < 0.04:
            injected["command_repeated"] += 1
            await self._send(command)
        elif luck < 0.08 and earlier:
            injected["command_reordered"] += 1
            await self._send(rng.choice(earlier))
        elif luck < 0.11:
            injected["command_contradicted"] += 1
            await self._submit({**command, "id": f"{name}-b", "move": rng.choice(table["legal"])})
        elif luck < 0.14 and self._socket is not None:
            # With no closing handshake, and before the answer has come.
            injected["socket_dropped"] += 1
            with contextlib.suppress(OSError, AttributeError):
                self._socket._response.connection.transport.abort()

    async def _submit(self, command):
        self.commands[command["id"]] = self._unanswered[command["id"]] = command
        await self._send(command)

    async def _send(self, command):
        if self._socket is not None:
            with contextlib.suppress(aiohttp.ClientError, OSError):
                await self._socket.send_str(json.dumps(command))

    def _found(self, kind, detail):
        self._stage.found(kind, self._sitting.code, f"{self.user.name}: {detail}")

    @property
    def acknowledged(self):
        commands = (self.commands[name] for name in self.acks)
        return [(command["turn"], command["move"]) for command in commands if command["type"] == "move"]
