"""Results put straight into a group's league and season."""

from engine.table.clock import DAY
from engine.table.placing import Placing
from features.seasons.lists import Season, month_of
from features.seasons.store.leagues import Leagues
from features.seasons.store.seasons import Seasons
from infra.clock import now_ms
from infra.redis.keys import new_code
from infra.redis.ledger import Marker


def last_month():
    return now_ms() - 32 * DAY


async def count_game(services, league, people, at=None, game="tails"):
    """They finished in this order."""
    at, marker = at or now_ms(), Marker(new_code(), now_ms() + DAY)
    results = [(person, Placing(place, 0, place == 1, False)) for place, person in enumerate(people, 1)]
    await services[Leagues].add(league, marker, at, results)
    await services[Seasons].add(league, Season(month_of(at), game), marker, at, results)
    return marker.code
