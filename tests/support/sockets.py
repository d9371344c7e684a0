"""A program at a table's socket, written against the public contract alone."""

import asyncio
import contextlib
import json
import secrets
from random import Random

from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

PATIENCE_SECONDS = 20


class Client:
    def __init__(self, socket):
        self.socket = socket
        self.snapshots = []
        self.answers = []
        self._news = asyncio.Event()
        self._reading = asyncio.create_task(self._read())

    @classmethod
    async def connect(cls, address, init_data, **hello):
        client = cls(await connect(address, proxy=None))
        await client.socket.send(json.dumps({"type": "hello", "init_data": init_data, **hello}))
        await client.wait(lambda: client.snapshots or client.is_closed)
        return client

    @property
    def table(self):
        return self.snapshots[-1]

    @property
    def is_closed(self):
        return self._reading.done()

    async def wait(self, predicate, within=PATIENCE_SECONDS):
        async with asyncio.timeout(within):
            while not (value := predicate()):
                if self.is_closed:
                    raise ConnectionError(f"the socket closed with {self.socket.close_code}")
                self._news.clear()
                await self._news.wait()
        return value

    async def until(self, predicate, within=PATIENCE_SECONDS):
        await self.wait(lambda: predicate(self.table), within)
        return self.table

    async def reach(self, version):
        return await self.until(lambda table: table["version"] >= version)

    async def send_raw(self, frame):
        """Gives the ack or error."""
        count = len(self.answers)
        await self.socket.send(frame)
        await self.wait(lambda: len(self.answers) > count)
        return self.answers[count]

    async def send(self, kind, **fields):
        return await self.send_raw(json.dumps({"type": kind, "id": secrets.token_hex(6), **fields}))

    async def do(self, kind, **fields):
        """Send a command that must be accepted, and wait for its snapshot."""
        answer = await self.send(kind, **fields)
        assert answer["type"] == "ack", answer
        await self.reach(answer["version"])
        return answer

    async def move(self, move=None, **fields):
        """The given move, or the first legal one."""
        table = await self.until(lambda table: table["legal"])
        return await self.do("move", turn=table["turn"], move=move or table["legal"][0], **fields)

    async def play_out(self, seed=0):
        """Patience is for each change, since a seat that is out waits for the rest of the game."""
        rng = Random(seed)
        while not self.table["result"]:
            if self.table["legal"]:
                await self.move(rng.choice(self.table["legal"]))
            else:
                await self.wait(lambda seen=self.table: self.table is not seen)
        return self.table

    async def close(self):
        await self.socket.close()
        await self._reading

    async def _read(self):
        try:
            with contextlib.suppress(ConnectionClosed):
                async for frame in self.socket:
                    message = json.loads(frame)
                    (self.snapshots if message["type"] == "table" else self.answers).append(message)
                    self._news.set()
        finally:
            self._news.set()


async def play_out(clients):
    return await asyncio.gather(*(client.play_out(seed) for seed, client in enumerate(clients)))
