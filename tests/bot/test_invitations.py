"""Links, inline mode and quick games."""

import asyncio
from urllib.parse import parse_qs, urlsplit

import pytest

from bot.buttons import TableAction
from engine.table.clock import PUBLIC_WAIT
from tests.support.chat import ChatTable, boards, code_of


async def private_menu(tg, user):
    chat = tg.private_chat(user)
    known = len(chat.history)
    tg.say(user, chat, "/play")
    return await tg.until(lambda: next((m for m in chat.history[known:] if m.keyboard), None))


async def test_a_stranger_whose_start_link_comes_twice_gets_one_board_and_can_play(chat_app, tg, lobby, ann):
    stranger = tg.add_user("Sam")
    chat = tg.private_chat(stranger)
    tg.say(stranger, chat, f"/start {lobby.code}")
    tg.deliver_again()
    table = await ChatTable.find(chat_app, chat)
    assert await table.act(stranger, TableAction.JOIN) == "You have a seat already."

    await lobby.start(ann)

    assert (await table.tap(stranger, "My cards")).startswith("Free: 1, 2, 3")
    assert await table.key(stranger, 4) == "Your guard is 4."
    assert chat.find("Welcome") is None
    assert len([message for message in chat.history if code_of(message)]) == 1


async def test_guests_bring_the_hosts_board_down_with_a_sound_and_bury_it_under_nothing(
    chat_app, tg, ann, people
):
    anns = await ChatTable.open(chat_app, tg.private_chat(ann), [ann], start=False)

    for guest in people[1:6]:
        before = anns.board.id
        tg.say(guest, tg.private_chat(guest), f"/start {anns.code}")
        assert not (await anns.until(lambda board: board.id != before)).silent  # noqa: B023

    await tg.until(lambda: anns.chat.messages[1:] == [anns.board])
    assert "6/6" in anns.board.text


async def test_an_inviter_with_no_board_is_told_once_when_a_guest_sits_down(chat_app, tg, ann, bob, people):
    await private_menu(tg, ann)
    code, chat = await chat_app.new_table(ann), tg.private_chat(ann)
    tg.say(bob, tg.private_chat(bob), f"/start {code}")
    await tg.until(lambda: chat.find("Bob is now at your table"))
    bobs = await ChatTable.find(chat_app, tg.private_chat(bob))

    await bobs.tap(bob, "Leave")
    await bobs.tap(bob, "Join")
    tg.say(people[2], tg.private_chat(people[2]), f"/start {code}")

    await tg.until(lambda: chat.find("Eve is now at your table"))
    assert sum("Bob is now" in message.text for message in chat.messages) == 1


async def test_the_lobby_offers_its_link_to_share_to_copy_and_as_a_qr_code(tg, group, lobby, ann):
    link = f"https://t.me/firefrost_bot?start={lobby.code}"

    assert parse_qs(urlsplit(lobby.board.button("Invite").url).query)["url"] == [link]
    await lobby.unfold(ann)
    assert (await lobby.until(lambda board: "QR code" in board.labels)).button("Copy link").copy_text == {
        "text": link
    }
    for _ in range(3):
        await lobby.tap(ann, "QR code")
    await tg.until(lambda: [message for message in group.messages if message.photo])
    assert len(tg.calls("sendPhoto")) == 1


async def test_the_mini_apps_invitation_leads_to_its_table_and_opens_no_other(app):
    tg = app.tg
    ann, bob = tg.add_user("Ann"), tg.add_user("Bob")
    code = await app.new_table(ann)
    prepared = (await app.request(ann, "POST", f"/api/tables/{code}/share")).json()["message_id"]

    message = tg.share_prepared(ann, tg.add_group("Any", members=[ann, bob], with_bot=False), prepared)

    assert tg.open_link(bob, message.button("Go to the table").url).start_param == code
    assert len(await app.services.tables.running_for(ann.id)) == 1


@pytest.mark.parametrize("status", ["full", "running", "finished"])
async def test_a_link_to_a_table_with_no_seat_offers_to_watch_or_to_start_a_new_one(
    chat_app, tg, ann, bob, status
):
    [host] = await chat_app.seat([ann], "cold", computers=5, start=status != "full")
    if status == "finished":
        await host.play_out()
    chat = tg.private_chat(bob)
    tg.say(bob, chat, f"/start {host.code}")
    offer = await tg.until(lambda: chat.find(button="Start a new table"))

    await tg.tap(bob, offer, offer.labels[0])
    watched = await ChatTable.find(chat_app, chat)
    await tg.tap(bob, offer, "Start a new table")

    assert watched.code == host.code
    assert "👁 In hand" not in watched.board.text
    await tg.until(lambda: "Bob (host)" in offer.text)


