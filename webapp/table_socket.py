"""A table's socket: commands come in, and a whole snapshot goes out after every change."""

import asyncio
import contextlib
from collections import deque
from typing import cast

import msgspec
import structlog
from starlette.websockets import WebSocket, WebSocketDisconnect, WebSocketState

from engine.game import Seat
from engine.table.commands import Refusal
from infra.clock import now_ms
from infra.store import OUTAGE
from infra.stored_table import StoredTable
from infra.table_cache import Slot
from infra.table_log import UnreadableTable
from locales.telling import refusal_text
from locales.words import Words
from webapp import messages as m
from webapp.context import Context
from webapp.sign_in import SignInError, Visitor
from webapp.snapshots import snapshot
from webapp.socket_requests import carry_out

log = structlog.get_logger(__name__)

HELLO_SECONDS = 10
_REACTIONS_KEPT = 6

_encode = msgspec.json.Encoder().encode
_read_message = msgspec.json.Decoder(m.ClientMessage).decode
_UNREADABLE = (msgspec.DecodeError, UnicodeError, RecursionError)


class _Close(Exception):
    def __init__(self, code: int, reason: str) -> None:
        self.code = code
        self.reason = reason


async def serve_table(socket: WebSocket, code: str, context: Context) -> None:
    await socket.accept()
    closing = None
    try:
        visitor, hello = await _hello(socket, context)
        stored = await context.services.tables.get(code)
        if stored is None:
            raise _Close(m.CLOSE_NO_SUCH_TABLE, "no_such_table")
        words = await context.words_of(visitor)
        await _Connection(socket, context, visitor, words, stored, hello.reactions).serve()
    except* WebSocketDisconnect:
        pass
    except* _Close as errors:
        closing = errors.exceptions[0]
    except* (*OUTAGE, UnreadableTable) as errors:
        log.warning("A table cannot be served", table=code, error=str(errors.exceptions[0]))
        closing = _Close(m.CLOSE_TRY_AGAIN, "unavailable")
    if isinstance(closing, _Close) and socket.application_state == WebSocketState.CONNECTED:
        with contextlib.suppress(WebSocketDisconnect, RuntimeError):
            await socket.close(closing.code, closing.reason)


async def _hello(socket: WebSocket, context: Context) -> tuple[Visitor, m.Hello]:
    try:
        async with asyncio.timeout(HELLO_SECONDS):
            message = _read_message(await _receive(socket))
        if isinstance(message, m.Hello):
            return context.sign_in(message.init_data), message
    except SignInError as error:
        raise _Close(m.CLOSE_UNAUTHORIZED, error.code) from None
    except (TimeoutError, *_UNREADABLE):
        pass
    raise _Close(m.CLOSE_UNAUTHORIZED, "invalid")


async def _receive(socket: WebSocket) -> str | bytes:
    event = await socket.receive()
    if event["type"] == "websocket.disconnect":
        raise WebSocketDisconnect(event["code"])
    frame: str | bytes = event.get("text") or event.get("bytes") or ""
    return frame


class _Connection:
    def __init__(
        self,
        socket: WebSocket,
        context: Context,
        visitor: Visitor,
        words: Words,
        first: StoredTable,
        reactions: bool,
    ) -> None:
        self._socket = socket
        self._services = context.services
        self._person = visitor.person
        self._words = words
        self._code = first.code
        self._game_id = first.table.game.id
        self._has_news = asyncio.Event()
        self._is_stale = False
        self._reactions: deque[m.Reaction] = deque(maxlen=_REACTIONS_KEPT if reactions else 0)
        self._version_sent = 0
        self._events_sent = 0
        self._line_sent = b""

    def changed(self) -> None:
        self._is_stale = True
        self._has_news.set()

    def reacted(self, seat: Seat, name: str) -> None:
        self._reactions.append(m.Reaction(seat, cast(m.ReactionName, name)))
        self._has_news.set()

    async def serve(self) -> None:
        with self._services.cache.watching(self._code, self) as slot:
            if slot.stored is None:
                await self._services.tables.get(self._code)
            await self._send_snapshot(slot)
            presence = self._services.presence.at_table(self._code, self._person.id)
            async with presence, asyncio.TaskGroup() as tasks:
                tasks.create_task(self._follow(slot))
                while True:
                    await self._send(await self._answer(await _receive(self._socket)))

    async def _follow(self, slot: Slot) -> None:
        # A slow reader skips versions, so nothing queues up for it.
        while await self._has_news.wait():
            self._has_news.clear()
            if self._is_stale:
                await self._send_snapshot(slot)
            while self._reactions:
                await self._send(self._reactions.popleft())

    async def _send_snapshot(self, slot: Slot) -> None:
        self._is_stale = False
        if (stored := slot.stored) is None:
            raise _Close(m.CLOSE_NO_SUCH_TABLE, "no_such_table")
        table = stored.table
        if table.version <= self._version_sent and stored.last_line != self._line_sent:
            # A failover lost entries. Versions never go back on one connection, so the client starts afresh.
            raise _Close(m.CLOSE_TRY_AGAIN, "rewound")
        message = snapshot(stored, self._person.id, self._words, self._events_sent, now_ms())
        self._version_sent, self._events_sent, self._line_sent = (
            table.version,
            len(table.events),
            stored.last_line,
        )
        await self._send(message)

    async def _answer(self, frame: str | bytes) -> m.ServerMessage:
        try:
            message = _read_message(frame)
        except _UNREADABLE as error:
            return self._error(_id_in(frame), Refusal("bad_message", str(error)))
        if isinstance(message, m.Ping):
            return m.Pong(now_ms())
        if isinstance(message, m.Hello):
            return self._error(None, Refusal("bad_message", "`hello` comes once, first"))
        try:
            outcome = await carry_out(self._services, self._code, self._person, message)
        except OUTAGE:
            outcome = Refusal("unavailable")
        if isinstance(outcome, Refusal):
            return self._error(message.id, outcome)
        if isinstance(message, m.StandingOrder):
            self.changed()
        return outcome

    def _error(self, command_id: str | None, refusal: Refusal) -> m.Error:
        reason = refusal.reason if refusal.code == "illegal_move" else None
        return m.Error(command_id, refusal.code, refusal_text(refusal, self._game_id, self._words), reason)

    async def _send(self, message: m.ServerMessage) -> None:
        try:
            await self._socket.send_text(_encode(message).decode())
        except RuntimeError as error:
            # How Starlette and uvicorn report a send that lost the race with a close.
            raise WebSocketDisconnect from error


def _id_in(frame: str | bytes) -> str | None:
    try:
        return msgspec.json.decode(frame, type=m.Request).id
    except _UNREADABLE:
        return None
