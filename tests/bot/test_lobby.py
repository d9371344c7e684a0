"""Opening a table in a group, and what one troll can do about it."""

import asyncio

import pytest

from bot.buttons import TableAction
from engine.table.clock import HOST_PATIENCE, MINUTE
from features.groups.store.listings import Listings
from tests.support.chat import PLAY, ChatTable, boards


async def test_the_greeting_has_a_play_button_that_leads_to_a_lobby(chat_app, tg, group, ann):
    await tg.tap(ann, group.find(button="Play"), "Play")
    await tg.tap(ann, await tg.until(lambda: group.find("What shall we play?")), "Cold Games")

    assert "Ann (host)" in (await ChatTable.find(chat_app, group)).board.text


async def test_tapping_the_choice_and_join_ten_more_times_makes_one_lobby_and_one_seat(
    chat_app, tg, group, ann
):
    tg.say(ann, group, PLAY)
    choice = (await tg.until(lambda: group.find("What shall we play?"))).snapshot()
    await tg.tap(ann, choice, "Tails")
    table = await ChatTable.find(chat_app, group)
    sent = len(tg.calls("sendMessage"))

    taps = [tg.tap(ann, choice, "Tails") for _ in range(10)] + [
        tg.tap(ann, table.board, "Join") for _ in range(10)
    ]
    answers = await asyncio.gather(*taps)

    assert {answer.text for answer in answers} == {
        "There is a table here already. /board shows it.",
        "You have a seat already.",
    }
    assert (len(tg.calls("sendMessage")), len(boards(group))) == (sent, 1)
    assert (await table.stored()).table.version == 1


async def test_people_who_choose_a_game_at_once_get_one_table(chat_app, tg, group, people):
    for user in people:
        tg.say(user, group, f"{PLAY} cold")
    await ChatTable.find(chat_app, group)
    tg.say(people[0], group, "/help@firefrost_bot")
    await tg.until(lambda: group.find("/board brings"))

    assert len(await chat_app.services[Listings].live_tables(group.id)) == 1


async def test_of_eight_who_join_at_once_five_sit_and_three_are_told_that_it_is_full(chat_app, tg, people):
    host = tg.add_user("Host")
    table = await ChatTable.open(chat_app, tg.add_group("Big", members=[host, *people]), [host], start=False)

    answers = await asyncio.gather(*(table.tap(user, "Join") for user in people))

    assert sorted(answers) == ["All seats are taken."] * 3 + ["You have a seat."] * 5
    await table.shows("6/6")


async def test_a_second_play_brings_the_running_table_down_and_the_host_stays(tg, group, lobby, people):
    old = lobby.board
    tg.say(people[2], group, f"{PLAY} cold")

    new = await lobby.until(lambda board: board is not old and old.deleted)

    assert boards(group) == [new]
    assert new.silent
    assert "Ann (host)" in new.text


async def test_a_lobby_that_everybody_left_makes_way_for_another(chat_app, group, lobby, ann, bob):
    await lobby.tap(ann, "Leave")
    await lobby.shows("Bob (host)")
    await lobby.tap(bob, "Leave")

    other = await ChatTable.open(chat_app, group, [bob], "cold", start=False)

    assert "Cold Games" in other.board.text
    await lobby.shows("closed")


async def test_a_slow_game_leaves_the_topic_free_for_another(chat_app, group, lobby, ann):
    await lobby.act(ann, TableAction.SET_PACE, 3600)
    await lobby.start(ann)

    await ChatTable.open(chat_app, group, [ann], "cold", start=False)

    assert (await lobby.stored()).table.status == "playing"


async def test_only_the_host_changes_options(lobby, ann, bob):
    assert await lobby.tap(bob, "Club") == "Only the host can do that. The host is Ann."
    await lobby.unfold(bob)
    for label in ("Custom", "Options", "Players", "Add computer"):
        assert await lobby.tap(bob, label) == "Only the host can do that. The host is Ann."

    await lobby.unfold(ann, "Options")
    await lobby.tap(ann, "5 min")
    await lobby.unfold(ann, "Custom")
    assert "1 follows 9" in await lobby.tap(ann, "Any higher bid")
    await lobby.tap(ann, "No Trickster")
    assert "proves nothing" in await lobby.tap(ann, "Quick hunts")
    await lobby.shows("Custom · Exactly one higher · With the Trickster · Joker on a joker · 5 min a turn")


async def test_whom_the_host_removes_cannot_sit_again(lobby, ann, bob):
    await lobby.unfold(ann, "Players")
    await lobby.tap(ann, "✖ 🔵 Bob")

    assert await lobby.tap(bob, "Join") == "The host has removed you from this table."


