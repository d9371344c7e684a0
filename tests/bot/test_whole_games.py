"""Each game from start to finish by chat buttons alone, in every kind of place."""

import asyncio

import pytest

from bot.buttons import TableAction
from engine.records import replay
from tests.support.chat import PLAY, ChatTable, boards, code_of

pytestmark = pytest.mark.parametrize("game_id", ["tails", "cold"])


async def assert_board_shows_the_result(table, user):
    record = await table.app.record(user, table.code)
    standing = replay(record).standing()
    rows = table.board.text.splitlines()

    assert standing.over
    for seat, name in enumerate(record["names"]):
        assert any(f"{name} · {standing.scores[seat]}" in row for row in rows[2:]), rows
        assert (name in rows[1]) == (seat in standing.winners and "Nobody scored" not in rows[1]), rows


async def test_in_a_group_one_message_goes_from_the_choice_of_game_to_the_last_move(
    chat_app, tg, group, people, game_id
):
    ann, bob = people[:2]
    # On a slow machine, mentions would bury the board.
    await chat_app.services.groups.settings.change(group.id, mentions=False)
    tg.say(ann, group, PLAY)
    message = await tg.until(lambda: group.find("What shall we play?"))
    await tg.tap(ann, message, data=f"m:game:{game_id}")
    table = await ChatTable.find(chat_app, group)
    await table.tap(bob, "Join")
    await table.act(ann, TableAction.ADD_COMPUTER)
    await table.shows("3/6")
    await table.tap(ann, "Start")

    await table.play_out([ann, bob], by_panel=[ann])

    await tg.until(lambda: message.deleted)
    assert boards(group) == [table.board]
    assert len([m for m in group.history if code_of(m)]) == 2, "the board and the result"
    assert len(tg.calls("editEphemeralMessageText")) > 5
    await assert_board_shows_the_result(table, ann)


async def test_in_a_forum_topic_where_every_ephemeral_message_is_lost(chat_app, tg, people, game_id):
    tg.loses_ephemeral = True
    forum = tg.add_group("Club", members=people, forum=True, topics=[7])
    table = await ChatTable.open(chat_app, forum, people[:3], game_id, topic=7)

    await table.play_out(people[:3])

    assert table.board.topic == 7
    await assert_board_shows_the_result(table, people[0])


async def test_on_an_inline_message_where_the_bot_is_no_member(chat_app, tg, people, game_id):
    ann, bob, eve = people[:3]
    chat = tg.add_group("Elsewhere", members=people, with_bot=False)
    [result] = await tg.inline_query(ann, game_id)
    message = tg.send_inline(ann, chat, result, feedback=False)
    for user in (ann, bob, eve):
        await tg.tap(user, message, "Join")
    table = await ChatTable.find(chat_app, chat)
    await table.start(ann)

    await table.play_out([ann, bob, eve])

    assert table.board is message
    await assert_board_shows_the_result(table, ann)


async def test_in_private_chats_joined_by_a_link(chat_app, tg, people, game_id):
    ann, bob = people[:2]
    anns = await ChatTable.open(chat_app, tg.private_chat(ann), [ann], game_id, start=False)
    tg.open_link(bob, (await anns.unfold(ann)).button("Copy link").copy_text["text"])
    bobs = await ChatTable.find(chat_app, tg.private_chat(bob))
    await anns.start(ann)

    await asyncio.gather(anns.play_out([ann]), bobs.play_out([bob]))

    await assert_board_shows_the_result(anns, ann)
    await assert_board_shows_the_result(bobs, bob)


async def test_chat_and_mini_app_players_share_a_table(app, game_id):
    ann, bob = app.tg.add_user("Ann"), app.tg.add_user("Bob")
    group = app.tg.add_group("Friends", members=[ann, bob])
    table = await ChatTable.open(app, group, [ann], game_id, start=False)
    phone = await app.connect(bob, app.tg.open_link(bob, table.board.button("Open table").url).start_param)
    await phone.do("join")
    await table.start(ann)

    await asyncio.gather(table.play_out([ann]), phone.play_out())

    await assert_board_shows_the_result(table, ann)


async def test_six_fast_players_cause_no_429_and_no_other_error(chat_app, tg, group, people, game_id):
    table = await ChatTable.open(chat_app, group, people[:6], game_id)

    await table.play_out(people[:6])
    await table.act(people[0], TableAction.REMATCH)
    await ChatTable.find(chat_app, group, other_than=[table.code])

    assert len(tg.calls("editMessageText")) > 10
    assert [call for call in tg.calls() if call.error or call.held] == []
