"""How many tables a person may have."""

from engine.games import GAMES
from engine.table.clock import MINUTE
from engine.table.commands import Join
from features.tables.opening import open_by_link
from features.tables.queue import find_players
from tests.features.cast import ANN


async def test_the_list_of_a_persons_tables_has_a_limit_and_makes_room_as_they_expire(
    services, monkeypatch, clock
):
    monkeypatch.setattr("infra.config.limits.TABLES_KEPT_FOR_A_PERSON", 2)
    store, game = services.store, GAMES["tails"]
    for number in range(3):
        await services.tables.submit(str(number) * 16, ANN, Join())
    first, _ = [(await open_by_link(services, game, ANN)).stored for _ in range(2)]
    clock.advance(MINUTE)
    assert (await find_players(services, game, ANN)).code == "too_many_tables"

    await store.redis.delete(store.keys.of_table("head", first.code))

    assert (await find_players(services, game, ANN)).stored.seat_of(ANN.id) == 0
