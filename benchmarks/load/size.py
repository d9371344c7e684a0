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
    evenings: tuple[tuple[int, bool], ...] = ((400, False), (400, True), (1500, True))
    """How many groups play, and whether their updates come by webhook."""
    evening_seconds: float = 60
    visitors: int = 500
    link_by_webhook: bool = True
    games_of_one: int = 5000
    friends_of_one: int = 500
    league: int = 15_000
    games_backed_up: int = 30_000


FULL = Size()
TRIAL = Size(
    20,
    100,
    1,
    3,
    0.5,
    1,
    (1,),
    100,
    2,
    1,
    ((2, False),),
    8,
    5,
    games_of_one=120,
    friends_of_one=12,
    league=40,
    games_backed_up=60,
)
"""Shows that the benchmark works. Its figures mean nothing."""
