import hashlib
import json

import msgspec

from engine.records import replay
from engine.table import commands as c
from engine.table.record import record_of
from tests.engine.table.room import ANN, BOB, EVE, MAX, Room


def test_the_turn_and_its_deadline_hold_while_others_answer_the_same_phase():
    room = Room().start()
    turn, deadline = room.table.turn, room.table.deadline
    assert (room.wait(5).play(EVE, ANN).table.turn, room.table.deadline) == (turn, deadline)
    assert (room.play(BOB).table.turn, room.table.deadline) == (turn + 1, deadline + 5)


def test_a_late_tap_never_lands_on_a_later_decision():
    room = Room("tails", people=2).start()
    late = room.move(ANN, index=0)
    room.play(ANN, BOB)
    loser = room.table.players[1].member
    assert room.table.to_move == (1,)
    assert room.ask(loser, late) == "stale_turn"
    assert room.ask(loser, c.Play(room.table.turn, late.move)) is None


def test_each_kind_of_bad_move_has_its_code():
    room = Room()
    assert room.ask(ANN, c.Play(0, {"type": "fight"})) == "wrong_status"
    move = room.start().move(ANN)
    assert room.ask(MAX, move) == "not_seated"
    assert room.ask(ANN, c.Play(move.turn, {"type": "dance"})) == "bad_message"
    assert room.ask(ANN, c.Play(move.turn, {"type": "fight"})) == "illegal_move"
    assert room.do(ANN, move).ask(ANN, move) == "not_your_turn"


def test_nobody_is_asked_for_a_move_that_everybody_can_see_is_forced():
    room = Room(options={"sharing": "all"}).start().play(ANN, BOB, EVE).play(ANN, BOB, EVE, index=0)
    asked = 0
    while room.table.view(None).round == 1:
        room.play(room.table.players[room.table.to_move[0]].member, index=0 if asked else -1)
        asked += 1
    # Three aims, three stances, the steward card and six point cards.
    assert len(room.table.match.moves) == 13
    assert asked < 7


def test_most_of_the_people_can_stop_a_game_and_each_votes_once():
    room = Room(people=4).start()
    assert room.do(ANN, c.Stop()).do(ANN, c.Stop()).do(BOB, c.Stop()).table.status == "playing"
    assert (room.do(EVE, c.Stop()).table.status, room.table.stopped) == ("closed", True)


def test_those_who_left_do_not_block_a_stop():
    assert Room().start().do(BOB, c.Leave()).do(EVE, c.Leave()).do(ANN, c.Stop()).table.status == "closed"


def test_an_admin_stops_a_live_table_without_a_seat_and_a_bystander_does_not():
    room = Room().start()
    assert room.ask(None, c.Stop()) == "not_seated"
    assert room.do(None, c.Stop(admin=True)).table.status == "closed"
    assert room.ask(None, c.Stop(admin=True)) == "wrong_status"


def test_a_finished_game_has_one_rematch_and_nobody_is_moved():
    room = Room().start()
    assert room.ask(BOB, c.Rematch("early")) == "wrong_status"
    players = room.finish().table.players
    assert room.ask(MAX, c.Rematch("stranger")) == "not_seated"
    room.do(BOB, c.Rematch("first")).do(EVE, c.Rematch("second"))
    assert (room.table.rematch, room.table.players, room.wakes_in) == ("first", players, None)


def test_the_record_comes_at_the_end_replays_to_the_result_and_matches_the_first_hash():
    room = Room("tails", people=1, computers=2, options={"trickster": True}).start()
    promised = room.table.match.deal_hash
    assert record_of(room.table, "ABC") is None
    record = json.loads(msgspec.json.encode(record_of(room.finish().table, ["A", "B", "C"])))
    replayed = replay(record)
    assert replayed.game.result(replayed.state) == room.table.result
    text = json.dumps({"salt": record["salt"], "deal": record["deal"]}, sort_keys=True, separators=(",", ":"))
    assert hashlib.sha256(text.encode()).hexdigest() == promised
