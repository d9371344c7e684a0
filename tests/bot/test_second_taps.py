"""A second tap of one gesture, and undoing a removal."""

import pytest

from bot.buttons import TableAction
from bot.handlers import second_taps
from tests.support.chat import ChatTable

IGNORED = "The buttons have just changed. Tap again if you meant this one."
LONG = 5000
"""A gesture that outlasts any edit on a busy machine."""


@pytest.fixture
def slow_fingers(chat_app, monkeypatch):
    return lambda: monkeypatch.setattr(second_taps, "GESTURE", LONG / chat_app.services.time_scale)


async def test_a_double_tap_removes_one_guest(lobby, ann, people, slow_fingers, clock):
    await lobby.act(people[2], TableAction.JOIN)
    await lobby.unfold(ann, "Players")
    await lobby.until(lambda board: "✖ 🟢 Eve" in board.labels)
    clock.advance(LONG)
    slow_fingers()

    await lobby.tap(ann, "✖ 🔵 Bob")
    await lobby.until(lambda board: "✖ 🔵 Bob" not in board.labels)

    assert await lobby.tap(ann, "✖ 🟢 Eve") == IGNORED
    clock.advance(LONG)
    assert await lobby.tap(ann, "✖ 🟢 Eve") == "Removed from the table."


@pytest.mark.parametrize("inline", [False, True])
async def test_an_attack_key_does_not_also_choose_a_stance(
    chat_app, tg, group, people, ann, inline, slow_fingers
):
    if inline:
        tg.say(ann, chat := tg.add_group("Elsewhere", members=people, with_bot=False), "@firefrost_bot cold")
        table = await ChatTable.find(chat_app, chat)
    else:
        table = await ChatTable.open(chat_app, group, [ann], "cold", start=False)
    for user in people[1:3]:
        await table.act(user, TableAction.JOIN)
    await table.start(ann)
    for user in people[1:3]:
        await table.tap(user, "Blank → Ann")

    await table.tap(ann, "Attack → Bob")
    slow_fingers()

    assert await table.tap(ann, "I fight") == IGNORED
    assert len((await table.stored()).table.to_move) == 3


async def test_the_cards_of_a_pick_may_be_tapped_at_any_speed(picking, ann, slow_fingers):
    await picking.tap(ann, "3")
    slow_fingers()

    await picking.tap(ann, "4")

    assert await picking.tap(ann, "5") == "Done: 3, 4, 5."


async def test_keys_that_stay_in_place_may_be_tapped_at_any_speed(lobby, ann, people, slow_fingers):
    await lobby.tap(eve := people[2], "Join")
    slow_fingers()

    assert await lobby.tap(eve, "Leave") != IGNORED
    assert len((await lobby.stored()).table.players) == 2


async def test_the_host_undoes_a_removal_at_either_door(chat_app, lobby, ann, bob, people):
    await lobby.act(eve := people[2], TableAction.JOIN)
    await lobby.unfold(ann, "Players")
    for label in ("✖ 🔵 Bob", "✖ 🟢 Eve"):
        await lobby.tap(ann, label)
    host, watcher = [await chat_app.connect(user, lobby.code) for user in (ann, people[3])]
    assert host.table["removed_people"] == [{"member": 1, "name": "Bob"}, {"member": 2, "name": "Eve"}]
    assert not watcher.table.get("removed_people")
    assert await lobby.tap(bob, "Let back: Bob") == "Join the table first."

    await lobby.tap(ann, "Let back: Bob")
    await host.do("readmit", member=2)

    assert [await lobby.tap(user, "Join") for user in (bob, eve)] == ["You have a seat."] * 2
