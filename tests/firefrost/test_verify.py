"""`firefrost verify` and `firefrost replay --story`."""

import hashlib
import json
import re
from pathlib import Path

import msgspec
import pytest
from typer.testing import CliRunner

from engine.fairness import deal_hash
from engine.table.record import record_of
from firefrost.cli import app
from tests.engine.table.room import Room

TABLE = Room("cold").start().finish().table
RECORD = json.loads(msgspec.json.encode(record_of(TABLE, ["Оля", "Bob", "Eve"])))
LINE = json.dumps(RECORD, ensure_ascii=False)
INDENTED = json.dumps(RECORD, ensure_ascii=False, indent=2)
SWAPPED = {"points": RECORD["deal"]["points"][::-1]}


@pytest.fixture
def run(tmp_path):
    def run(content, *command):
        path = tmp_path / "record.json"
        path.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
        return CliRunner().invoke(app, [*command, str(path)])

    return run


def test_the_documented_bytes_give_the_documented_hash_and_are_what_a_table_hashes():
    manual = (Path(__file__).parents[2] / "docs/developers/records.md").read_text()
    [(text, digest)] = re.findall(r"printf '(.*)' \| sha256sum\n# (\w+)", manual)

    assert hashlib.sha256(text.encode()).hexdigest() == digest == deal_hash(**json.loads(text))


@pytest.mark.parametrize(
    "content",
    [
        LINE.encode("utf-8-sig"),
        INDENTED.replace("\n", "\r\n").encode(),
        f"\n\n{INDENTED}\n\n".replace(",\n", ",\n\n").encode(),
        INDENTED.encode("utf-16"),
        LINE.encode("utf-16-be"),
        json.dumps(RECORD, sort_keys=True).encode(),
    ],
    ids=["mark", "windows", "blank lines", "utf-16", "utf-16 with no mark", "sorted keys"],
)
def test_however_a_record_was_saved_it_verifies_and_tells_the_same(run, content):
    verified, told = run(content, "verify"), run(content, "replay", "--story")

    assert (verified.exit_code, json.loads(verified.stdout)) == (
        0,
        {"verified": True, "hash": RECORD["hash"]},
    )
    assert (told.exit_code, told.stdout) == (0, run(LINE.encode(), "replay", "--story").stdout)


@pytest.mark.parametrize(
    ("content", "fault", "words"),
    [
        ({**RECORD, "deal": SWAPPED}, "tampered", "tampered with: its deal and salt"),
        ({**RECORD, "deal": {"points": [20] * 48}}, "tampered", "tampered with: its deal and salt"),
        ({**RECORD, "salt": "0" * 32}, "tampered", "tampered with: its deal and salt"),
        ({**RECORD, "moves": RECORD["moves"][1:]}, "tampered", "tampered with: seat"),
        (
            {**RECORD, "result": {"scores": [0, 0, 99], "winners": [2]}},
            "tampered",
            "do not lead to the result",
        ),
        (LINE[:-40].encode(), "cut_short", "cut short"),
        (INDENTED.encode("utf-16")[:-401], "cut_short", "cut short"),
        ({**RECORD, "format": 2}, "newer_format", "format 2 is newer"),
        ({**RECORD, "rules": 2}, "newer_format", "rules revision 2"),
        (b"hello", "unreadable", "not JSON"),
        ([], "unreadable", "not a record"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_record_gets_a_message_that_says_what_is_wrong(run, content, fault, words):
    verified, told = run(content, "verify"), run(content, "replay", "--story")

    answer = json.loads(verified.stdout)
    assert (verified.exit_code, answer["verified"], answer["fault"]) == (1, False, fault)
    assert words in answer["error"]
    assert (told.exit_code, told.stdout) == (1, "")
    assert words in told.stderr


def test_a_record_that_lacks_moves_or_a_hash_can_be_told_but_not_verified(run):
    partial = {**RECORD, "moves": RECORD["moves"][:5]}
    unsealed = {key: value for key, value in RECORD.items() if key not in ("salt", "names")}

    assert [json.loads(run(each, "verify").stdout)["fault"] for each in (partial, unsealed)] == [
        "cut_short",
        "unsealed",
    ]
    assert run(partial, "replay", "--story").stdout.endswith("The record ends here, before the game does.\n")
    assert run(unsealed, "replay", "--story").stdout.startswith("Cold Games: Player 1, Player 2, Player 3\n")


def test_a_record_that_agrees_with_itself_fails_against_the_hash_seen_at_the_start(run):
    forged = {**RECORD, "salt": "other", "hash": deal_hash("other", RECORD["deal"])}

    assert run(forged, "verify").exit_code == 0
    assert "not the one shown at the start" in run(forged, "verify", "--hash", RECORD["hash"]).stdout
    assert run(RECORD, "verify", "--hash", f" {RECORD['hash'].upper()} ").exit_code == 0
    assert "64 digits" in run(RECORD, "verify", "--hash", "abc").stderr


@pytest.mark.parametrize(
    ("language", "title"), [("uk", "Холодні ігри"), ("ru", "Холодные игры"), ("en", "Cold Games")]
)
def test_a_story_is_told_in_the_language_asked_for_and_a_name_stays_text(run, language, title):
    told = run({**RECORD, "names": ["\x1b[2J{ $x }", 5, "A\nB"]}, "replay", "--story", "--language", language)

    assert re.match(rf"{title}: \[2J{{ \$x }}, \w+ 2, A B\n", told.stdout)
