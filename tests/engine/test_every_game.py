"""What holds for every game, with any options and any number of seats."""

from random import Random
from typing import get_args

import pytest

from engine.cold import moves as cold
from engine.cold.events import RowDealt, Took
from engine.game import Illegal, Level, Sight
from engine.games import GAMES
from engine.records import replay
from engine.tails import moves as tails
from engine.tails.events import IguanaKept, RoundWon
from tests.engine.random_play import every_set_up, positions, record


def any_tails_moves(rng):
    picks = [tails.Pick(tuple(rng.choices(range(-1, 11), k=size))) for size in (0, 1, 2, 3, 3, 3, 4)]
    return [
        tails.Pass(),
        *picks,
        *(kind(card) for kind in (tails.Guard, tails.Bid) for card in range(-1, 11)),
    ]


def any_cold_moves(rng):
    aims = [cold.Aim(card, target) for card in ("attack", "blank") for target in range(-1, 7)]
    return [*aims, cold.Fight(), cold.Surrender(), cold.Steward(), *map(cold.Take, (0, 5, 10, 20))]


def check_flames(position):
    state = position.state
    piles = [(seat, pile) for seat, player in enumerate(state.players) for pile in player.piles]
    assert len(piles) == len({(seat, pile.guard) for seat, pile in piles}), "a card guards twice"
    owners = {(pile.number, seat) for seat, pile in piles}
    assert len(owners) == len(dict(owners)), "two players hold piles under one number"
    if state.phase == "guard":
        return
    ends = [event for event in position.events if isinstance(event, RoundWon | IguanaKept)]
    kept = sum(end.flames for end in ends if isinstance(end, IguanaKept))
    tricked = [end for end in ends if isinstance(end, RoundWon) and end.seat is None]
    gone = sum(end.flames + sum(theft.flames for theft in end.thefts) for end in tricked)
    in_deck = sum({1: 2, 2: 3, 0: 4}[card % 3] for card in state.deal.iguana[len(ends) :])
    assert sum(position.game.scores(state)) + kept + gone + in_deck == 27 + len(state.players)


def check_points(position):
    state = position.state
    scores = position.game.scores(state)
    takes = [event for event in position.events if isinstance(event, Took)]
    assert scores == tuple(sum(t.points for t in takes if t.seat == seat) for seat in range(len(scores)))
    discarded = on_table = 0
    for event in position.events:
        if isinstance(event, RowDealt):
            discarded += on_table if state.options.sharing == "once" else 0
            on_table = sum(event.row)
        elif isinstance(event, Took):
            on_table -= event.points
    assert sum(scores) + sum(state.row) + discarded + sum(state.deal.points[6 * state.round :]) == 510


def moves_legal_somewhere(game, options, seats):
    states = [position.state for position in positions(game, options, seats, seed=0)]
    return [move for state in states for seat in game.to_move(state) for move in game.legal(state, seat)]


# A game need not be in these: they only sharpen the tests below.
ANY_MOVES = {"tails": any_tails_moves, "cold": any_cold_moves}
CHECK_SUM = {"tails": check_flames, "cold": check_points}


@every_set_up
def test_a_random_game_ends_with_nothing_lost_and_its_record_replays(game, options, seats):
    for position in positions(game, options, seats, seed=1):
        if game.id in CHECK_SUM:
            CHECK_SUM[game.id](position)
        to_move = game.to_move(position.state)
        assert list(to_move) == sorted(set(to_move))
        assert (game.result(position.state) is None) == bool(to_move)
    assert position.standing().over
    assert replay(record(position)) == position


@every_set_up
def test_legal_apply_and_why_not_agree(game, options, seats):
    rng = Random(0)
    any_moves = ANY_MOVES.get(game.id, lambda rng: moves_legal_somewhere(game, options, seats))
    for position in positions(game, options, seats, seed=2):
        state = position.state
        seat = rng.choice([*game.to_move(state) * 3, rng.randrange(seats)])
        view, legal = game.view(state, seat), game.legal(state, seat)
        assert bool(legal) == (seat in game.to_move(state))
        for move in [*rng.sample(legal, min(3, len(legal))), *rng.choices(any_moves(rng), k=8)]:
            reason, step = game.why_not(view, move), game.apply(state, seat, move)
            assert (reason is None) == (move in legal)
            assert step == (Illegal(reason) if reason else game.advance(state, seat, move))


@every_set_up
def test_moves_that_are_made_for_a_seat_are_legal(game, options, seats):
    rng = Random(0)
    for position in positions(game, options, seats, seed=3):
        for seat in game.to_move(position.state)[:2]:
            sight = position.sight(seat)
            forced = game.forced(game.view(position.state, None), seat)
            assert forced is None or list(sight.legal) == [forced]
            assert game.fallback(sight.view, sight.legal, rng) in sight.legal
            assert game.standing_order(sight.view, sight.legal) in (None, *sight.legal)
            assert game.computer(sight, rng.choice(get_args(Level)), rng) in sight.legal


@pytest.mark.parametrize(
    ("name", "chosen"),
    [("tails", {}), ("tails", {"bidding": "exact"}), ("cold", {}), ("cold", {"sharing": "all"})],
)
def test_the_computer_wins_most_games_against_two_random_players(name, chosen):
    game, rng, wins = GAMES[name], Random(0), 0
    options = game.read_options(chosen)
    for number in range(300):
        computer = number % 3
        state, _ = game.start(3, options, game.deal(options, rng))
        while to_move := game.to_move(state):
            seat, legal = to_move[0], game.legal(state, to_move[0])
            if seat == computer:
                move = game.computer(Sight(game.view(state, seat), legal, (), ()), "normal", rng)
            else:
                move = rng.choice(legal)
            state, _ = game.advance(state, seat, move)
        wins += game.winners(state) == (computer,)
    assert wins > 150, "chance alone wins 100"
