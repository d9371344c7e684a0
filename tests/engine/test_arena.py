"""The arena counts what it says, and takes other people's players."""

import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace

from benchmarks.arena import matches, report, reviews
from benchmarks.arena.claims import Said
from benchmarks.arena.matches import Match, Outcome, play_game
from benchmarks.arena.player import BadPlayer
from benchmarks.arena.players import player_named
from engine.cold import COLD
from engine.tails.events import RoundWon
from engine.tails.moves import Bid, Pass
from tests.engine.board import ANN, BOB, JOKER, hunt
from tests.engine.random_play import every_rule_set, positions

ROOT = Path(__file__).parents[2]


def test_the_figures_of_balance():
    def won(round, seat):
        return (RoundWon(round, seat, 5, 3, ()),)

    runaway = Outcome(0, (1,), (1,), 0, 0, scores=(1, 8, 1, 0), events=won(9, 1))
    tie = replace(runaway, winners=(0, 2), scores=(4, 1, 4, 1))
    outcomes = [runaway, tie, replace(tie, events=won(9, 2)), replace(runaway, events=won(8, 1))]

    assert matches.last_round_wins(outcomes).mean == 0.5
    assert matches.sole_winner(outcomes[:3]).mean == pytest.approx(1 / 3)
    assert matches.winners_part(outcomes).mean == pytest.approx(0.6)


def test_surrenders_are_the_heros_own():
    def counted(hero, rival):
        return matches.surrenders([play_game(Match("cold", hero, rival), 1)]).mean

    assert (counted("always-surrender", "always-fight"), counted("always-fight", "always-surrender")) == (
        1,
        0,
    )


@every_rule_set
def test_a_report_is_played_under_the_rule_set_and_the_seed_that_it_is_given(game, rules, monkeypatch):
    played = []
    monkeypatch.setattr(
        matches, "play_game", lambda match, number: played.append(match) or play_game(match, number)
    )
    with ThreadPoolExecutor(1) as pool:
        lines = list(report.TABLES["balance-by-seats"](report.Arena(game, 1, pool, rules, 5)))

    tables = {
        "tails": ["2", "3", "4", "5", "6", "2, trickster", "3, trickster"],
        "cold": ["3", "4", "5", "6"],
    }
    assert [line.split(" | ")[0][2:] for line in lines if "`hard`" in line] == tables[game.id]
    assert {(game.rule_set_of(game.read_options(each.options)), each.seed) for each in played} == {(rules, 5)}


@every_rule_set
def test_the_facts_in_real_reviews_hold(game, rules):
    match = Match(game.id, "random", "hard", options=game.rule_sets[rules])
    checks = [check for number in range(4) for check in reviews.checked_review(match, number)]

    assert checks
    assert [check for check in checks if not check.facts_hold] == []


def test_the_check_of_sentences_finds_a_wrong_count_and_a_bid_that_is_not_sure():
    board = hunt([4, 1, 2], [9, 1, 2], joker="chain").give(ANN, (9, 5)).bid(4)

    def holds(sentence, count):
        said = Said(board.state, BOB, Bid(9), Pass(), {"card": 9, "count": count})
        return reviews.CLAIMS["tails"](sentence, said).holds

    assert (holds("steals", 5), holds("steals", 4), holds("steals-surely", 5)) == (True, False, False)
    board.change(ANN, resting=(JOKER,))
    assert holds("steals-surely", 5)


@every_rule_set
def test_a_saved_exploiter_fits_todays_features_and_is_not_hard(game, rules):
    games = positions(game, game.read_options(game.rule_sets[rules]), 4, seed=0)
    sights = [each.sight(game.to_move(each.state)[0]) for each in list(games)[:-1]]
    sights = [sight for sight in sights if len(sight.legal) > 1]
    chosen = [player_named(game, "exploiter")(sight, Random(0)) for sight in sights]

    assert all(move in sight.legal for move, sight in zip(chosen, sights, strict=True))
    assert chosen != [game.mind().opinion(sight).favourite for sight in sights]


def arena(arguments, folder):
    command = [sys.executable, *arguments, "--workers", "1"]
    return subprocess.run(
        command, cwd=folder, env=os.environ | {"PYTHONPATH": str(ROOT)}, capture_output=True, text=True
    )


def test_the_manuals_player_plays_by_the_manuals_command(tmp_path):
    page = (ROOT / "docs/developers/own-player.md").read_text()
    player, command = re.findall(r"```\w+\n(.*?)```", page, re.DOTALL)
    (tmp_path / "careful.py").write_text(player)

    done = arena(shlex.split(command)[1:], tmp_path)

    assert len(player.splitlines()) <= 20
    assert re.fullmatch(r"[1-9]\d?% \(\d+–\d+\), [\d.]+ ms of CPU a choice\n", done.stdout), done.stderr


def test_a_player_that_breaks_the_rules_stops_the_match_with_one_line(tmp_path):
    (tmp_path / "idle.py").write_text("def choose(sight, rng): pass")

    done = arena(["-m", "benchmarks.arena", "match", "cold", "normal", "idle:choose"], tmp_path)

    assert (done.returncode, done.stderr) == (1, "idle:choose played None, which is not legal, in game 0.\n")


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("nowhere:choose", "No module named 'nowhere'"),
        ("math:choose", "no attribute"),
        ("math:pi", "not a function"),
        ("math:", "not a function"),
        ("a b:c", "invalid format"),
    ],
)
def test_a_player_that_cannot_be_imported_is_named_with_the_cause(name, cause):
    with pytest.raises(BadPlayer, match=f"'{name}' .*{cause}"):
        player_named(COLD, name)
