import pytest

from engine.table.clock import DAY, HOUR


@pytest.fixture(autouse=True)
def at_noon(clock):
    clock.set(clock() // DAY * DAY + DAY + 12 * HOUR)
