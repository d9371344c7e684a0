"""The life of a table's socket: hello, admission, and how it is closed."""

import asyncio

import structlog
from starlette.websockets import WebSocket, WebSocketDisconnect

from engine.table.commands import Refusal
from infra.store import OUTAGE
from infra.table_log import UnreadableTable
from webapp import messages as m
from webapp.admission import TooManySockets
from webapp.connection import Connection
from webapp.context import Context
from webapp.frames import UNREADABLE, Close, Frames, read_message
from webapp.sign_in import SignInError, Visitor

log = structlog.get_logger(__name__)

HELLO_SECONDS = 10


async def serve_table(socket: WebSocket, code: str, context: Context) -> None:
    await socket.accept()
    frames, closing = Frames(socket), None
    try:
        await _serve(frames, code, context)
    except* WebSocketDisconnect:
        pass
    except* Close as errors:
        closing = errors.exceptions[0]
    except* (*OUTAGE, UnreadableTable) as errors:
        log.warning("A table cannot be served", table=code, error=repr(errors.exceptions[0]))
        closing = Close(m.CLOSE_TRY_AGAIN, "unavailable")
    if isinstance(closing, Close):
        await frames.close(closing)


async def _serve(frames: Frames, code: str, context: Context) -> None:
    visitor, hello = await _hello(frames, context)
    if not context.services.throttle.allows((visitor.person.id, code[:32])):
        raise Close(m.CLOSE_TOO_MANY, "rate_limited")
    if (stored := await context.services.tables.get(code)) is None:
        raise Close(m.CLOSE_NO_SUCH_TABLE, "no_such_table")
    words = await context.words_of(visitor)
    connection = Connection(frames, context.services, visitor.person, words, stored, hello)
    try:
        with context.admission.admit(visitor.person.id, stored):
            await connection.serve()
    except TooManySockets:
        await frames.send(connection.error(None, Refusal("too_many_sockets")))
        raise Close(m.CLOSE_TOO_MANY, "too_many_sockets") from None


async def _hello(frames: Frames, context: Context) -> tuple[Visitor, m.Hello]:
    try:
        async with asyncio.timeout(HELLO_SECONDS):
            message = read_message(await frames.receive())
        if isinstance(message, m.Hello):
            return context.sign_in(message.init_data), message
    except SignInError as error:
        raise Close(m.CLOSE_UNAUTHORIZED, error.code) from None
    except (TimeoutError, *UNREADABLE):
        pass
    raise Close(m.CLOSE_UNAUTHORIZED, "invalid")
