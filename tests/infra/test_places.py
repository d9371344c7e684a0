import pytest

from infra.chat.places import Group, Inline, Private, place_with_key


@pytest.mark.parametrize("place", [Group(-5), Group(-(10**12) - 5, 7), Private(3), Inline("g1/p2")])
def test_a_place_is_known_by_its_key(place):
    assert place_with_key(place.key) == place
