"""Playing with the same people again, from a private chat."""

import pytest

from engine.table.clock import DAY, MINUTE
from infra.clock import now_ms
from tests.support.chat import ChatTable
from tests.support.friends import call_to, played_together


async def answer_to(tg, user, command, button):
    tg.say(user, chat := tg.private_chat(user), command)
    return await tg.until(lambda: chat.find(button=button))


async def play_again(app, user, command="/play"):
    await app.tg.tap(user, await answer_to(app.tg, user, command, "Again with"), "Again with")
    return await ChatTable.find(app, app.tg.private_chat(user))


async def test_one_tap_calls_yesterdays_four_and_one_key_seats_each(chat_app, tg, people, ann, clock):
    last = await played_together(chat_app, people[:4], clock, {"joker": "number"})

    await tg.tap(ann, await answer_to(tg, ann, "/play", "Again with"), "Again with Bob, Eve, Dan")

    table = await ChatTable.find(chat_app, tg.private_chat(ann))
    for guest, awaited in zip(people[1:4], ("Bob, Eve, Dan", "Eve, Dan", "Dan"), strict=True):
        board = await table.shows(f"Not here yet: {awaited}.")
        assert any("t.me/share" in (key.url or "") for key in board.buttons)
        await tg.tap(guest, await call_to(tg, guest), "Sit down")
        assert (await ChatTable.find(chat_app, tg.private_chat(guest))).code == table.code
    await table.until(lambda board: "Not here yet" not in board.text)
    await table.start(ann)
    again = await table.stored()
    assert (again.table.options, set(again.aside.people)) == (last.table.options, set(last.aside.people))


@pytest.mark.parametrize(("local_hour", "silent"), [(3, True), (15, False)])
async def test_a_call_is_silent_in_its_readers_night(chat_app, tg, ann, bob, local_hour, silent):
    await played_together(chat_app, [ann, bob])
    offset = (local_hour * 60 - now_ms() % DAY // MINUTE + 720) % 1440 - 720
    await chat_app.request(bob, "PATCH", "/api/me", json={"utc_offset_minutes": offset})

    await play_again(chat_app, ann)

    assert (await call_to(tg, bob)).silent == silent


async def test_a_calls_key_stops_calls_from_its_sender_who_is_not_told(chat_app, tg, people, ann, bob):
    eve = people[2]
    await played_together(chat_app, [ann, bob, eve])
    first = await play_again(chat_app, ann)
    call, to_eve = await call_to(tg, bob), await call_to(tg, eve)
    await tg.tap(bob, call, "Stop calls")
    await tg.until(lambda: "cannot call you" in call.text)
    # Both come, so that it is not the day's limit that stops the next call.
    for guest in (bob, eve):
        await (await chat_app.connect(guest, first.code)).do("join")
    await first.start(ann)

    await tg.tap(ann, tg.private_chat(ann).find(button="Again with"), "Again with")

    second = await ChatTable.find(chat_app, tg.private_chat(ann), other_than=[first.code])
    await second.shows("Not here yet: Bob, Eve.")
    await tg.until(lambda: tg.private_chat(eve).find("is calling you") is not to_eve)
    assert tg.private_chat(bob).find("is calling you") is None


async def test_the_menu_leads_to_a_list_that_tells_namesakes_apart_and_calls_the_picked(
    chat_app, tg, ann, bob
):
    namesake = tg.add_user("Bob", language="en")
    await played_together(chat_app, [ann, bob, namesake])
    menu = await answer_to(tg, ann, "/play", "With people")
    await tg.tap(ann, menu, "With people")
    await tg.tap(ann, await tg.until(lambda: tg.private_chat(ann).find(button="Call people")), "Call people")
    listed = await tg.until(lambda: tg.private_chat(ann).find("Bob (2) · 1:0 in 1 game"))

    await tg.tap(ann, listed, "Bob (2)")
    await tg.until(lambda: "choose the game" in listed.text)
    await tg.tap(ann, listed, "Cold Games")

    assert "Cold Games" in (await call_to(tg, namesake)).text
    assert tg.private_chat(bob).find("is calling you") is None


async def test_recent_games_name_the_rivals_and_lead_to_playing_again(chat_app, tg, ann, bob):
    await played_together(chat_app, [ann, bob])

    await play_again(chat_app, ann, "/stats")

    assert " · Bob · replay" in tg.private_chat(ann).find("Recent games").text
    assert (await call_to(tg, bob)).text.startswith("Ann is calling")
