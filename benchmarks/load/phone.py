"""One player's socket. It is kept light, since ten thousand of them share a process with the clock."""

import asyncio
import contextlib
import time
from collections.abc import Callable
from typing import Any

import msgspec
from msgspec import Raw, Struct
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed

from benchmarks.load.stage import TOKEN
from infra.accounts.people import Person
from playground.launch import sign_launch_data
from playground.model import User

PATIENCE_SECONDS = 60


class Heard(Struct, gc=False):
    """The parts of a server's message that a player needs."""

    type: str
    version: int = 0
    status: str = "playing"
    turn: int = 0
    turn_began: int = 0
    legal: list[Raw] = []
    code: str = ""
    you: int | None = None
    to_move: tuple[int, ...] = ()
    quick_hunts: bool = False


_read = msgspec.json.Decoder(Heard).decode


def launch_data(person: Person) -> str:
    user = User(person.id, person.name, "uk")
    return sign_launch_data(
        TOKEN, user, auth_date=int(time.time()), start_param=None, allows_write_to_pm=True
    )


class Phone:
    def __init__(self, socket: ClientConnection, on_snapshot: Callable[[Heard], None] | None) -> None:
        self.table = Heard("table")
        self.arrived_at = 0.0
        self.bytes_heard = 0
        self._socket = socket
        self._on_snapshot = on_snapshot
        self._commands = 0
        self._refusal: str | None = None
        self._news = asyncio.Event()
        self._reading = asyncio.create_task(self._read())

    @classmethod
    async def connect(
        cls,
        address: str,
        code: str,
        person: Person | None,
        on_snapshot: Callable[[Heard], None] | None = None,
    ) -> "Phone":
        """The floor knows no people, and is not greeted."""
        url = f"{address.replace('http', 'ws')}/api/tables/{code}/ws"
        options: dict[str, Any] = {"proxy": None, "compression": None, "ping_interval": None}
        phone = cls(await connect(url, open_timeout=PATIENCE_SECONDS, **options), on_snapshot)
        if person is not None:
            await phone._write({"type": "hello", "init_data": launch_data(person)})
            await phone.reach(1)
        return phone

    async def send(self, kind: str, **fields: object) -> None:
        self._commands += 1
        await self._write({"type": kind, "id": f"{id(self):x}-{self._commands}", **fields})

    async def reach(self, version: int) -> None:
        while self.table.version < version:
            if self._refusal:
                raise ConnectionError(self._refusal)
            self._news.clear()
            await self._news.wait()

    async def close(self) -> None:
        await self._socket.close()
        await self._reading

    async def _write(self, message: dict[str, object]) -> None:
        await self._socket.send(msgspec.json.encode(message), text=True)

    async def _read(self) -> None:
        with contextlib.suppress(ConnectionClosed):
            while True:
                frame = await self._socket.recv(decode=False)
                self.bytes_heard += len(frame)
                heard = _read(frame)
                if heard.type == "table":
                    self.table, self.arrived_at = heard, time.perf_counter()
                    if self._on_snapshot:
                        self._on_snapshot(heard)
                elif heard.type == "error":
                    self._refusal = f"the server refused: {heard.code}"
                self._news.set()
        self._refusal = f"the socket closed with {self._socket.close_code}"
        self._news.set()
