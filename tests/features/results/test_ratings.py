"""What a game does to ratings."""

from itertools import pairwise, permutations, product
from random import Random
from statistics import fmean

import pytest

from features.results.ratings import Skill, shifts


def gains(skills, places):
    return [shift.mu_added for shift in shifts(skills, places)]


def places_by(scores):
    return [1 + sum(other > score for other in scores) for score in scores]


@pytest.mark.parametrize("size", range(2, 7))
def test_among_equals_a_better_place_gains_more_and_a_tie_the_same(size):
    rng = Random(size)
    for drops in product((0, 1), repeat=size - 1):
        places = places_by([-sum(drops[:seat]) for seat in range(size)])
        rng.shuffle(places)
        gained = gains([Skill(rng.uniform(10, 40), rng.uniform(1, 8.4))] * size, places)

        assert sum(gained) == pytest.approx(0, abs=1e-9)
        for (place, gain), (other_place, other_gain) in permutations(zip(places, gained, strict=True), 2):
            assert place >= other_place or gain > other_gain + 1e-6
            assert place != other_place or gain == pytest.approx(other_gain)


def test_whatever_the_ratings_a_better_score_never_gains_less():
    rng = Random(26)
    for _ in range(50):
        skills = [Skill(rng.uniform(10, 40), rng.uniform(1, 8.4)) for _ in range(rng.randint(2, 6))]
        others = [rng.randint(1, 3) for _ in skills[1:]]
        gained = [gains(skills, places_by([score, *others]))[0] for score in range(5)]

        assert gained[0] < 0 < gained[-1]
        assert all(worse <= better for worse, better in pairwise(gained))


def test_a_tie_lifts_the_weaker_and_hardly_moves_a_settled_rating():
    settled, newcomer = gains([Skill(35, 2), Skill()], [1, 1])

    assert 0 < -10 * settled < newcomer


def test_over_many_games_ratings_find_the_true_order_and_do_not_drift():
    rng, skills = Random(1), [Skill()] * 6
    for _ in range(400):
        seated = rng.sample(range(6), rng.randint(2, 6))
        places = places_by([round(rng.gauss(person / 2)) for person in seated])
        for person, shift in zip(seated, shifts([skills[each] for each in seated], places), strict=True):
            skills[person] = skills[person].shifted(shift)

    ratings = [skill.rating for skill in skills]
    assert ratings == sorted(ratings) and 700 < ratings[0] < ratings[-1] < 2300
    assert fmean(ratings) == pytest.approx(1500, abs=60)
    assert all(0.5 < skill.sigma < 3 for skill in skills)


def rating_after(wins, rivals):
    skills = [Skill()] * (rivals + 1)
    for game in range(1, wins + 1):
        changes = shifts(skills, range(1, rivals + 2), [game])
        skills = [skill.shifted(shift) for skill, shift in zip(skills, changes, strict=True)]
    return skills[0].rating


def test_beating_many_counts_for_more_than_beating_one_again_and_again():
    assert rating_after(1, 5) > rating_after(1, 2) > rating_after(1, 1)
    assert rating_after(3, 5) > rating_after(100, 1) > rating_after(8, 1)


def test_a_game_between_those_who_have_met_counts_for_less_and_alike_for_all():
    fresh, mixed = (shifts([Skill()] * 3, [1, 2, 3], meetings) for meetings in ([1, 1, 1], [1, 4, 4]))

    assert [each.mu_added for each in mixed] == pytest.approx([each.mu_added / 2 for each in fresh])
