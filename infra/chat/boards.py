"""Where the messages are that we keep current, such as a table's boards.

Taps and commands write a `Placement`; only the message's job writes a `Drawn`, so they never clash.
"""

from collections.abc import Sequence
from typing import Generic, TypeVar

import msgspec
from msgspec import Struct

from engine.table.facts import Millis
from engine.table.state import Table
from infra.accounts.data_index import DataIndex
from infra.chat.places import Place, Private
from infra.config import lifetimes, limits
from infra.redis.jobs import Jobs
from infra.redis.lanes import CHATS, JobKind
from infra.redis.store import Store

MOST_FAILURES = 12
"""A message that Telegram has refused this often is given up."""
DRAW_BOARD = JobKind("board", CHATS)
"""Every entry makes one due for each of its table's boards, whose place is the subject."""


class Placement(Struct, frozen=True, omit_defaults=True):
    """Where a message is wanted, and which of its sides."""

    place: Place
    language: str | None = None
    """For an inline message, which belongs to no group that we know."""
    takes_over: int | None = None
    """A message of ours, such as the choice of game, that becomes the board."""
    summoned_at: Millis = 0
    """When somebody last asked for it at the bottom of the chat."""
    missed_at: Millis = 0
    """When somebody last looked for it. Only an edit tells whether it has been deleted."""
    follows: str | None = None
    """At a rematch, the table before it, whose result counts who has come or, inline, is told here."""
    menu: str = ""
    """The page of ⋯ that is unfolded under a game's keys, or a lobby's."""
    menu_until: Millis = 0
    """The table's first change after this folds it away."""


class Drawn(Struct, omit_defaults=True):
    """What a message was last made to show."""

    message_id: int | None = None
    posted_at: Millis = 0
    summoned_at: Millis = 0
    missed_at: Millis = 0
    digest: bytes = b""
    headline: str = ""
    """Changes when the message must be redrawn at once; all else can wait."""
    chapter: str = ""
    """The round or status, at whose change a buried message is posted again."""
    deletions: int = 0
    failures: int = 0
    replaced_id: int | None = None
    """Its former message, until that has been deleted."""
    repaint_at: Millis = 0
    """When to draw it even if nothing has changed, since an edit that got no answer may have landed late."""
    rests_until: Millis = 0
    """Only a new headline is drawn before then."""
    calls: tuple[int, ...] = ()
    """The messages under it that call people, until they are taken down."""
    rung: tuple[str, ...] = ()
    """Whom those mention, by pseudonym."""

    @property
    def is_unwanted(self) -> bool:
        """It was deleted, posted again, and deleted again."""
        return self.deletions > 1

    @property
    def is_given_up(self) -> bool:
        return self.failures >= MOST_FAILURES


class DrawnBoard(Drawn, omit_defaults=True):
    """With what has been said beside a table's board, and what the fair clock asks."""

    reminder_id: int | None = None
    """Only read: release 0.1.0 stored its one call here."""
    reminded_turn: int = 0
    """The last one whose late players have all been called."""
    ringing_turn: int = 0
    """That to which `calls` belong, if they are reminders."""
    announced: bool = False
    """Those who wait for the group's next game have been called."""
    owes_result: bool = False
    """The game has ended, and no new message has said so yet."""
    has_picture: bool = False
    """The message is a photo, and the board its caption."""
    played_elsewhere: bool = False
    """The group had no edits to spare for this game, and the message only leads to it."""
    players_called: bool = False
    shown_turn: int | None = None
    late_turn: int = 0
    late_deadline: Millis = 0
    """The board showed that turn late, and gave its readers until then."""

    def __post_init__(self) -> None:
        if self.reminder_id is not None:
            self.calls, self.reminder_id = (self.reminder_id,), None
        # Release 0.1.0 stored the turn in the headline alone.
        if self.shown_turn is None and self.headline.startswith("turn "):
            self.shown_turn = int(self.headline.split()[1])

    def shows_turn(self, table: Table) -> bool:
        return self.shown_turn == table.turn

    def deadline_at(self, table: Table) -> Millis | None:
        """The turn's, for this board's readers."""
        if table.deadline is None or self.late_turn != table.turn:
            return table.deadline
        return max(table.deadline, self.late_deadline)


