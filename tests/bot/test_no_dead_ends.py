"""In a chat, everybody is told what happened to them, in one way, and has a way on."""

import asyncio

import pytest
from msgspec.structs import replace

from bot.buttons import TableAction
from engine.table.clock import WEEK
from engine.table.commands import Leave
from features.tables.boards import watch_in_private
from infra.accounts.people import Person
from tests.bot.test_boards import games, group_board, plain
from tests.support.chat import PLAY, ChatTable, is_over
from tests.support.games import do, play_to_the_end, settled


async def finished(table):
    await play_to_the_end(table.app.services, await table.stored())
    return await table.until(is_over)


@pytest.mark.parametrize(("game_id", "last"), [("tails", "Round 9: "), ("cold", "Round ")])
def test_the_result_tells_the_last_round(game_id, last):
    assert f"\n{last}" in plain(group_board(list(games(game_id, {}, "ABCD"))[-1][1]))


async def test_the_board_the_app_and_the_profile_give_a_leaver_one_result(chat_app, game, ann, bob):
    await do(chat_app.services, game.code, Person(ann.id, "Ann"), Leave())
    await game.play_out([bob])

    shown = (await chat_app.connect(ann, game.code)).table
    [recent] = (await settled(chat_app.services, ann.id)).recent
    assert game.board.text.splitlines()[1] == "🏆 Bob wins!"
    assert "Ann" in (row := game.board.text.splitlines()[4]) and row.endswith("🚪 left")
    assert shown["placings"][shown["you"]] == {
        "place": 2,
        "score": recent.placing.score,
        "won": False,
        "left": True,
    }
    assert (recent.placing.place, recent.rating_change) == (2, None)
    assert (await settled(chat_app.services, bob.id)).rating is None


async def test_a_computer_has_one_name_in_a_chat_whatever_each_player_speaks(chat_app, tg, group, ann):
    olia = tg.add_user("Оля", language="uk")
    tg.join(olia, group)
    table = await ChatTable.open(chat_app, group, [ann, olia], "cold")
    seat = [player.computer for player in (await table.stored()).table.players].index(True)

    assert "Jingle" in table.board.text
    assert "Ваша ціль — Jingle" in await table.key(olia, f"blank{seat}")
    assert (await chat_app.connect(olia, table.code)).table["players"][seat]["name"] == "Jingle"


async def test_a_rematch_keeps_colours_and_seats_and_a_watcher_follows_to_what_is_left(
    chat_app, group, people
):
    players, watcher = people[:6], people[6]
    table = await ChatTable.open(chat_app, group, players)
    await finished(table)

    await table.tap(players[3], "🔁 Rematch")
    rematch = await ChatTable.find(chat_app, group, other_than=[table.code])
    assert (await rematch.tap(watcher, "Join")).startswith("For a minute, the free seats are kept")
    assert await rematch.tap(players[1], "Join") == "You have a seat."

    assert "🟡 Dan (host)\n🔵 Bob" in (await rematch.shows("2/6")).text
    assert (await chat_app.connect(watcher, table.code)).table["rematch_code"] == rematch.code


async def test_a_rematch_that_has_started_is_offered_to_watch(chat_app, tg, ann, bob):
    chat = tg.private_chat(ann)
    table = await ChatTable.open(chat_app, chat, [ann], start=False)
    bobs = await chat_app.connect(bob, table.code)
    await bobs.do("join")
    await table.start(ann)
    await finished(table)
    await bobs.do("rematch")
    await (await chat_app.connect(bob, bobs.table["next"])).do("start", fill_to=2)

    await table.tap(ann, "🔁 Rematch")

    assert (await tg.until(lambda: chat.find("already started"))).labels == ["👀 Watch", "Start a new table"]


async def test_a_watcher_with_a_private_board_follows_to_the_rematch(chat_app, tg, game, ann, people):
    eve, chat = people[2], tg.private_chat(people[2])
    await finished(game)
    tg.say(eve, chat, f"/start {game.code}")
    await tg.tap(eve, await tg.until(lambda: chat.find("This game is over")), "See the result")
    await game.tap(ann, "🔁 Rematch")

    assert await ChatTable(chat_app, chat, game.code).tap(eve, "🔁 Rematch") == "You have a seat."

    await (await ChatTable.find(chat_app, chat, other_than=[game.code])).shows("🟢 Eve")


async def test_the_score_of_a_run_adds_up_after_somebody_deletes_their_data(chat_app, game, ann, bob):
    await play_to_the_end(chat_app.services, await game.stored(), Person(ann.id, "Ann"))
    bobs = await chat_app.connect(bob, game.code)
    await bobs.do("rematch")
    await game.act(ann, TableAction.REMATCH)

    await chat_app.request(ann, "DELETE", "/api/me")

    series = (await chat_app.connect(bob, bobs.table["next"])).table["series"]
    assert series == {"games": 1, "wins": [0], "computer_wins": 0, "other_wins": 1}


