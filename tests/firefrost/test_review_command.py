import io
import json
import subprocess
import sys

from engine.cold import COLD
from firefrost.review import review_file
from tests.engine.random_play import positions, record

GAME = list(positions(COLD, COLD.read_options({}), 3, 0))
UNFINISHED, WHOLE = record(GAME[6]), record(GAME[-1])


def answers_to(records, tmp_path, seat=1, seed=1):
    path, out = tmp_path / "records", io.StringIO()
    path.write_text("".join(json.dumps(each) + "\n" for each in records))
    status = review_file(str(path), seat, seed, out)
    return status, [json.loads(line) for line in out.getvalue().splitlines()]


def test_another_process_gives_the_same_entries_and_another_seed_does_not(tmp_path):
    status, (answer,) = answers_to([UNFINISHED], tmp_path)
    command = [sys.executable, "-m", "firefrost", "review", "-", "--seat", "1", "--seed", "1"]
    printed = subprocess.run(
        command, input=json.dumps(UNFINISHED), capture_output=True, text=True, check=True
    )

    assert status == 0
    assert [list(each) for each in answer["decisions"]] == [["move", "played", "best", "chance", "loss"]] * 2
    assert all(UNFINISHED["moves"][each["move"]] == [1, each["played"]] for each in answer["decisions"])
    assert json.loads(printed.stdout) == answer
    # The seed draws the worlds, and only a doubtful move is played out in them.
    assert answers_to([WHOLE], tmp_path, seed=2) != answers_to([WHOLE], tmp_path)


def test_a_bad_record_gets_an_error_line_and_the_rest_are_reviewed(tmp_path):
    broken = {**UNFINISHED, "moves": [[0, {"type": "fight"}]]}

    status, (fault, good) = answers_to([broken, {**UNFINISHED, "moves": []}], tmp_path)

    assert status == 1
    assert fault == {"error": 'seat 0 may not play {"type":"fight"}: wrong_phase', "move": 0}
    assert good == {"decisions": []}


def test_a_seat_that_does_not_exist_is_named(tmp_path):
    for seat in (3, -1):
        error = {"error": f"there is no seat {seat}: this game has seats 0 to 2", "move": None}
        assert answers_to([UNFINISHED], tmp_path, seat) == (1, [error])


def test_an_unknown_joker_rule_is_named(tmp_path):
    status, [answer] = answers_to([{**UNFINISHED, "game": "tails", "options": {"joker": "wild"}}], tmp_path)

    assert status == 1
    assert "'wild' - at `$.joker`" in answer["error"]