async def test_a_link_to_a_table_that_is_gone_says_so_and_offers_a_game(tg, bob):
    chat = tg.private_chat(bob)
    tg.say(bob, chat, f"/start {'A' * 16}")

    await tg.until(lambda: chat.find("no longer exists") and chat.find(button="play now"))


async def test_one_inline_result_sent_to_two_chats_makes_two_tables_and_typing_makes_none(
    chat_app, tg, ann, bob
):
    results = await tg.inline_query(ann, "")
    assert [result.title for result in results] == ["🔥 Tails on Fire", "❄️ Cold Games"]
    assert await chat_app.services.tables.running_for(ann.id) == []
    chats = [tg.add_group(title, members=[ann, bob], with_bot=False) for title in ("One", "Two")]

    for chat in chats:
        tg.send_inline(ann, chat, results[0], feedback=True)

    tables = [await ChatTable.find(chat_app, chat) for chat in chats]
    assert tables[0].code != tables[1].code
    assert all("Ann (host)" in table.board.text for table in tables)


async def test_an_inline_message_goes_on_to_the_rematch_and_to_the_other_game(chat_app, tg, ann):
    chat = tg.add_group("Elsewhere", members=[ann], with_bot=False)
    message = tg.send_inline(ann, chat, (await tg.inline_query(ann, "cold"))[0], feedback=True)
    first = await ChatTable.find(chat_app, chat)
    await first.start(ann)
    await (await chat_app.connect(ann, first.code)).play_out()

    await first.tap(ann, "Rematch")
    second = await ChatTable.find(chat_app, chat, other_than=[first.code])
    await second.start(ann)
    await (await chat_app.connect(ann, second.code)).play_out()
    await second.tap(ann, "Tails on Fire")

    await tg.until(lambda: "Tails on Fire · 1/6" in message.text)


async def test_play_now_starts_at_once_and_a_double_tap_starts_one_game(chat_app, tg, ann):
    menu = (await private_menu(tg, ann)).snapshot()

    await asyncio.gather(*(tg.tap(ann, menu, "Cold Games: play now") for _ in range(2)))

    table = await ChatTable.find(chat_app, tg.private_chat(ann))
    assert table.board.text.count("🤖") == 3
    assert "In hand: Attack ×3, Blank ×5." in table.board.text
    assert len(await chat_app.services.tables.running_for(ann.id)) == 1


async def test_play_in_private_lists_running_tables_and_brings_one_down(chat_app, tg, ann):
    code = await chat_app.new_table(ann, play_now={})
    menu = await private_menu(tg, ann)

    await tg.tap(ann, menu, "Your turn")

    assert (await ChatTable.find(chat_app, tg.private_chat(ann))).code == code


async def test_find_players_gathers_people_says_how_many_wait_and_fills_up_with_computers(
    chat_app, tg, ann, bob, clock
):
    menus = [await private_menu(tg, user) for user in (ann, bob)]

    for user, menu in zip((ann, bob), menus, strict=True):
        await tg.tap(user, menu, "With people")
    await tg.until(lambda: all("strangers" in menu.text for menu in menus))

    answers = [
        await tg.tap(user, menu, "Tails on Fire: find players")
        for user, menu in zip((ann, bob), menus, strict=True)
    ]

    assert [answer.text.partition(".")[0] for answer in answers] == [
        "1 player is waiting",
        "2 players are waiting",
    ]
    table = await ChatTable.find(chat_app, tg.private_chat(bob))
    assert (await table.act(ann, TableAction.REMOVE, "1/1")).startswith("Only the host")
    await clock.advance_with_workers(chat_app.services, PUBLIC_WAIT)
    assert (await table.shows("Secretly choose")).text.count("🤖") == 2
    assert boards(tg.private_chat(ann), table.code)


async def test_nine_who_look_for_players_at_once_fill_two_tables_and_open_a_third(chat_app, tg):
    users = [tg.add_user(f"Player {number}") for number in range(9)]

    responses = await asyncio.gather(
        *(chat_app.request(user, "POST", "/api/public-tables", json={"game": "cold"}) for user in users)
    )

    codes = [response.json()["code"] for response in responses]
    assert sorted(codes.count(code) for code in set(codes)) == [1, 4, 4]


async def test_a_private_board_shows_its_readers_half_made_pick(chat_app, tg, ann):
    table = await ChatTable.open(chat_app, tg.private_chat(ann), [ann])
    await table.play_out([ann], until=lambda board: "Secretly pick" in board.text)
    await table.key(ann, "reset")

    await table.key(ann, 0)

    await table.shows("Picked: +1.")
