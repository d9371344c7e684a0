"""Who may ask the coach, and when."""

import pytest

from engine.table.commands import Refusal
from features.coach import actions as coach
from features.coach.queue import ReviewQueue
from tests.features.cast import ANN, BOB, EVE
from tests.support.games import play_to_the_end, started


async def test_a_review_is_for_a_player_once_the_game_is_over(services):
    stored = await started(services, [ANN, BOB])
    assert await coach.ask_for_review(services, ANN.id, stored.code) == Refusal("wrong_status", "review")

    await play_to_the_end(services, stored, ANN)

    assert await coach.ask_for_review(services, EVE.id, stored.code) == Refusal("not_seated", "review")
    being_made = await coach.ask_for_review(services, ANN.id, stored.code)
    assert (being_made.seat, being_made.minutes) == (stored.seat_of(ANN.id), 0)


async def test_the_wait_is_ones_place_in_the_queue_at_the_pace_of_the_last_reviews(services, clock):
    queue = ReviewQueue(services.store)
    for number in range(100):
        clock.stop_at(clock() + 1)
        await queue.join(str(number), 0)
    for number in range(10):
        clock.stop_at(clock() + 2000)
        await queue.leave(str(number), 0, was_made=True)

    waits = [await queue.join(code, 0) for code in ("10", "99", "new")]

    assert waits == pytest.approx([2000, 90 * 2000, 91 * 2000], rel=0.01)
