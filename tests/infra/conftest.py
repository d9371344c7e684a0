import secrets

import pytest

from tests.support.world import new_world


@pytest.fixture
async def services(redis_url):
    """No workers run, so nothing changes by itself."""
    services = new_world(redis_url, secrets.randbelow(10**9))
    yield services
    await services.store.close()
