"""Who may ask the coach, and when."""

from engine.table.commands import Refusal
from features.coach import actions as coach
from tests.features.cast import ANN, BOB, EVE
from tests.support.games import play_to_the_end, started


async def test_a_review_is_for_a_player_once_the_game_is_over(services):
    stored = await started(services, [ANN, BOB])
    assert await coach.ask_for_review(services, ANN.id, stored.code) == Refusal("wrong_status", "review")

    await play_to_the_end(services, stored, ANN)

    assert await coach.ask_for_review(services, EVE.id, stored.code) == Refusal("not_seated", "review")
    assert await coach.ask_for_review(services, ANN.id, stored.code) == coach.BeingMade(
        stored.seat_of(ANN.id)
    )
