"""A table's board, as the keeper sees it."""

from collections.abc import Sequence
from functools import partial

from bot.boards.board import board_post
from bot.boards.ending import is_for_players_only
from bot.boards.frame import Frame
from bot.context import Context
from bot.groups.calls import call_players, call_to_next_game
from bot.messages.kept import KeptMessage, Step
from bot.messages.telling import is_night
from bot.results.pictures import send_with_picture
from bot.tables import reminders
from bot.tables.framing import give_full_time, read_frame, with_additions
from bot.telegram.send_queue import Urgency
from bot.text import Post
from engine.table.clock import SECOND
from engine.table.facts import Millis
from features.groups.actions import move_table
from features.results.podium import podium_of
from features.tables.boards import summon_board
from infra.chat.boards import DrawnBoard
from infra.chat.places import Chat, Group, Inline, Private
from infra.clock import now_ms
from infra.monitoring.metrics import OUTBOX_DELAY_SECONDS
from infra.redis.jobs import Job


async def read_board(context: Context, job: Job) -> "KeptBoard | None":
    if (found := await read_frame(context, job.code, job.subject)) is None:
        return None
    frame, drawn = found
    table = frame.stored.table
    if table.rematch is not None and isinstance(frame.board.place, Inline):
        # The message is about to be the rematch's, and a late edit would take it back.
        return None
    if table.status == "playing":
        context.pictures.warm_up(table.game.id)
    # From when the board sees the game end, until people who have read it there play on.
    if table.status == "over" and drawn.chapter not in ("", "over"):
        drawn.owes_result = True
    elif table.rematch is not None:
        drawn.owes_result = False
    return KeptBoard(context, frame, drawn)


class KeptBoard(KeptMessage[DrawnBoard]):
    def __init__(self, context: Context, frame: Frame, drawn: DrawnBoard) -> None:
        super().__init__(context, context.boards, frame.stored.code, frame.board, drawn)
        self._frame = frame
        self._stored = frame.stored
        self._table = frame.stored.table

    async def post(self) -> Post:
        return board_post(await with_additions(self.context, self._frame), under_picture=self.is_caption)

    async def send(self, chat: Chat) -> tuple[int, Post]:
        if self._table.status == "over":
            return await self._send_result(chat)
        context, post = self.context, await self.post()
        if isinstance(chat, Private) and await reminders.is_called_by_board(context, self._frame, self.drawn):
            silent = await is_night(context, chat)
            message_id = await context.outbox.send(chat, post, silent=silent, urgency=self.urgency)
            self.drawn.reminded_turn = self._table.turn
            return message_id, post
        silent = self._table.status != "lobby" or (bool(self.drawn.posted_at) and isinstance(chat, Group))
        return await context.outbox.send(chat, post, silent=silent, urgency=self.urgency), post

    async def move(self, old: Chat, new: Chat) -> None:
        context = self.context
        if not (isinstance(old, Group) and isinstance(new, Group)):
            await summon_board(context.world, self.code, new)
            return
        await move_table(context.world, self._stored, old, new)
        if new.chat_id == old.chat_id:
            for message_id in filter(None, (self.drawn.message_id, *self.drawn.calls)):
                await context.outbox.delete(old, message_id)

    @property
    def headline(self) -> str:
        table, board = self._table, self.placement
        if table.status != "playing":
            return f"version {table.version} menu {board.menu}"
        turn = f"turn {table.turn} until {self.drawn.deadline_at(table)} paused {table.pause is not None}"
        return f"{turn} menu {board.menu}" if board.menu and table.changed_at < board.menu_until else turn

    @property
    def chapter(self) -> str:
        table = self._table
        has_rounds = table.status == "playing" and not self._frame.is_played_elsewhere
        return f"round {table.game.round(table.state)}" if has_rounds else table.status

    @property
    def urgency(self) -> Urgency:
        table, place, drawn = self._table, self.place, self.drawn
        is_awaited = not drawn.digest or self.is_asked_for
        if isinstance(place, Private) and self._stored.seat_of(place.chat_id) is None:
            return Urgency.ANSWER if is_awaited else Urgency.WATCHER
        if is_awaited or drawn.owes_result or drawn.repaint_at or (drawn.posted_at and not drawn.message_id):
            return Urgency.TURN
        if self.headline == drawn.headline:
            return Urgency.TICK
        if table.status != "playing" or table.pause is not None or drawn.shows_turn(table):
            return Urgency.TURN
        return Urgency.TURN if table.awaited_people and not drawn.played_elsewhere else Urgency.TICK

    @property
    def comes_back(self) -> bool:
        return self._table.status != "closed" or self.drawn.message_id is None

    @property
    def opened_at(self) -> Millis:
        return self._table.opened_at

    @property
    def is_between_games(self) -> bool:
        return self._table.status in ("lobby", "over")

    @property
    def can_wait(self) -> bool:
        return super().can_wait or (self._table.status == "playing" and not self._table.awaited_people)

    @property
    def is_caption(self) -> bool:
        return self.drawn.has_picture

    @property
    def steps(self) -> Sequence[Step]:
        steps = reminders.remind, call_players, call_to_next_game
        return [partial(step, self.context, self._frame, self.drawn) for step in steps]

    async def is_owed_anew(self) -> bool:
        return self.drawn.owes_result or await reminders.is_called_by_board(
            self.context, self._frame, self.drawn
        )

    def note_current(self) -> None:
        table = self._table
        if self.headline != self.drawn.headline:
            OUTBOX_DELAY_SECONDS.observe((now_ms() - table.changed_at) / SECOND)
        # Again, since Telegram may have held the call.
        give_full_time(self._stored, self.drawn)
        self.drawn.shown_turn = table.turn if table.status == "playing" else None
        super().note_current()

    def note_stays(self) -> None:
        super().note_stays()
        self.drawn.owes_result = False

    async def _send_result(self, chat: Chat) -> tuple[int, Post]:
        context, stored, drawn = self.context, self._stored, self.drawn
        frame = await with_additions(context, self._frame)
        silent = not (drawn.owes_result and isinstance(chat, Group))

        async def is_current() -> bool:
            newest = await context.tables.get(self.code)
            return newest is not None and newest.names == stored.names

        if is_for_players_only(stored):
            message_id = await context.outbox.send(chat, board_post(frame), silent=silent)
        else:
            podium = podium_of(stored, frame.words, frame.links.bot_link())
            message_id, drawn.has_picture = await send_with_picture(
                context, chat, self.code, podium, partial(board_post, frame), is_current, silent=silent
            )
        drawn.owes_result = False
        return message_id, board_post(frame, drawn.has_picture)
