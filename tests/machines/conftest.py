import asyncio

import pytest

from tests.machines.redis_servers import Node


@pytest.fixture
def node(tmp_path):
    """A Redis that the test may kill or reconfigure."""
    with Node(tmp_path, "appendonly yes", "appendfsync always") as node:
        yield node


@pytest.fixture
def eventually():
    async def eventually(check):
        async with asyncio.timeout(30):
            while not (value := await check()):
                await asyncio.sleep(0.05)
        return value

    return eventually
