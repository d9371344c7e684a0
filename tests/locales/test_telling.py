"""Why somebody placed as they did, and what a small lobby is advised."""

from typing import get_args

import pytest
from msgspec.structs import replace

from engine.cold.state import Player
from engine.games import GAMES
from engine.table.terms import Terms
from engine.table.why_placed import Cause
from locales.telling import placing_text, rules_advice
from locales.words import words_for
from tests.engine.table.room import Room

WORDS = words_for("en")


def ended(*seats, left=()):
    """Cold Games, with each seat's points and freeze cards."""
    table = Room("cold", len(seats)).start().table
    players = tuple(Player(points=points, freezes=freezes) for points, freezes in seats)
    state = replace(table.state, players=players, phase="over", to_move=())
    return replace(
        table,
        status="over",
        match=replace(table.match, state=state),
        result=table.game.result(state),
        players=tuple(replace(each, away=seat in left) for seat, each in enumerate(table.players)),
    )


@pytest.mark.parametrize(
    ("seats", "left", "told"),
    [
        ([(50, 0), (30, 0), (10, 0)], (), "You scored 50, which is 20 more than the runner-up."),
        ([(10, 0), (30, 0), (50, 0)], (), "You are in place 3, and finished 40 behind the winner."),
        ([(30, 0), (90, 3), (50, 0)], (), "You are in place 2, and finished 20 behind the winner."),
        ([(30, 1), (30, 1), (50, 0)], (), "You share place 2"),
        ([(50, 1), (50, 1), (10, 0)], (), "so you share the win"),
        ([(50, 0), (50, 1), (10, 0)], (), "win because you have fewer freeze cards"),
        ([(50, 2), (50, 1), (10, 0)], (), "places above you with fewer freeze cards"),
        ([(90, 3), (50, 1), (10, 0)], (), "Three freeze cards put you out"),
        ([(90, 3), (50, 3), (10, 3)], (), "Three freeze cards put you out"),
        ([(0, 0), (0, 1), (0, 0)], (), "Nobody scored"),
        ([(0, 2), (50, 3), (10, 3)], (), "All your rivals are frozen out"),
        ([(40, 0), (50, 3), (10, 0)], (), "scored more but was frozen out"),
        ([(40, 0), (50, 0), (10, 0)], (1,), "scored more but left"),
        ([(40, 0), (50, 0), (10, 3)], (1,), "All your rivals left or were knocked out"),
        ([(90, 0), (50, 0), (10, 0)], (0,), "You did not play to the end"),
    ],
)
def test_a_sentence_says_what_decided_the_place(seats, left, told):
    assert told in placing_text(ended(*seats, left=left), 0, WORDS)


def test_a_game_with_no_words_of_its_own_has_every_cause_told():
    assert all(WORDS.has(f"placed-{cause}") for cause in get_args(Cause))


@pytest.mark.parametrize(
    ("game", "options", "terms", "advised_at"),
    [
        ("tails", {}, Terms(), [2, 3]),
        ("tails", {"trickster": True}, Terms(), []),
        ("tails", GAMES["tails"].club, Terms(), []),
        ("tails", {}, Terms(started_by="itself"), []),
        ("cold", {}, Terms(), []),
    ],
)
def test_two_or_three_at_rulebook_tails_are_told_of_the_trickster_and_club(game, options, terms, advised_at):
    sizes = range(1, 4 if options.get("trickster") else 5)
    advice = {size: rules_advice(Room(game, size, 0, 0, options, terms).table, WORDS) for size in sizes}

    assert [size for size in sizes if advice[size]] == advised_at
