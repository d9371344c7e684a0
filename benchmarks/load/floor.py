"""The least that any server of our kind must do: store a message, and send a frame to a table's sockets."""

import gc
import socket
import sys
from collections import defaultdict

import uvicorn
from starlette.types import Receive, Scope, Send

from infra.redis.address import read_address
from infra.redis.clients import client_for


class Relay:
    def __init__(self, redis_url: str, frame_bytes: int) -> None:
        self._redis = client_for(read_address(redis_url))
        self._frame = '{"type":"table","version":%6d,"filling":"' + "x" * (frame_bytes - 46) + '"}'
        self._tables: defaultdict[str, list[Send]] = defaultdict(list)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await receive()
        await send({"type": "websocket.accept"})
        table = self._tables[scope["path"]]
        table.append(send)
        while text := (await receive()).get("text"):
            version = await self._redis.rpush(scope["path"], text)
            for each in table:
                await each({"type": "websocket.send", "text": self._frame % version})


if __name__ == "__main__":
    # The floor never collects garbage, so no tuning of ours can be to its disadvantage.
    gc.disable()
    listener = socket.create_server(("127.0.0.1", 0), backlog=2048)
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    print(f"http://127.0.0.1:{listener.getsockname()[1]}", flush=True)
    relay = Relay(sys.argv[1], int(sys.argv[2]))
    config = uvicorn.Config(relay, lifespan="off", log_level="error", ws_per_message_deflate=False)
    uvicorn.Server(config).run([listener])
