"""A clock that a test moves. Unless it is stopped it runs on too, so that jobs and sockets keep working."""

from infra.clock import real_time
from infra.redis.keys import PARTITIONS


class MovableClock:
    def __init__(self):
        self._source, self._ahead = real_time, 0

    def __call__(self):
        return self._source() + self._ahead

    def advance(self, millis):
        """To running workers a leap is an outage, after which turns begin anew."""
        self._ahead += millis

    async def advance_with_workers(self, services, millis):
        """As if they had been at work all the while."""
        store = services.store
        for partition in range(PARTITIONS):
            await store.redis.hset(store.keys.of_partition("pulse", partition), "beat", self() + millis)
        self.advance(millis)

    def set(self, moment):
        self._ahead = moment - self._source()

    def stop_at(self, moment):
        """From now on only the test moves it."""
        self._source, self._ahead = lambda: 0, moment