async def test_a_guest_who_closed_the_app_is_called_at_the_start_and_told_of_a_removal(chat_app, tg, people):
    ann, bob, eve = people[:3]
    for user in (bob, eve):
        tg.say(user, tg.private_chat(user), "/start")
        await tg.until(lambda user=user: tg.private_chat(user).find("Welcome"))
    anns, bobs, eves = await chat_app.seat([ann, bob, eve], start=False)
    await bobs.close()
    await eves.close()

    await anns.do("remove", look=2)
    await anns.do("start")

    assert (await tg.until(lambda: tg.private_chat(bob).find("has begun"))).labels == ["Go to the table"]
    assert (await tg.until(lambda: tg.private_chat(eve).find("removed you"))).labels == ["Start a new table"]
    assert (await chat_app.connect(eve, anns.code)).table["removed"]


async def test_the_chat_is_told_of_a_return_and_a_vote_is_taken_back_by_its_button(tg, group, game, ann, bob):
    assert (await game.behind_more(ann, "Leave the game")).startswith("A computer plays for you")
    await game.tap(ann, "My cards")
    await game.shows("Back at the table: Ann")

    tg.say(bob, group, "/stop@firefrost_bot")
    assert await game.tap(bob, "🛑") == "You no longer vote to stop."

    await game.until(lambda board: "🛑" not in board.text)


async def test_leaving_a_game_against_computers_says_that_it_pauses(chat_app, group, ann):
    table = await ChatTable.open(chat_app, group, [ann], "cold")
    assert (await table.behind_more(ann, "Take for me")).startswith("I will take")
    assert (await table.tap(ann, "My cards")).endswith("⏩ Take for me: on.")

    assert (await table.behind_more(ann, "Leave the game")).startswith("The game is paused")


async def test_stop_in_private_means_a_private_table_and_asks_before_it_touches_a_groups(
    chat_app, tg, lobby, ann
):
    chat = tg.private_chat(ann)
    own = await ChatTable.open(chat_app, chat, [ann], start=False)
    tg.say(ann, chat, "/stop")
    await own.shows("closed")

    tg.say(ann, chat, "/stop")
    question = await tg.until(lambda: chat.find("is in another chat"))
    assert (await lobby.stored()).table.status == "lobby"

    await tg.tap(ann, question, "Stop it")
    await lobby.shows("closed")


async def test_the_code_of_a_table_that_has_expired_is_not_used_again(chat_app, tg, group, lobby, ann):
    store = chat_app.services.store
    await store.redis.delete(*(store.keys.of_table(kind, lobby.code) for kind in ("head", "log", "boards")))
    await store.redis.pexpire(store.keys.named("group", group.id, "topic", 0), WEEK - 2 * 86_400_000)

    tg.say(ann, group, f"{PLAY} cold")

    assert "Cold Games" in (await ChatTable.find(chat_app, group, other_than=[lobby.code])).board.text


async def test_watchers_boards_have_a_limit_and_a_player_always_gets_one(tg, game, people, monkeypatch):
    monkeypatch.setattr("infra.config.limits.WATCHERS_AT_A_TABLE", 2)
    answers = []
    for user in (people[2], people[3], people[0]):
        chat = tg.private_chat(user)
        tg.say(user, chat, "/help")
        message = await tg.until(lambda chat=chat: chat.find("/play"))
        answers.append((await tg.tap(user, message, data=f"t:{game.code}:watch::0")).text[:16])

    assert answers == ["The table is bel", "Too many windows", "The table is bel"]


async def test_the_limit_on_watchers_boards_holds_when_many_ask_at_once(chat_app, tg, game, monkeypatch):
    monkeypatch.setattr("infra.config.limits.WATCHERS_AT_A_TABLE", 4)
    crowd = [Person(tg.add_user("Wes").id, "Wes") for _ in range(10)]

    refusals = await asyncio.gather(*(watch_in_private(chat_app.services, each, game.code) for each in crowd))

    assert refusals.count(None) == 3


async def test_a_new_name_and_language_reach_the_board_the_league_and_what_we_send_first(
    chat_app, tg, group, game, ann, bob
):
    await finished(game)
    await settled(chat_app.services, ann.id)
    tg.say(ann, tg.private_chat(ann), "/help")
    await game.tap(ann, "🔁 Rematch")
    rematch = await ChatTable.find(chat_app, group, other_than=[game.code])
    await tg.until(lambda: tg.private_chat(ann).find("/play"))

    ann = replace(ann, name="Anna")
    await rematch.act(ann, TableAction.ADD_COMPUTER)
    await rematch.shows("Anna (host)")
    ann = replace(ann, name="Ганна", language="uk")
    tg.say(ann, group, "/top@firefrost_bot")
    await rematch.shows("Ганна (host)")
    await rematch.act(ann, TableAction.RULES)

    assert "Ганна" in (await tg.until(lambda: group.find("Season of"))).text
    assert (await chat_app.services.profiles.get(ann.id)).telegram_language == "uk"
