import secrets

import pytest

from tests.support.world import new_world


@pytest.fixture
async def processes(redis_url):
    """Two processes' services on one Redis. No workers run, so nothing changes by itself."""
    bot_id = secrets.randbelow(10**9)
    both = new_world(redis_url, bot_id), new_world(redis_url, bot_id)
    yield both
    for services in both:
        await services.close()
