"""A rule can be revised without rewriting the games that began before."""

import dataclasses

import msgspec
import pytest

from engine.games import GAMES
from engine.records import NewerRecord, replay
from engine.table.record import record_of
from engine.tails import TAILS
from tests.engine.table.room import Room


def revise(monkeypatch):
    """From now on every flame counts twice."""
    twice = dataclasses.replace(
        TAILS, revision=2, earlier=[TAILS], scores=lambda state: tuple(2 * s for s in TAILS.scores(state))
    )
    monkeypatch.setitem(GAMES, "tails", twice)


def record(table):
    return msgspec.json.decode(msgspec.json.encode(record_of(table, "abc")))


def test_a_table_and_its_record_keep_the_rules_of_their_start(monkeypatch):
    running, waiting = Room("tails").start(), Room("tails")
    revise(monkeypatch)
    running.table, waiting.table = running.stored_table(), waiting.stored_table()

    old, new = record(running.finish().table), record(waiting.start().finish().table)

    assert (old["rules"], new["rules"]) == (1, 2)
    assert new["result"]["scores"] == [2 * score for score in old["result"]["scores"]]
    assert [list(replay(each).standing().scores) for each in (old, new)] == [
        each["result"]["scores"] for each in (old, new)
    ]


def test_a_game_under_later_rules_is_not_played_by_these(monkeypatch):
    with monkeypatch.context() as patch:
        revise(patch)
        room = Room("tails").start().finish()

    with pytest.raises(LookupError, match="revision 2"):
        room.stored_table()
    with pytest.raises(NewerRecord):
        replay(record(room.table))
