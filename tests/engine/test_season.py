from fractions import Fraction
from random import Random

import pytest

from engine.season import SeasonScore, season_scores
from engine.table.placing import Placing


def season(*worths):
    return sum((SeasonScore(worth, worth == 100, 1) for worth in worths), SeasonScore())


@pytest.mark.parametrize(
    ("better", "worse"),
    [
        (season(75, 75, 50, 75), season(*[33] * 10)),
        (season(75, 75, 50, 75), season(*[40] * 1000)),
        (season(*[60] * 8), season(100)),
        (season(100, 100), season(100)),
        (season(75, 75), season(75, 75, 0)),
    ],
)
def test_doing_well_beats_turning_up_and_one_lucky_game(better, worse):
    assert better.tenths > worse.tenths


def test_the_score_is_the_total_over_two_more_games_than_were_played():
    assert [season(*worths).shown for worths in ([], [100], [100, 50], [50], [100] * 98)] == [
        0,
        33.3,
        37.5,
        16.7,
        98,
    ]


def test_a_game_is_worth_the_share_of_people_beaten_whatever_places_computers_took():
    placings = [Placing(place, 0, place == 1, False) for place in (1, 4, 4, 6)]

    assert season_scores(placings) == [
        SeasonScore(100, 1, 1),
        SeasonScore(50, 0, 1),
        SeasonScore(50, 0, 1),
        SeasonScore(0, 0, 1),
    ]


def test_games_add_up_exactly_at_every_size():
    rng = Random(27)
    for _ in range(200):
        total, exact = SeasonScore(), Fraction()
        for _ in range(5):
            own, *others = places = [rng.randint(1, 4) for _ in range(rng.randint(2, 6))]
            total += season_scores([Placing(place, 0, False, False) for place in places])[0]
            exact += Fraction(sum(100 * (own < each) + 50 * (own == each) for each in others), len(others))

        assert total.worth + Fraction(total.sixths, 6) == exact
        assert total.tenths == int(10 * exact / 7 + Fraction(1, 2))
