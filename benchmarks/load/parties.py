"""Who sits at the tables: four people who play game after game, or one among computers."""

import asyncio
import random
from abc import ABC, abstractmethod
from collections.abc import Sequence

import aiohttp

from benchmarks.load.phone import Heard, Phone, launch_data
from benchmarks.load.seeding import SEATS, TURN_SECONDS, new_people
from engine.games import GAMES
from engine.table.clock import COMPUTER_PAUSE
from infra.accounts.people import Person
from infra.clock import now_ms
from infra.redis.keys import new_code


class Party(ABC):
    def __init__(self, address: str) -> None:
        self.phones: list[Phone] = []
        self._address = address

    @abstractmethod
    async def sit_down(self) -> None: ...

    async def move(self) -> tuple[float, int]:
        """When the last player saw the move, and how many bytes all of them were sent for it."""
        bytes_before = sum(phone.bytes_heard for phone in self.phones)
        mover, move = self._choose()
        await self._do(mover, "move", turn=mover.table.turn, move=move)
        bytes_heard = sum(phone.bytes_heard for phone in self.phones) - bytes_before
        return max(phone.arrived_at for phone in self.phones), bytes_heard

    @abstractmethod
    async def go_on(self) -> bool:
        """Move to a new table if the game is over, and say whether it was."""

    async def leave(self) -> None:
        await asyncio.gather(*(phone.close() for phone in self.phones))

    @abstractmethod
    def _choose(self) -> tuple[Phone, object]: ...

    async def _do(self, sender: Phone, kind: str, **fields: object) -> None:
        version = sender.table.version + 1
        await sender.send(kind, **fields)
        for phone in (sender, *self.phones):
            await phone.reach(version)


class Relayed(Party):
    """At the floor, which takes any move. They open new sockets as often as real games end."""

    def __init__(self, address: str, endings_a_move: float) -> None:
        super().__init__(address)
        self._endings_a_move = endings_a_move

    async def sit_down(self) -> None:
        code = new_code()
        self.phones = [await Phone.connect(self._address, code, None) for _ in range(SEATS)]

    async def go_on(self) -> bool:
        if is_over := random.random() < self._endings_a_move:
            await self.leave()
            await self.sit_down()
        return is_over

    def _choose(self) -> tuple[Phone, object]:
        return random.choice(self.phones), {"type": "bid", "card": 5}


class Players(Party):
    def __init__(self, address: str, code: str, people: Sequence[Person]) -> None:
        super().__init__(address)
        self._code = code
        self._people = people

    async def sit_down(self) -> None:
        self.phones = [await Phone.connect(self._address, self._code, person) for person in self._people]

    async def go_on(self) -> bool:
        if is_over := self.phones[0].table.status == "over":
            await self.leave()
            self._code = await new_table(self._address, self._people[0])
            await self.sit_down()
            for guest in self.phones[1:]:
                await self._do(guest, "join")
            await self._do(self.phones[0], "start")
        return is_over

    def _choose(self) -> tuple[Phone, object]:
        mover = random.choice([phone for phone in self.phones if phone.table.legal])
        return mover, random.choice(mover.table.legal)


class Succession:
    """When a game ends, a party that is seated already takes over, so that nothing but moves is measured."""

    def __init__(self, party: Party, waiting: list[Players]) -> None:
        self._party = party
        self._waiting = waiting

    async def move(self) -> tuple[float, int]:
        return await self._party.move()

    async def go_on(self) -> bool:
        if is_over := self._party.phones[0].table.status == "over":
            self._party = self._waiting.pop()
        return is_over


async def play_against_computers(address: str, lags: list[float]) -> None:
    """Until cancelled. Notes how long after it was due each computer's move arrives, in seconds."""
    person = new_people()[0]
    while True:
        heard: asyncio.Queue[tuple[Heard, int]] = asyncio.Queue()
        code = await new_table(address, person, play_now={})
        phone = await Phone.connect(address, code, person, lambda table: heard.put_nowait((table, now_ms())))  # noqa: B023
        try:
            await _time_computers(phone, heard, lags)
        finally:
            await phone.close()


async def _time_computers(phone: Phone, heard: asyncio.Queue[tuple[Heard, int]], lags: list[float]) -> None:
    table, _ = await heard.get()
    while table.status == "playing":
        if is_own_turn := bool(table.legal):
            await phone.send("move", turn=table.turn, move=random.choice(table.legal))
        due = table.turn_began + COMPUTER_PAUSE
        table, arrived = await heard.get()
        if not is_own_turn:
            lags.append((arrived - due) / 1000)


async def new_table(address: str, host: Person, **more: object) -> str:
    body = {"game": random.choice(list(GAMES)), "turn_seconds": TURN_SECONDS, **more}
    headers = {"Authorization": f"tma {launch_data(host)}"}
    async with aiohttp.request("POST", f"{address}/api/tables", json=body, headers=headers) as response:
        response.raise_for_status()
        return str((await response.json())["code"])
