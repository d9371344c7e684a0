"""Somebody who comes to a chat when the cards are dealt."""

import pytest

from bot.buttons import TableAction
from tests.support.chat import ChatTable, taps


@pytest.fixture
async def running(chat_app, group, ann):
    """Cold Games: Ann and two computers, who have aimed."""
    table = await ChatTable.open(chat_app, group, [ann], "cold")
    await table.until(lambda board: board.text.count("✅") == 2)
    return table


async def test_a_watcher_is_told_the_way_takes_a_seat_and_learns_that_seats_secret_alone(
    tg, running, ann, bob
):
    assert "tap “🪑 Sit in”" in await running.tap(bob, "Attack → Ann")

    told = await running.tap(bob, "Sit in")

    stored = await running.stored()
    card = stored.table.view(stored.seat_of(bob.id)).own.aim.card
    assert f"Your card: {card.title()}." in told
    assert f"Your card: {card.title()}." in (await running.panel_shows(bob, lambda panel: True)).text
    await running.shows("In a computer’s place: Bob")
    assert not [message for message in running.chat.seen_by(ann) if "Your card: " in message.text]
    assert await running.tap(bob, "Sit in") == "You have a seat at this table already."


async def test_a_watchers_private_board_offers_each_seat_and_the_next_game(chat_app, tg, running, bob):
    chat = tg.private_chat(bob)
    tg.say(bob, chat, f"/start {running.code}")
    await tg.tap(bob, await tg.until(lambda: chat.find(button="Watch")), "Watch")
    own = await ChatTable.find(chat_app, chat)
    assert taps(own.board, TableAction.KEY) == [] and "👁" not in own.board.text

    assert (await own.tap(bob, "Next game")).startswith("A seat at the rematch will be kept")
    await running.shows("For the next game: Bob")
    assert await own.tap(bob, "✓ 🔔") == "You no longer wait for the next game."
    _, second = taps(own.board, TableAction.TAKE_SEAT)
    await tg.tap(bob, own.board, data=second.pack())

    await own.shows("👁 Your target")
    assert (await own.stored()).seat_of(bob.id) == int(second.value)


async def test_the_host_shuts_latecomers_out_and_the_bell_still_calls_them(running, ann, bob):
    assert (await running.behind_more(ann, "Let latecomers in")).endswith("can only watch.")

    await running.until(lambda board: not taps(board, TableAction.TAKE_SEAT))
    assert await running.act(bob, TableAction.TAKE_SEAT) == "This table takes no latecomers."
    assert "Sit in" not in await running.tap(bob, "My cards")
    assert (await running.behind_more(bob, "Next game")).startswith("I will tell you")
    assert (await running.stored()).waiting == []