async def test_a_late_tap_on_remove_does_not_hit_whoever_has_that_colour_now(tg, lobby, people, ann, bob):
    await lobby.unfold(ann, "Players")
    stale = (await lobby.until(lambda board: "✖ 🔵 Bob" in board.labels)).snapshot()
    await lobby.tap(bob, "Leave")
    await lobby.tap(people[2], "Join")

    assert (await tg.tap(ann, stale, "Bob")).text == "That player is no longer here."


async def test_a_guest_may_start_only_when_the_host_dawdles(lobby, bob, clock):
    assert (await lobby.tap(bob, "Start")).startswith("The host starts the game")

    clock.advance(HOST_PATIENCE)
    assert await lobby.tap(bob, "Start") == "The game is on!"


async def test_with_too_few_people_start_offers_computers(chat_app, group, ann):
    table = await ChatTable.open(chat_app, group, [ann], "cold", start=False)
    assert "2 more players are needed" in table.board.text

    await table.tap(ann, "Start with computers")

    assert (await table.shows("Round 1 of 8")).text.count("🤖") == 2


async def test_a_player_can_change_colour(lobby, bob):
    await lobby.unfold(bob)
    assert await lobby.tap(bob, "Colour") == "🟢 Green"
    await lobby.shows("🟢 Bob")


async def test_the_groups_last_game_options_and_pace_are_remembered(chat_app, tg, group, ann, admin):
    first = await ChatTable.open(chat_app, group, [ann], "cold", start=False)
    await first.act(ann, TableAction.SET_OPTION, "sharing=1")
    await first.act(ann, TableAction.SET_PACE, 20)
    await first.start(ann)
    tg.say(admin, group, "/stop@firefrost_bot", reply_to=first.board)
    await first.shows("closed")

    tg.say(admin, group, PLAY)
    choice = await tg.until(lambda: group.find("What shall we play?"))
    assert "Cold Games" in choice.labels[0]
    await tg.tap(admin, choice, "Cold Games")
    await tg.until(lambda: "The whole row · 20 s a turn" in choice.text)


async def test_whoever_asked_about_the_next_game_is_pinged_once_for_the_next_lobby(
    chat_app, tg, group, lobby, people
):
    ann, bob, eve = people[:3]

    def pings():
        return [call for call in tg.calls("sendMessage") if f"id={eve.id}" in call.params["text"]]

    await lobby.act(eve, TableAction.NEXT_GAME)
    await lobby.start(ann)
    await lobby.play_out([ann, bob])
    assert pings() == []

    second = await ChatTable.open(chat_app, group, [ann], start=False)
    await tg.until(lambda: group.find("a new table is open"))
    tg.say(ann, group, "/stop@firefrost_bot")
    await second.shows("closed")
    await ChatTable.open(chat_app, group, [ann, bob])

    assert len(pings()) == 1


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("/PLAY@FireFrost_Bot   Cold  ", "Cold Games"),
        (f"{PLAY} Жар-хвостики", "Tails on Fire"),
        (f"{PLAY} холодні   ігри", "Cold Games"),
        (f"{PLAY} «ХОЛОДНЫЕ ИГРЫ»", "Cold Games"),
        (f"{PLAY} tails on fire", "Tails on Fire"),
    ],
)
async def test_a_command_works_as_people_type_it(chat_app, tg, group, ann, typed, name):
    tg.say(ann, group, typed)

    assert name in (await ChatTable.find(chat_app, group)).board.text


async def test_a_command_for_another_bot_is_ignored(tg, ann):
    chat = tg.private_chat(ann)
    tg.say(ann, chat, "/play@other_bot tails")
    tg.say(ann, chat, "/language")
    await tg.until(lambda: chat.find("Which language"))

    assert len(chat.bot_messages) == 1


async def test_a_flood_of_commands_leaves_the_board_its_budget(tg, group, game, people):
    before = len(tg.calls("sendMessage"))
    for _ in range(30):
        tg.say(people[2], group, "/help@firefrost_bot")
    await game.key(people[0], 1)
    await game.key(people[1], 2)
    await game.shows("Secretly pick")

    assert len(tg.calls("sendMessage")) - before < 10


@pytest.mark.parametrize("trick", ["leaves", "idles", "plays slowly"])
async def test_one_person_against_computers_cannot_block_the_topic(
    chat_app, tg, group, ann, bob, trick, clock
):
    trolls = await ChatTable.open(chat_app, group, [ann], start=False)
    if trick == "plays slowly":
        await trolls.act(ann, TableAction.SET_PACE, 43200)
    await trolls.start(ann)
    if trick == "leaves":
        await trolls.act(ann, TableAction.LEAVE)
    if trick == "idles":
        clock.advance(3 * MINUTE)

    assert (await tg.tap(ann, trolls.board, data="m:new:cold")).text.startswith("There is a table here")
    assert "60 s a turn" in (await ChatTable.open(chat_app, group, [bob], start=False)).board.text
