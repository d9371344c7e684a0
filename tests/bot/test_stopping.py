"""Who may stop or pause a game, and who may change a group's settings."""

from bot.buttons import TableAction
from tests.support.chat import PLAY, STOP, ChatTable


async def test_a_bystander_cannot_stop_a_game_and_an_unseated_admin_is_asked_first(
    chat_app, tg, group, game, people, admin
):
    tg.say(people[2], group, STOP)
    await tg.until(lambda: group.find("A running game takes an admin"))
    assert (await game.stored()).table.status == "playing"

    tg.say(admin, group, STOP)

    question = await tg.until(lambda: group.find("You are not playing at this table"))
    assert "Tails on Fire · Ann’s table" in question.text
    assert (await game.stored()).table.status == "playing"
    await tg.tap(admin, question, "Stop it")
    await game.shows("closed")
    assert (await ChatTable.open(chat_app, group, [people[2]], start=False)).code != game.code


async def test_an_admins_second_stop_leaves_the_other_table_alone(chat_app, tg, group, game, admin):
    own = await ChatTable.open(chat_app, group, [admin], "cold")

    for _ in range(2):
        tg.say(admin, group, STOP)

    await own.shows("closed")
    await tg.until(lambda: group.find("You are not playing at this table"))
    assert "Cold Games · Zoe’s table" in group.find("The table is closed").text
    assert (await game.stored()).table.status == "playing"


async def test_a_forwarded_command_is_a_quotation(tg, group, game, people, admin):
    old_stop = tg.say(admin, tg.add_group("Elsewhere", members=people, with_bot=False), STOP)

    for user, chat in (admin, group), (people[0], private := tg.private_chat(people[0])):
        tg.forward(user, old_stop, chat)
    tg.say(admin, group, "/id@firefrost_bot")

    await tg.until(lambda: group.find(str(group.id)) and private.find("/board brings"))
    table = (await game.stored()).table
    assert (table.status, len(table.stop_votes)) == ("playing", 0)


async def test_in_mid_game_stopping_takes_most_of_the_players(chat_app, tg, group, people):
    table = await ChatTable.open(chat_app, group, people[:3])
    for _ in range(2):
        tg.say(people[0], group, STOP)
    await table.shows("Votes to stop: 1 of 2")

    tg.say(people[1], group, STOP)

    await table.shows("closed")


async def test_an_old_boards_button_says_that_its_game_is_over_and_leaves_the_new_one_alone(
    chat_app, tg, group, hunting, ann, bob, admin
):
    old = hunting.board.snapshot()
    tg.say(admin, group, STOP, reply_to=hunting.board)
    await hunting.shows("closed")
    new = await ChatTable.open(chat_app, group, [ann, bob])
    version = (await new.stored()).table.version

    assert (await tg.tap(ann, old, "Pass")).text == "That game is over."
    assert (await new.stored()).table.version == version


async def test_an_anonymous_admin_opens_and_stops_a_table_and_a_channel_cannot_stop_it(
    chat_app, tg, group, admin, bob
):
    tg.say(admin, group, f"{PLAY} tails", as_anonymous_admin=True)
    table = await ChatTable.find(chat_app, group)
    assert "Nobody has joined yet" in table.board.text
    await table.tap(admin, "Join")
    assert [person.id for person in (await table.stored()).aside.people] == [admin.id]

    tg.say(bob, group, STOP, as_channel=True)
    await tg.until(lambda: group.find("A lobby is closed by its host"))
    tg.fail_next("getChatMember", 400, "user not found", times=9)
    tg.fail_next("getChatAdministrators", 400, "chat not found", times=9)
    tg.say(admin, group, STOP, as_anonymous_admin=True, reply_to=table.board)

    await table.shows("closed")


async def test_with_several_tables_stop_must_reply_to_a_board(chat_app, tg, group, lobby, ann, admin):
    await lobby.act(ann, TableAction.SET_PACE, 3600)
    await lobby.start(ann)
    other = await ChatTable.open(chat_app, group, [ann], "cold", start=False)
    await other.act(ann, TableAction.SET_PACE, 3600)
    await other.start(ann)
    tg.say(admin, group, STOP)
    await tg.until(lambda: group.find("There are several tables"))

    tg.say(admin, group, STOP, reply_to=lobby.board)

    await lobby.shows("closed")
    assert (await other.stored()).table.status == "playing"


async def test_only_the_host_pauses(game, ann, bob):
    keys = game.board.snapshot()
    assert (await game.act(bob, TableAction.PAUSE)).startswith("Only the host")

    await game.behind_more(ann, "Pause")
    await game.shows("The game is paused")

    assert (await game.tg.tap(bob, keys, "5")).text == "The game is paused."
    await game.tap(ann, "Continue")
    await game.shows("Secretly choose")
    assert await game.key(bob, 5) == "Your guard is 5."


async def test_admins_set_the_groups_language_and_answers_keep_to_the_persons(
    chat_app, tg, group, bob, admin
):
    tg.say(bob, group, "/settings@firefrost_bot")
    await tg.until(lambda: group.find("Only admins change"))
    tg.say(admin, group, "/settings@firefrost_bot")
    settings = await tg.until(lambda: group.find(button="Українська"))
    assert (await tg.tap(bob, settings, "Русский")).text.startswith("Only admins")

    await tg.tap(admin, settings, "Українська")

    await tg.until(lambda: "✓ Українська" in settings.labels)
    table = await ChatTable.open(chat_app, group, [admin], start=False)
    assert "Жар-хвостики" in table.board.text
    assert await table.act(bob, TableAction.JOIN) == "You have a seat."


async def test_admins_can_keep_opening_tables_to_themselves(chat_app, tg, group, bob, admin):
    tg.say(admin, group, "/settings@firefrost_bot")
    await tg.tap(admin, await tg.until(lambda: group.find(button="Admins open tables")), "Admins open tables")
    refusal = "In this group only admins may open a table."

    tg.say(bob, group, f"{PLAY} cold")

    message = await tg.until(lambda: group.find(refusal))
    assert (await tg.tap(bob, message, data="m:game:cold")).text == refusal
    assert "Zoe (host)" in (await ChatTable.open(chat_app, group, [admin], start=False)).board.text


async def test_a_persons_language_follows_telegram_until_they_choose(tg):
    olya = tg.add_user("Оля", language="uk")
    chat = tg.private_chat(olya)
    tg.say(olya, chat, "/language")
    menu = await tg.until(lambda: chat.find(button="✓ Українська"))

    await tg.tap(olya, menu, "English")
    tg.say(olya, chat, "/rules cold")

    rules = await tg.until(lambda: chat.find("Cold Games"))
    assert "† marks a ruling of ours" in rules.text
    await tg.tap(olya, rules, "Tails on Fire")
    await tg.until(lambda: "Trickster" in rules.text)


async def test_the_command_menu_is_written_in_each_language_and_only_when_it_differs(chat_app, tg):
    def writes():
        return [call for call in tg.calls() if call.method.startswith(("setMyC", "setMyD", "setMyS"))]

    await tg.until(lambda: len([call for call in writes() if call.ok]) == 12)
    assert {call.params.get("language_code") for call in writes()} == {"uk", "ru", None}

    await chat_app.restart()

    await tg.until(lambda: len([call for call in tg.calls("getMyShortDescription") if call.ok]) == 6)
    assert len(writes()) == 12


async def test_stop_in_a_private_chat_ends_a_game_against_computers(chat_app, tg, ann):
    table = await ChatTable.open(chat_app, tg.private_chat(ann), [ann])

    tg.say(ann, table.chat, "/stop")

    await table.shows("closed")
