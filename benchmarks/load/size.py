"""How big a run is."""

from msgspec import Struct


class Size(Struct, frozen=True):
    tables: int = 2500
    rate: float = 500
    """Moves a second, at all tables together."""
    stages: int = 24
    """How many different moments of each game the tables begin at."""
    crowd_seconds: int = 300
    turn_seconds: float = 10
    """How long one server is measured before it is another's turn, or the load rises."""
    turns: int = 3
    loads: tuple[float, ...] = (0.5, 1, 1.5, 2, 2.5, 3, 4, 5)
    waiting_tables: int = 100_000
    groups: int = 100
    repeats: int = 30


FULL = Size()
TRIAL = Size(20, 100, 1, 3, 0.5, 1, (1,), 100, 2, 1)
"""Shows that the benchmark works. Its figures mean nothing."""
