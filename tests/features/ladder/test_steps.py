"""Climbing the ladder."""

from engine.games import GAMES
from engine.table.commands import Refusal, Stop
from features.ladder.actions import play_on
from features.ladder.steps import ladder_step
from features.tables.opening import Rivals, open_by_link
from tests.features.cast import ANN, BOB
from tests.support.games import do, play_to_the_end, settle


async def played(services, winner):
    opened = await open_by_link(services, GAMES["tails"], ANN, rivals=Rivals(ladder=True))
    return await play_to_the_end(services, opened.stored, winner)


async def test_a_step_is_won_by_winning_and_once_however_often_it_is_counted(services):
    await settle(services, await played(services, ANN))
    second = await played(services, ANN)
    for _ in range(2):
        await settle(services, second)

    assert (ladder_step(second), (await services.profiles.get(ANN.id)).ladder) == (2, {"tails": 2})


async def test_a_game_that_is_stopped_wins_no_step(services):
    opened = await open_by_link(services, GAMES["tails"], ANN, rivals=Rivals(ladder=True))

    await settle(services, await do(services, opened.stored.code, ANN, Stop()))

    assert (await services.profiles.get(ANN.id)).ladder == {}


async def test_playing_on_opens_the_next_step_once_even_before_the_win_is_counted(services):
    won = await played(services, ANN)

    assert await play_on(services, BOB, won, None) == Refusal("not_seated")
    for _ in range(2):
        await play_on(services, ANN, won, None)

    assert [ladder_step(each) for each in await services.tables.running_for(ANN.id)] == [2]
