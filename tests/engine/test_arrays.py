"""Each game's rules over arrays are the engine's."""

from random import Random

import numpy as np

from engine.cold.computer.reading import lead
from engine.cold.moves import Fight, Take
from engine.mind.tables import Turns
from engine.tails import TAILS
from engine.tails.mind.tables import TailsTables
from tests.engine.board import ANN, BOB, JOKER, Tails
from tests.engine.random_play import every_rule_set, every_set_up

GAMES_AT_ONCE = 6


@every_set_up
def test_random_games_go_alike_and_a_view_alone_gives_the_network_the_same_numbers(game, options, seats):
    rng, make = Random(f"{options} {seats}"), game.mind().tables
    deals = [game.deal(options, rng) for _ in range(GAMES_AT_ONCE)]
    states = [game.start(seats, options, deal)[0] for deal in deals]
    tables = make(options, seats, GAMES_AT_ONCE)
    tables.start(deals)

    while len((turns := tables.turns()).games):
        allowed, seen, actions = tables.allowed(turns), tables.observe(turns), []
        for row, (index, seat) in enumerate(zip(turns.games.tolist(), turns.seats.tolist(), strict=True)):
            state = states[index] = _past_short_picks(game, states[index])
            view, legal = game.view(state, seat), game.legal(state, seat)
            sensible = [move for move in legal if not _is_senseless(move, view)]
            assert sorted(tables.actions_of(sensible, seat, index)) == np.flatnonzero(allowed[row]).tolist()

            if rng.random() < 0.1:
                alone = make.at(view)
                for part, whole in zip(
                    alone.observe(Turns(np.array([0]), np.array([seat]))), seen, strict=True
                ):
                    np.testing.assert_allclose(part[0], whole[row], atol=1e-6)

            move = rng.choice(legal)
            actions += tables.actions_of([move], seat, index)
            states[index] = game.advance(state, seat, move)[0]
        tables.play(turns, np.array(actions))

    for index, state in enumerate(states):
        result = game.result(state)
        assert np.flatnonzero(tables.rewards()[index]).tolist() == list(result.winners)
        assert (tables.scores if game.id == "tails" else tables.points)[index].tolist() == list(result.scores)


@every_rule_set
def test_turns_with_one_fingerprint_look_alike(game, rules):
    options, rng = game.read_options(game.rule_sets[rules]), np.random.default_rng(0)
    tables = game.mind().tables(options, 3, 300)
    tables.start([game.deal(options, Random(0))] * 300)

    while len((turns := tables.turns()).games):
        allowed = tables.allowed(turns)
        _, first, like = np.unique(tables.fingerprints(turns), return_index=True, return_inverse=True)
        for part in (*tables.observe(turns), allowed):
            np.testing.assert_array_equal(part[first][like], part)
        tables.play(turns, (allowed * (1 + rng.random(allowed.shape))).argmax(1))


def test_six_jokers_on_a_nine_guard_as_fifteen():
    board = Tails(6, joker="chain").guard(1, 2, 3, 4, 5, 6).pick(*[(JOKER, 8, 9)] * 6).bid(9)
    tables = TailsTables.at(TAILS.view(board.state, BOB))
    tables.hand[:] = 1 << JOKER

    while tables.round == 1:
        tables.observe(turns := tables.turns())
        tables.play(turns, tables.allowed(turns).argmax(1))

    assert tables.piles[0, ANN, 15] == 2


def _past_short_picks(game, state):
    """The arrays ask nobody who has under three cards."""
    for seat in game.to_move(state):
        if state.phase == "pick" and len(state.players[seat].available) < 3:
            state = game.advance(state, seat, game.legal(state, seat)[0])[0]
    return state


def _is_senseless(move, view):
    if move == Fight():
        later = 8 - view.round
        reach = sum(view.row) + 120 * later if view.options.sharing == "all" else view.row[0] + 20 * later
        return lead(view, view.own.seat) > reach
    return isinstance(move, Take) and move.points < view.row[0]
