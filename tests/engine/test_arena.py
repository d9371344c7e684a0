"""The arena counts what it says, and an exploiter trains against `hard` itself."""

from concurrent.futures import ThreadPoolExecutor
from random import Random

import numpy as np
import pytest
from msgspec.structs import replace

from benchmarks.arena import matches, report
from benchmarks.arena.exploiter import weights_file
from benchmarks.arena.matches import Match, Outcome, play_game
from benchmarks.arena.players import player_named
from benchmarks.training import cold, exploit, tails
from engine.cold.computer import hard as cold_hard
from engine.games import GAMES
from engine.tails.computer import hard as tails_hard
from tests.engine.random_play import positions

every_rule_set = pytest.mark.parametrize(
    ("game", "rules"),
    [
        pytest.param(game, rules, id=f"{game.id}-{rules}")
        for game in GAMES.values()
        for rules in game.rule_sets
    ],
)


def test_the_figures_of_balance():
    runaway = Outcome(0, (1,), (1,), 0, 0, scores=(1, 8, 1, 0), last_round_winner=1)
    tie = replace(runaway, winners=(0, 2), scores=(4, 1, 4, 1))
    outcomes = [runaway, tie, replace(tie, last_round_winner=2), replace(runaway, last_round_winner=None)]

    assert matches.last_round_wins(outcomes).mean == 0.5
    assert matches.ties(outcomes[:3]).mean == pytest.approx(2 / 3)
    assert matches.winners_part(outcomes).mean == pytest.approx(0.6)


def test_an_outcome_names_the_winner_of_round_nine_and_of_no_other(monkeypatch):
    def bids_only_in(round):
        def player(game, name):
            return lambda sight, rng: sight.legal[0 if name == "hero" and sight.view.round == round else -1]

        monkeypatch.setattr(matches, "player_named", player)
        return [play_game(Match("tails", "hero", "rival", seats=2), number) for number in range(0, 40, 2)]

    assert 0 in {each.last_round_winner for each in bids_only_in(9)}
    assert {each.last_round_winner for each in bids_only_in(8)} == {None}


@every_rule_set
def test_a_report_is_played_under_the_rule_set_and_the_seed_that_it_is_given(game, rules, monkeypatch):
    played = []
    monkeypatch.setattr(
        matches, "play_game", lambda match, number: played.append(match) or play_game(match, number)
    )
    with ThreadPoolExecutor(1) as pool:
        lines = list(report.balance(game, 1, pool, rules, 5))

    assert [line.split(" | ")[0] for line in lines[1:]] == ["| `normal`", "| `hard`"]
    assert {(game.rule_set_of(game.read_options(match.options)), match.seed) for match in played} == {
        (rules, 5)
    }


@pytest.mark.parametrize(
    "saved", sorted(weights_file(GAMES["cold"], "club").parent.iterdir()), ids=lambda path: path.stem
)
def test_a_saved_exploiter_fits_todays_features_and_is_not_hard(saved):
    name, rules = saved.stem.split("_")
    game = GAMES[name]
    games = positions(game, game.read_options(game.rule_sets[rules]), 4, seed=0)
    sights = [each.sight(game.to_move(each.state)[0]) for each in list(games)[:-1]]
    chosen = {
        name: [player_named(game, name)(sight, Random(0)) for sight in sights]
        for name in ("exploiter", "hard")
    }

    assert all(move in sight.legal for move, sight in zip(chosen["exploiter"], sights, strict=True))
    assert chosen["exploiter"] != chosen["hard"]


@every_rule_set
def test_an_exploiter_starts_as_hard_and_learns_while_hard_stays_frozen(game, rules, monkeypatch):
    monkeypatch.setattr(tails, "GAMES", 48)
    monkeypatch.setattr(cold, "GAMES_A_BATCH", 128)
    frozen, _ = {"tails": tails_hard, "cold": cold_hard}[game.id].mind(
        game.read_options(game.rule_sets[rules])
    )
    before = frozen["table"].copy()
    weights, progress = exploit.TRAININGS[game.id](rules, 1, np.random.default_rng(0))
    assert np.array_equal(weights["table"], before)

    list(progress)

    assert not np.array_equal(weights["table"], before)
    assert np.array_equal(frozen["table"], before)
