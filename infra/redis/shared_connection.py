"""One connection to Redis that all calls share. A pool would cost more than all the rest of a call."""

import asyncio
from collections import deque
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import hiredis
from redis.asyncio import Connection, Redis
from redis.exceptions import ConnectionError as RedisConnectionError
from redis.exceptions import ResponseError

from infra.redis.outage import NoAnswer

Request = tuple[Sequence[Any], Mapping[str, Any]]
"""A command, and redis-py's options for reading its reply."""


class _Call(NamedTuple):
    requests: Sequence[Request]
    packed: bytes
    deadline: float
    answer: asyncio.Future[list[Any]]


class SharedConnection:
    """The calls that have gathered go in one write. A task of its own reads, so a caller may give up."""

    def __init__(self, client: Redis) -> None:
        self._client = client
        self._connection: Connection = client.connection_pool.make_connection()  # type: ignore[no-untyped-call]
        self._gathered: deque[_Call] = deque()
        self._sending: asyncio.Task[None] | None = None
        self._is_outdated = False

    def send(self, requests: Sequence[Request], seconds: float) -> asyncio.Future[list[Any]]:
        """A command's refusal stands in place of its reply."""
        loop = asyncio.get_running_loop()
        packed = b"".join([_packed(*command) for command, _ in requests])
        answer = loop.create_future()
        self._gathered.append(_Call(requests, packed, loop.time() + seconds, answer))
        if self._sending is None or self._sending.done():
            self._sending = loop.create_task(self._send_gathered())
        return answer

    def renew(self) -> None:
        """Connect anew before the next write."""
        self._is_outdated = True

    async def close(self) -> None:
        """Calls that are under way are answered first."""
        if self._sending is not None:
            await asyncio.wait([self._sending])
        await self._connection.disconnect(nowait=True)

    async def _send_gathered(self) -> None:
        while self._gathered:
            calls, self._gathered = self._gathered, deque()
            try:
                async with asyncio.timeout_at(calls[0].deadline):
                    try:
                        await self._exchange(calls)
                    except RedisConnectionError:
                        # It may have died while idle. Every write of ours is safe to repeat.
                        self.renew()
                        await self._exchange(calls)
            except Exception as error:
                # Replies that are still to come would be taken for those of the next calls.
                await self._connection.disconnect(nowait=True)
                for call in calls:
                    if not call.answer.done():
                        call.answer.set_exception(NoAnswer() if isinstance(error, TimeoutError) else error)

    async def _exchange(self, calls: deque[_Call]) -> None:
        """Takes each call off the queue when it is answered."""
        connection = self._connection
        if self._is_outdated or not connection.is_connected:
            self._is_outdated = False
            await connection.disconnect(nowait=True)
            await connection.connect()  # type: ignore[no-untyped-call]
        await connection.send_packed_command(b"".join([call.packed for call in calls]), check_health=False)
        while calls:
            replies = []
            for command, options in calls[0].requests:
                try:
                    replies.append(await self._client.parse_response(connection, command[0], **options))
                except ResponseError as refusal:
                    replies.append(refusal)
            if not (answer := calls.popleft().answer).done():
                answer.set_result(replies)


def _packed(name: str, *arguments: Any) -> bytes:
    """redis-py names some commands by two words in one string. Its own packing is several times dearer."""
    return hiredis.pack_command((*name.split(), *arguments))  # type: ignore[arg-type, no-any-return]
