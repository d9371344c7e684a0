from random import Random
from unittest.mock import Mock

import pytest
from prometheus_client import REGISTRY

from engine.suggestion import suggest
from engine.table.commands import Join, Start
from engine.table.decide import open_table
from engine.table.facts import Opened
from infra.computers import thinker as thinker_module
from infra.computers.thinker import Thinker

TABLE = open_table(Opened("cold", {}), 0, [Join(), Start(6, "hard")], 0, Random(0)).table
SEEDS = [f"seed {number}" for number in range(8)]


@pytest.fixture
def thinker(monkeypatch):
    monkeypatch.setattr(thinker_module, "HINT_SECONDS", 60)
    thinker = Thinker()
    yield thinker
    thinker.close()


def moves_of(level):
    return [suggest("cold", TABLE.sight(0), level, seed) for seed in SEEDS]


async def test_hard_thinks_in_another_process_and_gives_way_to_normal_under_load(thinker, monkeypatch):
    assert moves_of("hard") != moves_of("normal")
    assert [await thinker.hint(TABLE, 0, seed) for seed in SEEDS] == moves_of("hard")

    monkeypatch.setattr(thinker_module, "MOST_WAITING", 0)

    assert [await thinker.hint(TABLE, 0, seed) for seed in SEEDS] == moves_of("normal")


async def test_when_the_thinking_process_dies_every_seat_still_moves_and_another_takes_its_place(thinker):
    await thinker.hint(TABLE, 0, "start")
    [process] = thinker._process._pool._processes.values()
    process.kill()
    process.join()

    moves = await thinker.moves(TABLE, [0, 1, 2])

    assert all(moves[seat] in TABLE.game.legal(TABLE.state, seat) for seat in (0, 1, 2))
    await thinker.hint(TABLE, 0, "again")
    assert [await thinker.hint(TABLE, 0, seed) for seed in SEEDS] == moves_of("hard")


async def test_a_move_that_normal_makes_for_hard_is_counted(thinker, monkeypatch):
    monkeypatch.setattr(thinker_module, "MOST_WAITING", 0)
    before = REGISTRY.get_sample_value("firefrost_hard_fallbacks_total")

    await thinker.moves(TABLE, [0, 1])

    assert REGISTRY.get_sample_value("firefrost_hard_fallbacks_total") == before + 2


@pytest.mark.parametrize("failing", [lambda *_: 1 / 0, lambda *_: "no move"])
async def test_a_computer_that_fails_is_logged_and_the_fallback_is_played(thinker, monkeypatch, failing):
    monkeypatch.setattr(thinker_module, "MOST_WAITING", 0)
    monkeypatch.setattr(thinker_module, "suggest", failing)
    monkeypatch.setattr("infra.monitoring.errors.log", log := Mock())

    assert (await thinker.moves(TABLE, [0]))[0] in TABLE.game.legal(TABLE.state, 0)
    assert log.error.call_args.args == ("A computer player failed",)
