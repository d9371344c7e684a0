"""A second playground opens the file of one that was never closed, as after SIGKILL."""

import pytest
from aiogram.types import BufferedInputFile

from playground import Playground
from tests.playground.helpers import button, keyboard


@pytest.fixture
def state_file(tmp_path):
    return tmp_path / "data" / "playground.jsonl"


@pytest.fixture
def tg(state_file):
    return Playground(time_scale=0, state_file=state_file)


async def test_chats_messages_and_counters_survive(tg, bot, state_file, ann, group, private):
    board = await bot.send_message(group.id, "Lobby")
    await board.edit_text(
        "<b>Playing</b>", parse_mode="HTML", reply_markup=keyboard([button(callback_data="go")])
    )
    await bot.send_photo(ann.id, BufferedInputFile(b"GIF89a", "a.gif"))
    await bot.send_document(ann.id, BufferedInputFile(b"\x00\xff", "a.bin"))

    again = Playground(state_file=state_file)
    restored = again.world.chats[group.id].find("Playing")

    assert (restored.id, restored.labels, restored.entities[0].type) == (board.message_id, ["Go"], "bold")
    assert again.world.photos == tg.world.photos
    assert again.private_chat(ann).messages[-1].document.content == b"\x00\xff"
    assert again.say(ann, again.private_chat(ann), "Back").id == private.messages[-1].id + 1
    assert again.add_user("Eve").id not in tg.world.users


async def test_only_unconfirmed_updates_survive(tg, bot, state_file, ann, private):
    await bot.get_updates(offset=2)
    tg.say(ann, private, "Waiting")

    again = Playground(state_file=state_file)
    again.say(ann, again.private_chat(ann), "New")

    assert [(u["update_id"], u["message"]["text"]) for u in again.pending_updates] == [
        (2, "Waiting"),
        (3, "New"),
    ]


def test_a_write_that_was_cut_short_is_dropped(state_file, ann, private):
    with state_file.open("ab") as file:
        file.write(b'["message/1/9", {"te')

    assert [m.text for m in Playground(state_file=state_file).private_chat(ann).messages] == ["/start"]


def test_a_file_of_something_else_is_refused_by_name(tmp_path):
    (tmp_path / "notes.txt").write_text("milk\n")

    with pytest.raises(ValueError, match=r"notes\.txt, line 1: not playground state"):
        Playground(state_file=tmp_path / "notes.txt")
