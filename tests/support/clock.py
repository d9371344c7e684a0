"""A clock that a test moves. It runs on by itself too, so that jobs and sockets keep working."""

from infra.clock import real_time


class MovableClock:
    def __init__(self):
        self._ahead = 0

    def __call__(self):
        return real_time() + self._ahead

    def advance(self, millis):
        self._ahead += millis

    def set(self, moment):
        self._ahead = moment - real_time()
