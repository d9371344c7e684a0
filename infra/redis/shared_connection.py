"""One connection to Redis that many calls use at once. Answers come back in the order of the calls.

redis-py opens it. Its pool and its streams cost more than all the rest of a call, so we read it here.
"""

import asyncio
import contextlib
import time
from collections import deque
from collections.abc import Sequence
from typing import Any, cast

import hiredis
from redis.asyncio.connection import BaseParser  # type: ignore[attr-defined]
from redis.exceptions import ConnectionError as RedisConnectionError
from redis.exceptions import RedisError

_MORE_TO_COME = object()


class SharedConnection(asyncio.Protocol):
    """It opens in the background, and is never opened again once it has broken."""

    def __init__(self, connection: Any, silence_seconds: float) -> None:
        self.is_open = False
        self._connection = connection
        self._silence_seconds = silence_seconds
        self._loop = asyncio.get_running_loop()
        self._reader = hiredis.Reader(replyError=BaseParser.parse_error, notEnoughData=_MORE_TO_COME)
        self._waiting: deque[tuple[float, int, asyncio.Future[list[Any]]]] = deque()
        """When each call was made, how many replies it awaits, and where they go."""
        self._replies: list[Any] = []
        self._unsent: list[bytes] = []
        self._will_write = False
        self._broken = self._loop.create_future()
        self._running = asyncio.create_task(self._run())

    @property
    def has_ended(self) -> bool:
        return self._running.done()

    def send(self, commands: Sequence[Sequence[Any]]) -> asyncio.Future[list[Any]]:
        """The calls of one turn of the event loop go in one write.

        A command's refusal stands in place of its reply. The future fails with `TimeoutError` if Redis says
        nothing for too long, and with redis-py's `ConnectionError` if it is gone.
        """
        if not self.is_open:
            raise RedisConnectionError("The connection is closed")
        self._unsent += [_packed(command) for command in commands]
        answer: asyncio.Future[list[Any]] = self._loop.create_future()
        self._waiting.append((time.monotonic(), len(commands), answer))
        if not self._will_write:
            self._will_write = True
            self._loop.call_soon(self._write)
        return answer

    async def close(self) -> None:
        """Calls that are under way are answered first."""
        self._write()
        if answers := [answer for *_, answer in self._waiting if not answer.done()]:
            await asyncio.wait(answers)
        self._running.cancel()
        await asyncio.wait([self._running])

    def data_received(self, data: bytes) -> None:
        self._reader.feed(data)
        while (reply := self._reader.gets()) is not _MORE_TO_COME:
            if not self._waiting or isinstance(reply, RedisConnectionError):
                return self.connection_lost(None)
            self._replies.append(reply)
            if len(self._replies) == self._waiting[0][1]:
                answer, replies, self._replies = self._waiting.popleft()[2], self._replies, []
                if not answer.done():
                    answer.set_result(replies)
        return None

    def connection_lost(self, exc: Exception | None) -> None:
        self._end(RedisConnectionError)

    def _write(self) -> None:
        self._will_write = False
        if self._unsent and self.is_open and not self._transport.is_closing():
            self._transport.write(b"".join(self._unsent))
            self._unsent.clear()

    def _end(self, failure: type[Exception]) -> None:
        self.is_open = False
        while self._waiting:
            if not (answer := self._waiting.popleft()[2]).done():
                answer.set_exception(failure("Redis did not answer"))
        if not self._broken.done():
            self._broken.set_result(None)

    async def _run(self) -> None:
        try:
            async with asyncio.timeout(self._silence_seconds):
                await self._connection.connect()
            self._transport = cast(asyncio.Transport, self._connection._writer.transport)
            self._transport.set_protocol(self)
            self.is_open = not self._transport.is_closing()
            await self._give_up_on_silence()
        except (RedisError, OSError):
            pass
        finally:
            self._end(RedisConnectionError)
            with contextlib.suppress(RedisError, OSError):
                await self._connection.disconnect(nowait=True)

    async def _give_up_on_silence(self) -> None:
        """One timer for all calls: it is set for the moment when the oldest will have waited too long."""
        while self.is_open:
            waited = time.monotonic() - self._waiting[0][0] if self._waiting else 0
            if waited >= self._silence_seconds:
                self._end(TimeoutError)
            else:
                await asyncio.wait([self._broken], timeout=self._silence_seconds - waited)


def _packed(command: Sequence[Any]) -> bytes:
    """redis-py names some commands by two words in one string."""
    words = (*command[0].split(), *command[1:]) if " " in command[0] else tuple(command)
    return cast(bytes, hiredis.pack_command(words))
