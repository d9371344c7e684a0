import asyncio
from random import Random
from unittest.mock import AsyncMock, Mock

import msgspec
import pytest
from msgspec.structs import replace
from prometheus_client import REGISTRY

from engine.suggestion import suggest
from engine.table.commands import Join, PauseGame, Play, Resume, Start, Wake
from engine.table.decide import decide, open_table
from engine.table.facts import MovedFor, Opened
from engine.table.fold import after
from engine.table.terms import Terms
from engine.tails.moves import Bid
from features.tables.waker import wake_table
from infra.accounts.people import Person
from infra.clock import now_ms
from infra.computers import thinker as thinker_module
from infra.computers.thinker import Thinker
from infra.redis.jobs import Job

TABLE = open_table(Opened("cold", {}), 0, [Join(), Start(6, "hard")], 0, Random(0)).table
HARD = [seat for seat, player in enumerate(TABLE.players) if player.computer]
SEEDS = [f"seed {number}" for number in range(8)]


@pytest.fixture
def thinker():
    return Thinker()


def moves_of(level):
    return [suggest("cold", TABLE.sight(HARD[0]), level, seed) for seed in SEEDS]


async def test_hard_makes_the_move_of_its_seed_and_gives_way_to_normal_under_load(thinker, monkeypatch):
    assert moves_of("hard") != moves_of("normal")
    monkeypatch.setattr(thinker_module, "secrets", Mock(token_hex=Mock(side_effect=SEEDS * 2)))
    assert [(await thinker.moves(TABLE, HARD[:1]))[HARD[0]] for _ in SEEDS] == moves_of("hard")

    monkeypatch.setattr(thinker_module, "MOST_WAITING", 0)

    assert [(await thinker.moves(TABLE, HARD[:1]))[HARD[0]] for _ in SEEDS] == moves_of("normal")


def fallbacks():
    return REGISTRY.get_sample_value("firefrost_hard_fallbacks_total")


async def test_normal_moves_for_hard_only_while_a_burst_lasts_and_is_counted(thinker, monkeypatch):
    monkeypatch.setattr(thinker_module, "MOST_WAITING", 3)
    before = fallbacks()

    await asyncio.gather(thinker.moves(TABLE, HARD[:3]), thinker.moves(TABLE, HARD[3:]))
    await thinker.moves(TABLE, HARD[:2])

    assert fallbacks() == before + 2


@pytest.mark.parametrize("thought_for", [0, 0.003])
async def test_hard_answers_at_the_same_moment_however_long_it_thought(thinker, monkeypatch, thought_for):
    clock = Mock(monotonic=lambda: thought_for * think.call_count)
    monkeypatch.setattr(thinker_module, "suggest", think := Mock(wraps=suggest))
    monkeypatch.setattr(thinker_module, "time", clock)
    monkeypatch.setattr(thinker_module, "asyncio", Mock(sleep=(sleep := AsyncMock())))

    await thinker.moves(TABLE, HARD)

    assert clock.monotonic() + sleep.call_args.args[0] == pytest.approx(thinker_module.THINKING_SECONDS)


async def test_at_a_table_with_a_fixed_salt_hard_moves_under_any_load(services, monkeypatch):
    monkeypatch.setattr(thinker_module, "MOST_WAITING", 0)
    opening, before = Opened.on_terms("cold", {}, Terms(salt="the day's")), fallbacks()
    dealt = (await services.tables.open(opening, Person(1, "Ann"), [Join(), Start(4, "hard")])).stored

    services.time_scale = 0
    await wake_table(services, Job("wake", dealt.code, "", 0, now_ms()))

    table, computers = dealt.table, []
    for seat, move in (await services.tables.get(dealt.code)).table.match.moves:
        assert move == suggest("cold", table.sight(seat), "hard", "the day's")
        table, computers = after(table, MovedFor(seat, move), 0), [*computers, seat]
    assert len(computers) == 3
    assert fallbacks() == before


async def test_a_waker_whose_table_is_behind_does_not_run_out_a_clock_that_it_has_not_seen(
    services, monkeypatch, clock
):
    tables, ann = services.tables, Person(1, "Ann")
    behind = (await tables.open(Opened("cold", {}, 5), ann, [Join(), Start(4)])).stored
    for command in (PauseGame(), Resume()):
        latest = (await tables.submit(behind.code, ann, command)).stored
    then = latest.table.deadline
    behind = replace(behind, table=replace(behind.table, deadline=then + 60_000))
    monkeypatch.setattr(tables, "followed", lambda code: behind)
    clock.stop_at(then)

    again_at = await wake_table(services, Job("wake", behind.code, "", 0, then))

    assert again_at == then
    assert (await tables.get(behind.code)).table.version == latest.table.version


def test_a_computer_that_bids_in_a_quick_hunt_thinks_once(monkeypatch):
    monkeypatch.setattr("engine.table.quick_hunts.suggest", think := Mock(wraps=suggest))
    opening, chance = Opened("tails", {"bidding": "exact", "joker": "number"}), Random(0)
    table = open_table(opening, 0, [Join(), Start(4, "hard")], 0, chance).table
    you = table.seat_of(0)

    while table.to_move:
        moves = {seat: table.game.legal(table.state, seat)[0] for seat in table.to_move}
        mine = you in moves and Play(table.turn, msgspec.to_builtins(moves[you]))
        table = decide(table, 0, mine or Wake({}, moves, table.turn, 0, 0), 0, chance).table

    sights = [msgspec.json.encode(call.args[1]) for call in think.call_args_list]
    assert any(isinstance(move, Bid) and seat != you for seat, move in table.match.moves)
    assert len(sights) == len(set(sights))


@pytest.mark.parametrize("failing", [lambda *_: 1 / 0, lambda *_: "no move"])
async def test_a_computer_that_fails_is_logged_and_the_fallback_is_played(thinker, monkeypatch, failing):
    monkeypatch.setattr(thinker_module, "MOST_WAITING", 0)
    monkeypatch.setattr(thinker_module, "suggest", failing)
    monkeypatch.setattr("infra.monitoring.errors.log", log := Mock())

    assert (await thinker.moves(TABLE, [0]))[0] in TABLE.game.legal(TABLE.state, 0)
    assert log.error.call_args.args == ("A computer player failed",)
