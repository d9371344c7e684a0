"""A person's speed, and going back to a running table."""

import pytest

from engine.games import GAMES
from engine.table.clock import runs_fast
from engine.table.commands import Join, Leave, Refusal
from features.tables.opening import Rivals, open_by_link
from features.tables.speed import set_speed
from tests.features.cast import ANN, BOB
from tests.support.games import do

KINDS = [None, Rivals(ladder=True), Rivals(), Rivals(4, "easy"), Rivals(5, "easy")]


async def opened(services, rivals, game="tails", **more):
    return (await open_by_link(services, GAMES[game], ANN, rivals=rivals, **more)).stored.code


async def test_a_speed_holds_at_the_persons_running_tables_and_at_later_ones(services):
    async def speeds():
        return [runs_fast(each.table, each.aside.notes) for each in await services.tables.running_for(ANN.id)]

    code, _ = await opened(services, Rivals()), await opened(services, None)
    assert await set_speed(services, BOB, code, fast=True) == Refusal("not_seated")
    assert await speeds() == [False] * 2

    await set_speed(services, ANN, code, fast=True)
    await opened(services, Rivals(ladder=True), "cold")
    assert await speeds() == [True] * 3

    await set_speed(services, ANN, code, fast=False)
    await opened(services, Rivals())
    assert await speeds() == [False] * 4


async def test_each_kind_of_table_is_opened_once_and_then_gone_back_to(services):
    first = [await opened(services, kind, resume=True) for kind in KINDS]

    assert len(set(first)) == len(KINDS)
    assert [await opened(services, kind, resume=True) for kind in KINDS] == first
    assert await opened(services, KINDS[1], "cold", resume=True) not in first
    assert await opened(services, KINDS[1], rule_set="club", resume=True) not in first
    assert await opened(services, KINDS[1]) not in first


@pytest.mark.parametrize(("rivals", "who", "command"), [(None, BOB, Join()), (Rivals(), ANN, Leave())])
async def test_a_table_that_one_has_left_or_shares_is_not_gone_back_to(services, rivals, who, command):
    code = await opened(services, rivals)
    await do(services, code, who, command)

    assert await opened(services, rivals, resume=True) != code
