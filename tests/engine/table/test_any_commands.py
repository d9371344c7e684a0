"""What holds whatever is asked of a table, by whomever and whenever."""

from hypothesis import given, settings
from hypothesis import strategies as st

from engine.table import commands as c
from engine.table.notes import Note
from tests.engine.table.room import DAY, MINUTE, SECOND, Room

numbers = st.integers(-1, 7)
parts = st.one_of(numbers, st.sampled_from(["attack", "pass", "guard"]), st.lists(numbers, max_size=4))
drafts = st.dictionaries(st.sampled_from(["type", "card", "cards", "target"]), parts, max_size=2)
PLAIN = [c.Join(), c.Join(True), c.Leave(), c.AddComputer(), c.PauseGame(), c.Resume(), c.Stop()]
commands = st.one_of(
    st.sampled_from([*PLAIN, c.Rematch("code"), c.Configure({"trickster": True}), c.Configure({}, None)]),
    st.sampled_from([c.Stop(withdraw=True), c.Skip(), c.Configure(rule_set="club", level="easy")]),
    st.builds(lambda kind, number: kind(number), st.sampled_from([c.Start, c.Remove, c.ChooseLook]), numbers),
    st.builds(c.Play, numbers, drafts),
)
steps = st.tuples(
    st.integers(0, 3),
    st.sampled_from([0, 0, 0, 0, SECOND, SECOND, 2 * MINUTE, DAY]),
    st.one_of(commands, st.sampled_from(["move", "wake", "outage"]), st.just("wake"), drafts),
)
rooms = st.builds(
    Room,
    game=st.sampled_from(["tails", "cold"]),
    people=st.integers(1, 3),
    seed=st.integers(0, 99),
    turn_seconds=st.sampled_from([None, 5, 3600]),
    in_group=st.booleans(),
    public=st.booleans(),
)


def wake_on_time(room):
    if room.wakes_in > 0:
        before = room.table
        assert room.wait(room.wakes_in - 1).wake().table == before, "it had something to do earlier"
    version = room.table.version
    assert room.wake_when_due().table.version == version + 1, "it had nothing to do"


def take_step(room, member, action):
    table = room.table
    if action == "wake":
        if table.is_live:
            wake_on_time(room)
    elif action == "outage":
        room.wake(outage_ended=room.now)
    elif action == "move":
        if room.seat(member) in table.to_move:
            assert room.ask(member, room.move(member)) in (None, "paused")
    elif isinstance(action, dict):
        room.notes[member] = Note(standing_order=True, draft=action, draft_turn=table.turn)
    elif room.ask(member, action):
        assert table == room.stored_table(), "a refusal changed the table"


@settings(max_examples=max(100, settings().max_examples))
@given(rooms, st.booleans(), st.lists(steps, min_size=15, max_size=40))
def test_a_table_stays_sound_is_the_fold_of_its_stored_log_and_ends_when_left_alone(room, started, script):
    if started:
        room.do(0, c.Start(fill_to=3)) if room.table.has_host else room.wake_when_due()
    for member, wait, action in script:
        take_step(room.wait(wait), member, action)
        table = room.table
        present = [player.member for player in table.players if not player.computer]
        assert table.host in (present if present and table.has_host else [None])
        assert len({player.look for player in table.players}) == len(table.players) <= table.seat_range[-1]
        assert len({player.member for player in table.people}) == len(table.people)
        assert (room.wakes_in is not None) == table.is_live
        if table.status == "playing":
            assert table.to_move
            assert (table.pause is not None and table.pause.until is None) == (not present)
    while room.table.is_live:
        wake_on_time(room)
        assert room.table.version < 1000
    assert room.stored_table() == room.table
    assert room.table.version == len(room.log)
