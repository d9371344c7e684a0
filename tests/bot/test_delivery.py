"""The board reaches the chat, whatever Telegram and the group's admins do."""

import asyncio

import pytest

from bot.buttons import TableAction, TableTap
from engine.table.commands import Start
from infra.config.limits import Throttle
from playground.limits import LONGEST_HOLD
from tests.support.app import TIME_SCALE
from tests.support.chat import BOARD, PLAY, STOP, ChatTable, boards, code_of


@pytest.mark.parametrize("status", [400, 500, 429])
async def test_a_bid_whose_edit_fails_is_stored_once_and_shown_later(tg, hunting, people, status):
    first, second = await hunting.in_seat_order(people[:2])
    moves = len((await hunting.stored()).table.match.moves)
    tg.fail_next("editMessageText", status, "something new")

    assert await hunting.key(first, 9) == "Your bid: 9."

    await hunting.shows(f"{second.name}: bid joker as 10, or pass")
    assert len((await hunting.stored()).table.match.moves) == moves + 1
    assert any(call.status == status for call in tg.calls("editMessageText"))


async def test_after_a_429_on_an_inline_board_taps_are_answered_and_the_next_edit_waits_and_is_newest(
    chat_app, tg, people
):
    chat = tg.add_group("Elsewhere", members=people, with_bot=False)
    tg.send_inline(people[0], chat, (await tg.inline_query(people[0], "tails"))[0], feedback=True)
    table = await ChatTable.find(chat_app, chat)
    tg.fail_next("editMessageText", 429, retry_after=5)
    await table.tap(people[0], "Club")
    await tg.until(lambda: tg.calls("editMessageText")[-1].status == 429)

    answers = await asyncio.gather(*(table.tap(user, "Join") for user in people[1:6]))

    await table.shows("6/6")
    refused, following = tg.calls("editMessageText")[-2:]
    assert answers == ["You have a seat."] * 5
    assert refused.status == 429
    assert following.time - refused.time >= 5


async def test_a_chat_that_hangs_holds_up_neither_its_game_nor_another_chat(
    chat_app, tg, group, game, people
):
    hang = tg.hang_next("editMessageText", chat=group)
    await game.act(people[0], TableAction.KEY, 1)
    await tg.until(lambda: tg.calls("editMessageText")[-1].status is None)

    await game.act(people[1], TableAction.KEY, 2)
    await ChatTable.open(chat_app, tg.add_group("Other", members=people), people[:2])

    assert (await game.stored()).table.view(None).phase == "pick"
    tg.release(hang)
    await game.shows("Secretly pick")


async def test_a_lobby_that_telegram_holds_for_as_long_as_it_may_is_posted_once(tg, group, ann):
    tg.hang_next("sendMessage", seconds=LONGEST_HOLD)

    tg.say(ann, group, f"{PLAY} tails")

    await tg.until(lambda: boards(group) and tg.calls("sendMessage")[1].ok, within=30)
    assert len(tg.calls("sendMessage")) == 2, "the greeting and one lobby"


async def test_in_slow_mode_the_board_is_edited_while_a_reply_and_a_repost_wait(tg, group, lobby, people):
    board = await lobby.shows("2/6")
    tg.set_slow_mode(group, 60)
    tg.say(people[2], group, BOARD)
    await tg.until(lambda: tg.calls("sendMessage")[-1].status == 429)
    tg.say(people[2], group, "/help@firefrost_bot", old_client=True)

    await lobby.tap(people[2], "Join")

    assert await lobby.shows("3/6") is board
    assert len([call for call in tg.calls() if call.error]) == 1


async def test_commands_about_the_table_are_answered_after_the_replies_of_a_minute_are_spent(
    chat_app, tg, group, ann, monkeypatch
):
    monkeypatch.setattr("bot.messages.replies.GROUP_REPLIES_A_MINUTE", 0)
    monkeypatch.setattr("bot.messages.replies.REPEAT_AFTER", 60_000 / TIME_SCALE)
    tg.say(ann, group, "/help@firefrost_bot", old_client=True)
    tg.say(ann, group, BOARD)
    await tg.until(lambda: group.find("No game is running"))
    tg.say(ann, group, PLAY)
    await tg.tap(ann, menu := await tg.until(lambda: group.find(button="Cold Games")), "Cold Games")
    table = await ChatTable.find(chat_app, group)
    tg.say(ann, group, PLAY)
    await table.until(lambda board: board is not menu)
    tg.say(ann, group, STOP)
    await tg.until(lambda: group.find("The table is closed"))

    tg.say(ann, group, PLAY)

    await tg.until(lambda: [m for m in group.bot_messages if "Cold Games" in m.text and not code_of(m)])
    assert not group.find("/board brings")


async def test_one_members_flood_does_not_silence_anothers_command(
    chat_app, tg, group, ann, bob, monkeypatch
):
    monkeypatch.setattr("infra.config.limits.COMMAND_BURST", 3)
    monkeypatch.setattr(chat_app.server.bot.context, "throttle", Throttle(time_scale=10_000))
    for _ in range(5):
        tg.say(bob, group, "/id@firefrost_bot")

    assert "Ann (host)" in (await ChatTable.open(chat_app, group, [ann], start=False)).board.text


async def test_two_processes_share_one_budget(app):
    tg, twin = app.tg, app.twin()
    people = [tg.add_user(f"Player {number}") for number in range(3)]
    forum = tg.add_group("Club", members=people, forum=True, topics=[7, 9])
    tables = [await ChatTable.open(app, forum, people, "cold", topic=topic) for topic in (7, 9)]
    await twin.start()
    try:
        # Commands come to one process by socket and to the other by webhook, so both draw boards.
        phones = [await app.connect(people[0], table.code) for table in tables]
        await asyncio.gather(
            *(p.play_out() for p in phones), *(table.play_out(people[1:]) for table in tables)
        )
    finally:
        await twin.stop()

    assert len(tg.calls("editMessageText")) > 25
    assert [call for call in tg.calls() if call.status == 429 or call.held] == []


