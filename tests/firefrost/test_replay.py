import io
import json
import re
import subprocess
import sys
import tracemalloc
from pathlib import Path

import pytest

from engine.games import GAMES
from firefrost.replay import replay_file
from tests.engine.random_play import positions, record

ROOT = Path(__file__).parents[2]
RECORD = {
    "format": 1,
    "game": "tails",
    "seats": 3,
    "names": ["Оля", "Bob", "Eve"],
    "deal": {"iguana": [4, 9, 1, 7, 2, 8, 3, 6, 5]},
    "moves": [[1, {"type": "guard", "card": 4}], [0, {"type": "guard", "card": 9}]],
}
LINE = json.dumps(RECORD, ensure_ascii=False)
INDENTED = json.dumps(RECORD, indent=2)
STANDING = {"over": False, "round": 1, "to_move": [2], "scores": [0, 0, 0], "winners": []}


def answers_for(path):
    out = io.StringIO()
    status = replay_file(str(path), out)
    return status, [json.loads(line) for line in out.getvalue().splitlines()]


@pytest.fixture
def run(tmp_path):
    def run(text, encoding="utf-8"):
        path = tmp_path / "record.json"
        path.write_bytes(text.encode(encoding))
        return answers_for(path)

    return run


def test_the_documented_record_gives_the_documented_line(run):
    example, answer, *_ = re.findall(
        r"```json\n(.*?)```", (ROOT / "docs/developers/records.md").read_text(), re.DOTALL
    )
    assert run(example) == (0, [json.loads(answer)])


def test_a_finished_game_names_its_winners_and_takes_no_more_moves(run):
    game = GAMES["tails"]
    *_, end = positions(game, game.read_options({}), 2, seed=0)
    finished = record(end)
    _, [answer] = run(json.dumps(finished))
    assert (answer["over"], answer["round"], answer["to_move"]) == (True, 9, [])
    assert answer["winners"] == [s for s in (0, 1) if answer["scores"][s] == max(answer["scores"])]

    finished["moves"].append([0, {"type": "pass"}])
    assert run(json.dumps(finished)) == (1, [{"error": "the game is already over", "move": len(end.moves)}])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1251"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_encodings_line_endings_and_blank_lines_make_no_difference(run, encoding, newline):
    assert run(f"\n{LINE}\n \n{LINE}\n\n".replace("\n", newline), encoding) == (0, [STANDING, STANDING])
    assert run(INDENTED.replace("\n", newline), encoding) == (0, [STANDING])


@pytest.mark.parametrize("bad", ["hello", LINE[:40], LINE[:-1], "[]", "{}", "[" * 5000])
def test_it_goes_on_after_a_bad_line(run, bad):
    status, answers = run("\n".join([bad, LINE, bad, LINE]))
    assert (status, answers[1::2]) == (1, [STANDING, STANDING])
    assert [answer["move"] for answer in answers[::2]] == [None, None]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "is empty"),
        ("\ufeff\n\n", "is empty"),
        (LINE[:-9], "line 1: the JSON is cut short"),
        (INDENTED[:-9], "the JSON is cut short"),
        (INDENTED.replace('"tails"', "tails"), "line 3: not JSON"),
        (f"{INDENTED}\n{INDENTED}", "several records must be one a line"),
        ("seat,move", "line 1: not JSON"),
        ('{"format": 1' + "0" * 5000 + "}", "not JSON"),
        ('{"format": NaN}', "line 1: not JSON: the record has NaN"),
        ('{"format": 1e999}', "a huge number"),
        ('{"game": "\\ud800"}', "a lone surrogate"),
        (f"{LINE} x", "line 1: not JSON: trailing characters"),
        ("{\n\n}\n\nx", "line 5: not JSON: trailing characters"),
        ("[\n" + "1,\n" * 400_000, "line 1: a record may take 1000000 bytes at most"),
        ("[" * 100_000, "nested too deeply"),
        ('{"format": 2}', "format 2 is newer"),
        (json.dumps(RECORD | {"rules": 2}), "rules revision 2 is unknown"),
        (json.dumps(RECORD | {"game": "chess"}), "unknown game 'chess'"),
        (json.dumps(RECORD | {"seats": 7}), "takes 2 to 6 seats, not 7"),
        (json.dumps(RECORD | {"options": {"bidding": "low"}}), "bad options"),
        (json.dumps(RECORD | {"options": {"joker": "wild"}}), "'wild' - at `$.joker`"),
        (json.dumps(RECORD | {"options": {"trickster": True}}), "bad deal"),
        (json.dumps(RECORD | {"deal": {"iguana": [1] * 9}}), "bad deal"),
    ],
    ids=lambda value: value[:24],
)
def test_a_bad_file_gets_one_message_that_says_what_is_wrong(run, text, message):
    status, [answer] = run(text)
    assert (status, answer["move"]) == (1, None)
    assert message in answer["error"]


@pytest.mark.parametrize("indent", [None, 2])
def test_wherever_a_file_is_cut_it_is_called_cut_short(run, indent):
    text = json.dumps({"names": ['Я}]"😀'], "more": [True, None, -1.5e-30, {}]}, indent=indent)
    for length in range(1, len(text)):
        last_line = text[:length].rstrip().count("\n") + 1
        assert run(text[:length]) == (
            1,
            [{"error": f"line {last_line}: the JSON is cut short", "move": None}],
        )


def test_a_path_that_is_no_file_is_named(tmp_path):
    assert answers_for(tmp_path / "x") == (1, [{"error": f"no such file: {tmp_path / 'x'}", "move": None}])
    assert answers_for(tmp_path) == (1, [{"error": f"cannot read {tmp_path}: Is a directory", "move": None}])


@pytest.mark.parametrize(
    "move",
    [
        [0, {"type": "guard", "card": 1}],
        [-1, {"type": "guard", "card": 1}],
        [2, {"type": "guard", "card": 0}],
        [2, {"type": "guard", "card": True}],
        [2, {"type": "fight"}],
        [2],
        None,
    ],
)
def test_a_bad_move_is_named_by_its_index(run, move):
    status, [answer] = run(json.dumps(RECORD | {"moves": [*RECORD["moves"], move]}))
    assert (status, answer["move"]) == (1, 2)


def test_standard_input_is_read_with_nothing_heavy_loaded():
    script = (
        "import sys; from firefrost.replay import replay_file; replay_file('-', sys.stdout);"
        "print([*{'aiogram', 'redis', 'fastapi', 'pydantic', 'numpy'} & {*sys.modules}])"
    )
    output = subprocess.check_output([sys.executable, "-c", script], input=LINE.encode("utf-16"), cwd=ROOT)
    assert output.decode().splitlines() == [json.dumps(STANDING), "[]"]


@pytest.mark.parametrize(
    ("head", "filling", "goes_on"),
    [('{"names": ["😀', "x", True), ("", f"{INDENTED}\n", False)],
    ids=["line", "indented"],
)
def test_a_huge_file_is_refused_without_being_held_in_memory(tmp_path, head, filling, goes_on):
    path = tmp_path / "huge.json"
    path.write_text(f"{head}{filling * (40_000_000 // len(filling))}\n{LINE}\n", encoding="utf-8")

    tracemalloc.start()
    status, answers = answers_for(path)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()

    refusal = {"error": "line 1: a record may take 1000000 bytes at most", "move": None}
    assert (status, answers) == (1, [refusal, STANDING] if goes_on else [refusal])
    assert peak < 30_000_000
