import io
import json
import subprocess
import sys

import pytest

from engine.games import GAMES
from firefrost.suggest import suggest_for_file
from tests.engine.random_play import positions, record


def questions(game_id):
    game = GAMES[game_id]
    for position in list(positions(game, game.read_options({}), 4, 0))[:-1:4]:
        yield position, {"record": record(position), "seat": game.to_move(position.state)[0]}


def answers_to(lines, tmp_path, seed=1):
    path, out = tmp_path / "questions", io.StringIO()
    path.write_text("".join(json.dumps(line) + "\n" for line in lines))
    status = suggest_for_file(str(path), "hard", seed, out)
    return status, [json.loads(line) for line in out.getvalue().splitlines()]


@pytest.mark.parametrize("game_id", GAMES)
def test_each_answer_is_legal_and_does_not_depend_on_the_lines_before_it(game_id, tmp_path):
    asked, lines = zip(*questions(game_id), strict=True)

    status, moves = answers_to(lines, tmp_path)

    assert status == 0
    for position, line, move in zip(asked, lines, moves, strict=True):
        assert position.game.read_move(move) in position.game.legal(position.state, line["seat"])
    assert answers_to(lines[::-1], tmp_path)[1] == moves[::-1]
    assert any(answers_to(lines, tmp_path, seed)[1] != moves for seed in (2, 3, 4))


def test_a_bad_line_gets_an_error_that_names_the_cause_and_the_rest_are_answered(tmp_path):
    _, good = next(questions("tails"))
    broken = {**good["record"], "moves": [[0, {"type": "pass"}]]}

    status, answers = answers_to(
        [{**good, "seat": 9}, good["record"], {**good, "record": broken}, good], tmp_path
    )

    assert status == 1
    assert answers[0]["error"].startswith("seat 9 is not to move")
    assert answers[1]["error"].startswith('expected {"record"')
    assert answers[2]["move"] == 0
    assert answers[3]["type"] == "guard"


def test_a_program_gets_each_answer_before_it_sends_the_next_line():
    command = [sys.executable, "-m", "firefrost", "suggest", "-", "--level", "easy", "--seed", "5"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as child:

        def ask(line):
            print(line, file=child.stdin, flush=True)
            return json.loads(child.stdout.readline())

        assert "cut short" in ask('{"record": ')["error"]
        assert ask(json.dumps(next(questions("cold"))[1]))["type"] == "aim"


def test_an_unknown_joker_rule_is_named(tmp_path):
    _, good = next(questions("tails"))
    wild = {**good, "record": {**good["record"], "options": {"joker": "wild"}}}

    status, [answer] = answers_to([wild], tmp_path)

    assert status == 1
    assert "'wild' - at `$.joker`" in answer["error"]
