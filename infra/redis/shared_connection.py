"""One connection to Redis that many calls use at once. Answers come back in the order of the calls.

Taking a connection from redis-py's pool and giving it back costs more than all the rest of a call.
"""

import asyncio
import contextlib
import time
from collections import deque
from collections.abc import Sequence
from typing import Any

import hiredis
from redis.exceptions import ConnectionError as RedisConnectionError
from redis.exceptions import RedisError, ResponseError


class SharedConnection:
    """It opens in the background, and is never opened again once it has broken."""

    def __init__(self, connection: Any, silence_seconds: float) -> None:
        self.is_open = False
        self._connection = connection
        self._silence_seconds = silence_seconds
        self._waiting: deque[tuple[float, int, asyncio.Future[list[Any]]]] = deque()
        """When each call was made, how many replies it awaits, and where they go."""
        self._unsent: list[bytes] = []
        self._has_unsent = asyncio.Event()
        self._running = asyncio.create_task(self._run())

    @property
    def has_ended(self) -> bool:
        return self._running.done()

    async def call(self, command: Sequence[Any]) -> Any:
        return (await self.call_all([command]))[0]

    async def call_all(self, commands: Sequence[Sequence[Any]]) -> list[Any]:
        """Raises `TimeoutError` if Redis says nothing for too long, and redis-py's errors otherwise."""
        packed = [hiredis.pack_command((*command[0].split(), *command[1:])) for command in commands]
        if not self._connection.is_connected:
            # redis-py would connect again by itself, and answers would no longer match their calls.
            raise RedisConnectionError("The connection is closed")
        answer: asyncio.Future[list[Any]] = asyncio.get_running_loop().create_future()
        self._waiting.append((time.monotonic(), len(commands), answer))
        self._unsent += packed
        self._has_unsent.set()
        return await answer

    async def close(self) -> None:
        self._running.cancel()
        await asyncio.wait([self._running])

    async def _run(self) -> None:
        failure: type[Exception] = RedisConnectionError
        try:
            async with asyncio.timeout(self._silence_seconds):
                await self._connection.connect()
            self.is_open = True
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(self._write())
                tasks.create_task(self._read())
                tasks.create_task(self._give_up_on_silence())
        except* TimeoutError:
            failure = TimeoutError
        except* (RedisError, OSError):
            pass
        finally:
            self.is_open = False
            for *_, answer in self._waiting:
                if not answer.done():
                    answer.set_exception(failure("Redis did not answer"))
            with contextlib.suppress(RedisError, OSError):
                await self._connection.disconnect(nowait=True)

    async def _write(self) -> None:
        """Calls made in one turn of the event loop go in one write."""
        while await self._has_unsent.wait():
            self._has_unsent.clear()
            packed, self._unsent = b"".join(self._unsent), []
            if not self._connection.is_connected:
                raise RedisConnectionError("The connection is closed")
            await self._connection.send_packed_command(packed, check_health=False)

    async def _read(self) -> None:
        replies, refusal = [], None
        while True:
            try:
                replies.append(await self._connection.read_response())
            except ResponseError as error:
                replies.append(None)
                refusal = refusal or error
            if not self._waiting:
                raise RedisConnectionError("Redis spoke without being asked")
            _, awaited, answer = self._waiting[0]
            if len(replies) == awaited:
                self._waiting.popleft()
                if not answer.done():
                    answer.set_exception(refusal) if refusal else answer.set_result(replies)
                replies, refusal = [], None

    async def _give_up_on_silence(self) -> None:
        """One timer for all calls: it is set for the moment when the oldest will have waited too long."""
        while True:
            waited = time.monotonic() - self._waiting[0][0] if self._waiting else 0
            if waited >= self._silence_seconds:
                raise TimeoutError
            await asyncio.sleep(self._silence_seconds - waited)
