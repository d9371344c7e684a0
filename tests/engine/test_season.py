from fractions import Fraction
from random import Random

import pytest

from engine.season import Duels, SeasonScore, season_scores
from engine.table.placing import Placing

FULL = "abcde"


def game(rivals, behind=0):
    """Ours, after finishing behind the first so many of them."""
    order = [*rivals[:behind], "us", *rivals[behind:]]
    results = [(each, Placing(place, 0, place == 1, False)) for place, each in enumerate(order, 1)]
    return season_scores(results)[behind]


def season(*games):
    total = SeasonScore()
    for each in games:
        total = total.plus(each)
    return total


WIN, LOSS = game(FULL), game(FULL, 5)


@pytest.mark.parametrize(
    ("better", "worse"),
    [
        (season(*[WIN] * 3), season(*[game("a")] * 8)),
        (season(*[game("ab")] * 3), season(*[game("a")] * 8)),
        (season(WIN), season(*[game("a")] * 2000)),
        (season(game("a"), game("b")), season(game("a"), game("a"))),
        (season(game("abcde"), game("fghij")), season(WIN, WIN)),
    ],
)
def test_beating_many_counts_for_more_than_beating_the_same(better, worse):
    assert better.tenths > worse.tenths


@pytest.mark.parametrize(
    ("better", "worse"),
    [
        (season(WIN, WIN, WIN, LOSS), season(*[WIN, WIN, LOSS, LOSS, LOSS] * 200)),
        (season(*[WIN, WIN, WIN, LOSS, LOSS] * 2), season(WIN)),
        (season(WIN, WIN), season(WIN, WIN, LOSS)),
    ],
)
def test_doing_well_beats_turning_up_and_one_lucky_game(better, worse):
    assert better.tenths > worse.tenths


def test_each_win_over_one_rival_adds_less():
    assert [season(*[game("a")] * wins).shown for wins in range(6)] == [0, 9.1, 13.8, 16.7, 18.6, 20]


@pytest.mark.parametrize("wins", [1, 2, 10, 100])
def test_of_two_people_the_one_with_more_wins_leads(wins):
    leader = season(*[game("a")] * wins, *[game("a", 1)] * (wins - 1))
    other = season(*[game("a", 1)] * wins, *[game("a")] * (wins - 1))

    assert leader.tenths > other.tenths


def test_a_tie_is_half_a_win_whatever_places_computers_took():
    results = [
        (name, Placing(place, 0, place == 1, False)) for name, place in zip("abcd", (1, 4, 4, 6), strict=True)
    ]

    assert season_scores(results)[1].duels == {"a": Duels(1, 0), "c": Duels(1, 1), "d": Duels(1, 2)}


def test_the_score_is_the_formula_and_a_game_that_is_taken_away_leaves_no_trace():
    rng = Random(27)
    for _ in range(100):
        tables = [rng.sample("abcdefgh", rng.randint(1, 5)) for _ in range(rng.randint(2, 9))]
        played = [(rivals, rng.randint(0, len(rivals))) for rivals in tables]
        won = duels = Fraction()
        for rival in "abcdefgh":
            if met := [rival in rivals[behind:] for rivals, behind in played if rival in rivals]:
                duels += (weight := Fraction(4 * len(met), len(met) + 3))
                won += weight * Fraction(sum(met), len(met))
        first, *others = games = [game(*each) for each in played]

        assert season(*games).tenths == int(1000 * won / (duels + 10) + Fraction(1, 2))
        assert season(*games).plus(first, -1) == season(*others)


@pytest.mark.parametrize(
    ("stored", "shown"),
    [((100, 1, 1), 33.3), ((150, 1, 2), 37.5), ((9800, 98, 98), 98), ((133, 0, 2, 4), 33.4)],
)
def test_a_row_that_was_stored_without_its_rivals_keeps_its_score(stored, shown):
    assert SeasonScore(*stored).shown == shown
