"""A TCP proxy on loopback that can be cut, stalled and slowed."""

import asyncio
import contextlib


class Link:
    def __init__(self, connect):
        self._connect = connect
        self._flowing = asyncio.Event()
        self._flowing.set()
        self._writers = set()
        self._tasks = set()
        self._is_cut = False
        self.delay = 0

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._serve, "127.0.0.1", 0, backlog=1024)
        self.port = self._server.sockets[0].getsockname()[1]
        return self

    async def __aexit__(self, *_):
        self._server.close()
        self.cut()
        self._flowing.set()
        await asyncio.gather(*self._tasks)

    def cut(self):
        """Reset every connection, and new ones too."""
        self._is_cut = True
        for writer in self._writers:
            writer.transport.abort()

    def stall(self):
        """Say nothing. As with lost packets, what was sent arrives late, even if its sender gave up."""
        self._flowing.clear()

    def heal(self):
        self._is_cut, self.delay = False, 0
        self._flowing.set()

    async def _serve(self, near_reader, near):
        self._tasks.add(task := asyncio.current_task())
        ends = [near]
        try:
            with contextlib.suppress(OSError):
                far_reader, far = await self._connect()
                ends.append(far)
                self._writers.update(ends)
                if not self._is_cut:
                    await asyncio.gather(self._pump(near_reader, far), self._pump(far_reader, near))
        finally:
            self._tasks.discard(task)
            self._writers.difference_update(ends)
            for end in ends:
                end.close()

    async def _pump(self, reader, writer):
        with contextlib.suppress(OSError):
            while data := await reader.read(65536):
                await self._flowing.wait()
                if self.delay:
                    await asyncio.sleep(self.delay)
                if writer.is_closing():
                    break
                writer.write(data)
        writer.close()
