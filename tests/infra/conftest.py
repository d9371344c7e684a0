import secrets

import pytest

from infra.services import Services


@pytest.fixture
async def services(redis_url):
    """No workers run, so nothing changes by itself."""
    services = Services(redis_url, secrets.randbelow(10**9))
    yield services
    await services.store.close()