async def test_a_deleted_board_comes_back_once_and_then_only_when_asked_for(tg, group, lobby, ann):
    def edits_that_failed():
        return [call for call in tg.calls("editMessageText") if call.error]

    await lobby.shows("2/6")
    add_computer = TableTap(code=lobby.code, action=TableAction.ADD_COMPUTER).pack()
    tg.delete(keys := lobby.board)
    await tg.tap(ann, keys, data=add_computer)
    tg.delete(await lobby.shows("3/6"))
    await tg.tap(ann, keys, data=add_computer)
    await tg.until(lambda: len(edits_that_failed()) == 2)
    await tg.tap(ann, keys, data=add_computer)
    tg.say(ann, group, "/help@firefrost_bot", old_client=True)
    await tg.until(lambda: group.find("/board brings"))
    assert lobby.board is None

    tg.say(ann, group, BOARD)

    await lobby.shows("5/6")


async def test_a_board_that_talk_has_buried_is_posted_again_silently_at_the_next_round(
    tg, group, hunting, people
):
    first, second = await hunting.in_seat_order(people[:2])
    old = hunting.board
    for _ in range(8):
        tg.say(people[3], group, "chatter")
    tg.say(people[3], group, "/help@firefrost_bot", old_client=True)
    await tg.until(lambda: group.find("/board brings"))
    await hunting.key(first, 9)
    assert await hunting.caught_up() is old

    await hunting.key(second, "pass")

    new = await hunting.shows("Round 2 of 9")
    await tg.until(lambda: old.deleted)
    assert new.silent


async def test_each_topic_keeps_its_own_board_reposts_and_mentions_through_a_restart(chat_app, tg, people):
    forum = tg.add_group("Club", members=people, forum=True, topics=[7, 9])
    seven = await ChatTable.open(chat_app, forum, people[:2], topic=7)
    nine = await ChatTable.open(chat_app, forum, people[2:4], topic=9)
    await chat_app.restart()

    for table, user, topic in ((seven, people[0], 7), (nine, people[2], 9)):
        old = table.board
        tg.say(user, forum, BOARD, topic=topic)
        await table.until(lambda board, old=old: board is not old)
        await tg.until(lambda user=user: [m for m in forum.history if user.id in m.mentions])

    for table, user, topic in ((seven, people[0], 7), (nine, people[2], 9)):
        assert {m.topic for m in forum.history if code_of(m) == table.code or user.id in m.mentions} == {
            topic
        }


@pytest.mark.parametrize("told", [True, False], ids=["by service message", "by a failed send"])
async def test_a_game_follows_its_group_into_a_supergroup(chat_app, tg, told):
    people = [tg.add_user(name, language="uk") for name in ("Ann", "Bob")]
    group = tg.add_group("Friends", members=people, supergroup=False)
    old = await ChatTable.open(chat_app, group, people, start=False)
    keys = old.board.snapshot()

    supergroup = tg.upgrade(group, update=told)
    if not told:
        await chat_app.services.tables.submit(old.code, (await old.stored()).aside.people[0], Start())

    new = await ChatTable.find(chat_app, supergroup)
    assert (new.code, "Жар-хвостики" in keys.text, "Жар-хвостики" in new.board.text) == (old.code, True, True)
    tg.say(people[1], supergroup, "/play@firefrost_bot cold")
    first = new.board
    await new.until(lambda board: board is not first)
    assert {code_of(board) for board in boards(supergroup)} == {old.code}


@pytest.mark.parametrize("silence", ["mute_bot", "remove_bot"])
async def test_the_game_goes_on_in_the_mini_app_while_the_bot_cannot_write(app, silence):
    tg = app.tg
    people = [tg.add_user(name) for name in ("Ann", "Bob")]
    group = tg.add_group("Friends", members=people)
    table = await ChatTable.open(app, group, people)
    phones = [await app.connect(user, table.code) for user in people]
    getattr(tg, silence)(group)
    tg.delete(table.board)

    for card, phone in enumerate(phones, start=1):
        await phone.move({"type": "guard", "card": card})
    await tg.until(lambda: any("rights" in (c.error or "") or c.status == 403 for c in tg.calls(chat=group)))
    assert phones[1].table["view"]["phase"] == "pick"

    tg.add_bot(group)
    await table.shows("Secretly pick")


async def test_a_rematch_from_the_mini_app_gets_a_lobby_in_the_group(app):
    tg = app.tg
    ann = tg.add_user("Ann")
    group = tg.add_group("Friends", members=[ann])
    table = await ChatTable.open(app, group, [ann], "cold")
    phone = await app.connect(ann, table.code)
    await phone.play_out()

    await phone.do("rematch")

    rematch = await ChatTable.find(app, group, other_than=[table.code])
    assert (rematch.code, "3/6" in rematch.board.text) == (phone.table["next"], True)


async def test_a_refused_mention_backs_off_and_a_muted_bot_still_edits_its_board(tg, group, lobby, ann):
    def refused():
        return [call for call in tg.calls("sendMessage") if call.error]

    board = lobby.board
    tg.fail_next("sendMessage", 400, "something new", times=4)
    tg.mute_bot(group)
    await lobby.start(ann)
    await tg.until(lambda: refused()[4:])
    assert refused()[4].time - refused()[3].time > 7 * TIME_SCALE

    tg.say(ann, group, BOARD)
    await tg.until(lambda: refused()[5:])
    await lobby.key(ann, 1)

    assert await lobby.shows("Ann ✅") is board
    assert len(refused()) == 6
