from unittest.mock import AsyncMock, Mock

from features.results.newcomers import Newcomers
from features.results.store import Statistics


async def test_a_newcomer_is_looked_up_once_at_a_table_and_anew_at_the_next():
    careers = {1: {"cold": None}, 2: {"tails": None}}
    statistics = Mock(of=AsyncMock(side_effect=careers.get))
    newcomers = Newcomers({Statistics: statistics})
    first, rematch = (Mock(code=code, **{"table.game.id": "tails"}) for code in ("first", "rematch"))

    assert await newcomers.among(first, [1, 2]) == [1]
    assert await newcomers.among(first, [1]) == [1]
    assert statistics.of.await_count == 2

    careers[1] = {"tails": None}
    assert await newcomers.among(rematch, [1, 2]) == []
