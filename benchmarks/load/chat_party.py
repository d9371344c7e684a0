"""People who go by their boards: they tap some seconds after their own chat shows them a turn."""

import asyncio
import random
import time
from collections.abc import Callable, Coroutine, Sequence
from dataclasses import dataclass, field
from typing import Any

from benchmarks.load.offering import percentile_ms
from bot.boards.answers import key_value
from bot.boards.registry import BOARDS, scene_of
from bot.buttons import TableAction, TableTap
from engine.game import Seat
from engine.table.events import TimedOut
from engine.table.notes import Draft
from features.world import World
from infra.accounts.people import PersonId
from infra.table_store.stored_table import StoredTable
from locales.words import words_for
from playground import Call, Chat, Message, Playground, User
from playground.world import ANSWER_SECONDS

LATENCY = 0.1, 0.3
"""Of a round trip between the server and Telegram, in seconds."""
THINKING = 2, 6
BETWEEN_TAPS = 0.3, 0.7
"""From the answer to one tap of a choice until the next."""


@dataclass
class Town:
    """Everybody's phones. It hands each chat its own messages, so that nobody has to search for them."""

    telegram: Playground
    services: World
    tasks: asyncio.TaskGroup
    readers: dict[int, Callable[[Message], None]] = field(default_factory=dict)
    tap_waits: list[float] = field(default_factory=list)
    taps_unanswered: int = 0
    refused_429: int = 0
    held: int = 0
    sends: int = 0
    _answers: dict[str, asyncio.Event] = field(default_factory=dict)
    _running: set[asyncio.Task[None]] = field(default_factory=set)

    def __post_init__(self) -> None:
        self.telegram.after_each_call(self._hear)

    def begin(self, doing: Coroutine[Any, Any, None]) -> None:
        self._running.add(task := self.tasks.create_task(doing))
        task.add_done_callback(self._running.discard)

    def go_home(self) -> None:
        self.readers.clear()
        for task in self._running:
            task.cancel()

    async def tap(self, user: User, message: Message, tap: TableTap) -> None:
        began, pressed = time.monotonic(), self.telegram.press(user, message, data=tap.pack())
        self._answers[pressed.id] = answered = asyncio.Event()
        try:
            await asyncio.wait_for(answered.wait(), ANSWER_SECONDS)
        except TimeoutError:
            self.taps_unanswered += 1
        del self._answers[pressed.id]
        self.tap_waits.append(time.monotonic() - began)

    async def ask(self, user: User, chat: Chat, text: str) -> Message:
        """The bot's next message there."""
        replies: asyncio.Queue[Message] = asyncio.Queue()
        self.readers[chat.id] = replies.put_nowait
        self.telegram.say(user, chat, text)
        return await replies.get()

    def report(self) -> None:
        print(
            f"  Taps answered: {in_seconds(self.tap_waits)}; {self.taps_unanswered} not in {ANSWER_SECONDS} s"
        )
        print(f"  Of {self.sends} sends and edits, {self.refused_429} got a 429 and {self.held} were held")

    def _hear(self, call: Call) -> None:
        if call.method.startswith(("send", "edit")):
            self.sends += 1
            self.refused_429 += call.status == 429
            self.held += call.held
        if call.ok and (answered := self._answers.get(call.params.get("callback_query_id", ""))):
            answered.set()
        elif isinstance(call.result, dict) and (read := self.readers.get(call.params.get("chat_id", 0))):
            chat = self.telegram.world.chats[call.params["chat_id"]]
            if message := chat.message(call.result.get("message_id", 0)):
                read(message)


class Party:
    """The people of one table."""

    def __init__(self, town: Town, users: Sequence[User]) -> None:
        self._town = town
        self._users = users
        self._turns_shown: dict[int, int] = {}
        self._turns_began: dict[int, float] = {}
        self.code = ""
        self.board_waits: list[float] = []

    async def open(self, chat: Chat, game_id: str) -> Message:
        lobby = await self._town.ask(self._users[0], chat, f"/play@{self._town.telegram.username} {game_id}")
        self.code = table_taps(lobby)[0].code
        return lobby

    async def tap(self, user: User, board: Message, action: TableAction, value: str = "") -> None:
        await asyncio.sleep(random.uniform(*BETWEEN_TAPS))
        await self._town.tap(user, board, TableTap(code=self.code, action=action, value=value))

    def play_in(self, chat: Chat) -> None:
        def read(message: Message) -> None:
            turns = [tap.turn for tap in table_taps(message) if tap.action == TableAction.MY_CARDS]
            if turns and turns[0] > self._turns_shown[chat.id]:
                self._turns_shown[chat.id] = turns[0]
                self._town.begin(self._take_turn(chat, message, turns[0], time.time()))

        self._turns_shown[chat.id] = 0
        self._town.readers[chat.id] = read

    async def finish(self, at: float) -> int:
        """Gives the turns lost to the clock. A board that has yet to come has waited until `at`."""
        table = (await self._stored()).table
        if table.status == "playing" and (waited := at - table.turn_began / 1000) > 0:
            self.board_waits += [waited for shown in self._turns_shown.values() if shown < table.turn]
        return sum(isinstance(event, TimedOut) for event in table.events)

    async def _take_turn(self, chat: Chat, board: Message, turn: int, shown_at: float) -> None:
        stored = await self._stored()
        table = stored.table
        # A restarted clock moves `turn_began`, so the first sight of a turn counts.
        self._turns_began.setdefault(table.turn, table.turn_began / 1000)
        if turn in self._turns_began:
            self.board_waits.append(shown_at - self._turns_began[turn])
        for user in self._users:
            seat = stored.seat_of(PersonId(user.id))
            if table.turn == turn and chat.has(user.id) and seat is not None and seat in table.to_move:
                self._town.begin(self._choose(user, board, _taps_of_a_move(stored, seat)))

    async def _choose(self, user: User, board: Message, taps: list[TableTap]) -> None:
        await asyncio.sleep(random.uniform(*THINKING))
        for tap in taps:
            await self._town.tap(user, board, tap)
            await asyncio.sleep(random.uniform(*BETWEEN_TAPS))

    async def _stored(self) -> StoredTable:
        stored = await self._town.services.tables.get(self.code)
        assert stored is not None
        return stored


def table_taps(message: Message) -> list[TableTap]:
    sent = (button.callback_data or "" for button in message.buttons)
    return [TableTap.unpack(data) for data in sent if data.startswith(f"{TableTap.__prefix__}:")]


def in_seconds(waits: Sequence[float]) -> str:
    if not waits:
        return "none"
    median, p99, most = (percentile_ms(waits, percent) / 1000 for percent in (50, 99, 100))
    return f"median {median:.2f}, p99 {p99:.2f}, at most {most:.2f} s, of {len(waits)}"


def _taps_of_a_move(stored: StoredTable, seat: Seat) -> list[TableTap]:
    table, words = stored.table, words_for("en")
    board, scene = BOARDS[table.game.id], scene_of(stored, seat, words)
    keys = [key for row in board.keys(scene_of(stored, None, words)) for key in row]
    draft: Draft = {}
    taps = []
    # Twice, since a key may ask whether one is sure.
    for key in random.sample(keys, len(keys)) * 2:
        press = board.press(scene, key.value, draft)
        if press is not None and (press.move is not None or press.draft):
            value = key_value(table, key)
            taps.append(TableTap(code=stored.code, action=TableAction.KEY, value=value, turn=table.turn))
            if not (draft := press.draft or {}):
                return taps
    raise AssertionError(f"no keys make a move for seat {seat} of {stored.code}")
