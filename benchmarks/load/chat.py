"""Games in group chats: what a tap costs, with the redrawing of its board, and how soon it is answered."""

import asyncio
import random
import re
import time
from itertools import cycle

from benchmarks.load.offering import offer
from benchmarks.load.seeding import SEATS, services_on
from benchmarks.load.size import Size
from benchmarks.load.stage import Usage, floor_bot, real_server
from bot.boards.answers import press_key
from bot.boards.registry import BOARDS, scene_of
from bot.buttons import TableAction, TableTap, in_rows
from features.world import World
from infra.accounts.people import PersonId
from locales.words import words_for
from playground import Playground
from playground.model import Message, User

TAPS_A_SECOND = 20
"""About as many as Telegram lets one bot redraw boards for."""
_TURN_SECONDS = 300
"""So long that nobody is reminded of their turn, which would be a message more."""
_BEGUN_AT_ONCE = 20


class Group:
    def __init__(self, telegram: Playground, services: World, game_id: str) -> None:
        self._telegram = telegram
        self._services = services
        self._game_id = game_id
        self._users = [telegram.add_user(f"Player {number}") for number in range(SEATS)]
        self._chat = telegram.add_group("Players", members=self._users)
        self._code = ""

    async def begin_game(self) -> None:
        host, *guests = self._users
        known = {code for code, _ in self._boards()}
        self._telegram.say(host, self._chat, f"/play@{self._telegram.username} {self._game_id}")
        [self._code] = await self._telegram.until(lambda: {c for c, _ in self._boards()} - known, within=60)
        for guest in guests:
            await self._tap(guest, TableAction.JOIN)
        await self._tap(host, TableAction.SET_PACE, str(_TURN_SECONDS))
        await self._tap(host, TableAction.START)
        await self.go_on()

    async def move(self) -> tuple[float, int]:
        await self._tap(*self._next_tap)
        return time.perf_counter(), 0

    async def go_on(self) -> bool:
        """Choose a key that does something. The board may lag, so the table is read from Redis."""
        stored = await self._services.tables.get(self._code)
        assert stored is not None
        if not stored.table.to_move:
            await self.begin_game()
            return True
        seat, turn, words = random.choice(stored.table.to_move), stored.table.turn, words_for("en")
        rows = BOARDS[self._game_id].keys(scene_of(stored, None, words))
        presses = {key.value: press_key(stored, seat, turn, key.value, words) for row in rows for key in row}
        useful = [value for value, press in presses.items() if press.move is not None or press.draft]
        [user] = [user for user in self._users if stored.seat_of(PersonId(user.id)) == seat]
        self._next_tap = user, TableAction.KEY, random.choice(useful), turn
        return False

    async def _tap(self, user: User, action: TableAction, value: str = "", turn: int = 0) -> None:
        data = TableTap(code=self._code, action=action, value=value, turn=turn).pack()
        await self._telegram.tap(user, self._boards()[-1][1], data=data)

    def _boards(self) -> list[tuple[str, Message]]:
        links = (
            (entity.url or "", message) for message in self._chat.messages for entity in message.entities
        )
        return [(found[1], message) for url, message in links if (found := re.search(r"start\w*=(\w+)", url))]


class FloorGroup:
    def __init__(self, telegram: Playground) -> None:
        self._telegram = telegram
        self._user = telegram.add_user("Player")
        self._chat = telegram.add_group("Players", members=[self._user])

    async def begin_game(self) -> None:
        self._telegram.say(self._user, self._chat, f"/play@{self._telegram.username}")
        await self._telegram.until(lambda: self._chat.bot_messages, within=60)

    async def move(self) -> tuple[float, int]:
        await self._telegram.tap(self._user, self._chat.bot_messages[0], "0")
        return time.perf_counter(), 0

    async def go_on(self) -> bool:
        return False


async def in_chats(size: Size) -> None:
    """We and the floor run side by side, so that a change in the machine's speed meets both."""
    async with (
        real_server() as (stage, telegram),
        services_on(stage.redis_url) as services,
        floor_bot() as (floor, floors_telegram),
    ):
        games = zip(range(size.groups), cycle(BOARDS))
        groups = [Group(telegram, services, game_id) for _, game_id in games]
        bare = [FloorGroup(floors_telegram) for _ in groups]
        for batch in in_rows(range(size.groups), _BEGUN_AT_ONCE):
            await asyncio.gather(*(each[at].begin_game() for at in batch for each in (groups, bare)))
        await offer(stage, groups, TAPS_A_SECOND, size.turn_seconds)
        edits, seconds = len(telegram.calls("editMessageText")), size.turns * size.turn_seconds
        ours, least = await asyncio.gather(
            offer(stage, groups, TAPS_A_SECOND, seconds), offer(floor, bare, TAPS_A_SECOND, seconds)
        )
        edits = len(telegram.calls("editMessageText")) - edits
    # `go_on` read the table after each.
    ours.usage -= Usage(redis_reads=ours.moves)
    print(f"The floor: {least}")
    print(f"Taps in {size.groups} groups, {TAPS_A_SECOND} a second: {ours}")
    print(f"Boards redrawn for each tap: {edits / ours.moves:.2f}")
    print(f"CPU for a tap against the floor: {ours.cpu_ms / least.cpu_ms:.2f}×")
