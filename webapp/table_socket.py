"""The life of a table's socket: hello, admission, and how it is closed."""

import asyncio
import contextlib
import re
from typing import cast

from starlette.types import ASGIApp, Receive, Scope, Send

from engine.table.commands import Refusal
from features.tables.actions import look_at
from infra.monitoring.errors import report
from webapp import messages as m
from webapp.admission import TooManySockets
from webapp.connection import Connection
from webapp.context import Context
from webapp.frames import UNREADABLE, Close, Disconnected, Frames, read_message
from webapp.sign_in import SignInError, Visitor

HELLO_SECONDS = 10
_PATH = re.compile("/api/tables/([^/]+)/ws")


class TableSockets:
    """Stands in front of FastAPI, whose twenty layers each socket would keep, and pass at every message."""

    def __init__(self, app: ASGIApp, context: Context) -> None:
        self._app = app
        self._context = context

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket" and (found := _PATH.fullmatch(scope["path"])):
            await _serve_table(Frames(receive, send), found[1], self._context)
        else:
            await self._app(scope, receive, send)


async def _serve_table(frames: Frames, code: str, context: Context) -> None:
    closing = None
    try:
        await frames.accept()
        await _serve(frames, code, context)
    except* Disconnected:
        pass
    except* Close as errors:
        closing = cast(Close, errors.exceptions[0]).args
    except* Exception as errors:
        report("A table cannot be served", errors.exceptions[0], table=code)
        closing = m.CLOSE_TRY_AGAIN, "unavailable"
    if closing is not None:
        await frames.close(*closing)


async def _serve(frames: Frames, code: str, context: Context) -> None:
    with contextlib.ExitStack() as admitted:
        await (await _admit(frames, code, context, admitted)).serve()


async def _admit(frames: Frames, code: str, context: Context, admitted: contextlib.ExitStack) -> Connection:
    """A function of its own, so that the launch data and the first table are not kept while it is open."""
    visitor, hello = await _hello(frames, context)
    if not context.services.throttle.allows((visitor.person.id, code[:32])):
        raise Close(m.CLOSE_TOO_MANY, "rate_limited")
    if isinstance(stored := await look_at(context.services, visitor.person.id, code), Refusal):
        raise Close(
            m.CLOSE_FORBIDDEN if stored.code == "players_only" else m.CLOSE_NO_SUCH_TABLE, stored.code
        )
    words = await context.words_of(visitor)
    connection = Connection(frames, context.services, visitor.person, words, stored, hello)
    try:
        admitted.enter_context(context.admission.admit(visitor.person.id, stored))
    except TooManySockets:
        await frames.send(connection.error(None, Refusal("too_many_sockets")))
        raise Close(m.CLOSE_TOO_MANY, "too_many_sockets") from None
    return connection


async def _hello(frames: Frames, context: Context) -> tuple[Visitor, m.Hello]:
    try:
        async with asyncio.timeout(HELLO_SECONDS):
            frame = await frames.receive()
        if frame is None:
            raise Disconnected
        if isinstance(message := read_message(frame), m.Hello):
            return context.sign_in(message.init_data), message
    except SignInError as error:
        raise Close(m.CLOSE_UNAUTHORIZED, error.code) from None
    except (TimeoutError, *UNREADABLE):
        pass
    raise Close(m.CLOSE_UNAUTHORIZED, "invalid")
