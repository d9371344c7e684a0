"""What the coach's process does. It imports only the engine, to start quickly."""

import msgspec

from engine.game import Seat
from engine.records import replay_steps
from engine.review import review

SEED = 0
"""The default of `firefrost review`, so that it prints the same for the table's record."""


def review_of_record(record: bytes, seat: Seat, effort: float) -> bytes:
    return msgspec.json.encode(review(*replay_steps(msgspec.json.decode(record)), seat, SEED, effort))