DrawnT = TypeVar("DrawnT", bound=Drawn)
_read_board = msgspec.msgpack.Decoder(Placement).decode


class Boards(Generic[DrawnT]):
    """`job` draws them, and `index` is where a person's deletion finds those in their private chat."""

    def __init__(
        self, store: Store, jobs: Jobs, data_index: DataIndex, job: JobKind, index: str, drawn: type[DrawnT]
    ) -> None:
        self._job = job
        self._index = index
        self._undrawn = drawn
        self._read_drawn = msgspec.msgpack.Decoder(drawn).decode
        self._store = store
        self._jobs = jobs
        self._data_index = data_index

    async def get(self, code: str, place_key: str) -> tuple[Placement | None, DrawnT]:
        keys = self._store.keys.several_of_table(code, "boards", "drawn")
        board, drawn = await self._store.ask(*(("HGET", key, place_key) for key in keys))
        return _read_board(board) if board else None, self._read_drawn(drawn) if drawn else self._undrawn()

    async def drawn_at(self, code: str, places: Sequence[Place]) -> list[DrawnT]:
        found = await self._store.redis.hmget(self._key("drawn", code), [place.key for place in places])
        return [self._read_drawn(drawn) if drawn else self._undrawn() for drawn in found]

    async def places(self, code: str) -> list[Place]:
        boards = await self._store.redis.hvals(self._key("boards", code))
        return [_read_board(board).place for board in boards]

    async def has_room_for_watcher(self, code: str, place: Private) -> bool:
        key, redis = self._key("boards", code), self._store.redis
        if await redis.hexists(key, place.key):
            return True
        is_crowded = await redis.hlen(key) >= limits.WATCHERS_AT_A_TABLE
        return not is_crowded and await self._data_index.has_room_for_table(place.chat_id, code)

    async def show_to_watcher(self, code: str, board: Placement) -> bool:
        """As `show`, if there is room, however many ask at once."""
        place = board.place
        assert isinstance(place, Private)
        if not await self.has_room_for_watcher(code, place):
            return False
        await self._data_index.note(place.chat_id, self._index, code)
        value, most = msgspec.msgpack.encode(board), limits.WATCHERS_AT_A_TABLE
        keys = [self._key("boards", code)]
        if is_admitted := await self._store.run("admit", keys, place.key, value, most, lifetimes.LIVE_TABLE):
            await self._jobs.schedule(self._job, code, place.key)
        return bool(is_admitted)

    async def show(self, code: str, board: Placement, *, keep_existing: bool = False) -> None:
        """Add or change a board, and have it drawn."""
        if isinstance(board.place, Private):
            await self._data_index.note(board.place.chat_id, self._index, code)
        key, value = self._key("boards", code), msgspec.msgpack.encode(board)
        async with self._store.pipeline() as pipeline:
            write = pipeline.hsetnx if keep_existing else pipeline.hset
            await write(key, board.place.key, value).pexpire(key, lifetimes.LIVE_TABLE).execute()
        await self._jobs.schedule(self._job, code, board.place.key)

    async def redraw(self, code: str) -> None:
        """For a change that no entry announces."""
        for place in await self.places(code):
            await self._jobs.schedule(self._job, code, place.key)

    async def save_drawn(self, code: str, place: Place, drawn: DrawnT) -> None:
        keys = self._store.keys.several_of_table(code, "boards", "drawn")
        await self._store.run("save_drawn", keys, place.key, msgspec.msgpack.encode(drawn))

    async def remove(self, code: str, place: Place) -> None:
        async with self._store.pipeline() as pipeline:
            pipeline.hdel(self._key("boards", code), place.key).hdel(self._key("drawn", code), place.key)
            await pipeline.execute()
        await self._jobs.cancel(self._job, code, place.key)

    def _key(self, kind: str, code: str) -> str:
        return self._store.keys.of_table(kind, code)
