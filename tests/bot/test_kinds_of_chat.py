"""Comments, topics and upgrades, and an admin who changes them while a game runs."""

import pytest

from bot.buttons import TableAction
from tests.support.chat import BOARD, PLAY, STOP, ChatTable, all_handled, boards, code_of, is_over


@pytest.fixture
def forum(tg, people):
    return tg.add_group("Club", members=people[:-1], admins=people[-1:], topics=[7])


async def reposted(table, user, **where):
    old = table.board
    table.tg.say(user, table.chat, BOARD, **where)
    return await table.until(lambda board: board is not old and (old is None or old.deleted))


async def test_a_table_opened_in_a_comment_stays_among_that_posts_comments(chat_app, tg, group, ann, bob):
    post, other_post = tg.channel_posts(group, "News"), tg.channel_posts(group, "More news")
    tg.say(ann, group, PLAY, reply_to=post)
    await tg.tap(ann, await tg.until(lambda: group.find(button="Tails on Fire")), "Tails on Fire")
    table = await ChatTable.find(chat_app, group)
    tg.say(bob, group, f"{PLAY} cold", reply_to=tg.say(ann, group, "First!", reply_to=other_post))
    other = await ChatTable.find(chat_app, group, other_than=[table.code])
    await table.act(bob, TableAction.JOIN)
    await table.start(ann)

    await reposted(table, bob, reply_to=table.board)
    await tg.until(lambda: [m for m in group.history if m.mentions])

    assert {m.thread for m in group.history if code_of(m) == table.code or m.mentions} == {post.id}
    assert other.board.thread == other_post.id


async def test_a_chain_of_replies_in_an_ordinary_group_is_no_place_of_its_own(tg, group, lobby, ann, bob):
    tg.say(ann, group, STOP, reply_to=tg.say(bob, group, "Not now", reply_to=lobby.board))

    await lobby.shows("closed")


async def test_a_table_goes_on_when_topics_are_turned_off_and_on_again(chat_app, tg, forum, ann, bob, admin):
    table = await ChatTable.open(chat_app, forum, [ann], topic=7, start=False)

    tg.set_topics(forum, on=False)

    await table.unfold(ann, "Options")
    old = table.board
    tg.say(bob, forum, f"{PLAY} cold")
    new = await table.until(lambda board: board is not old and old.deleted)
    assert boards(forum) == [new]
    tg.set_topics(forum, on=True)
    tg.say(admin, forum, STOP, topic=7)
    await tg.tap(admin, await tg.until(lambda: forum.find(button="Stop it")), "Stop it")
    await table.shows("closed")


async def test_a_table_is_in_general_once_topics_are_turned_on(tg, group, lobby, ann):
    tg.set_topics(group, on=True)

    tg.say(ann, group, STOP, topic=7)
    await tg.until(lambda: group.find("No game is running", topic=7))
    await reposted(lobby, ann)
    tg.say(ann, group, STOP)
    await lobby.shows("closed")


@pytest.mark.parametrize("end_topic", ["close_topic", "delete_topic"])
async def test_board_in_general_fetches_a_table_whose_topic_has_ended(chat_app, tg, forum, ann, end_topic):
    table = await ChatTable.open(chat_app, forum, [ann], topic=7, start=False)
    getattr(tg, end_topic)(forum, 7)

    assert (await reposted(table, ann)).topic is None

    await tg.until(lambda: forum.find("The game is in another topic"))
    tg.say(ann, forum, STOP)
    await table.shows("closed")


async def test_stop_in_general_leaves_an_open_topics_table_where_it_is(chat_app, tg, forum, ann, admin):
    table = await ChatTable.open(chat_app, forum, [ann], topic=7, start=False)
    old = table.board

    tg.say(admin, forum, STOP)

    assert (await table.until(lambda board: board is not old)).topic == 7
    assert (await table.stored()).table.is_live


async def test_a_rematch_follows_an_upgrade_and_leaves_a_closed_topic_and_a_game_a_deleted_one(app):
    tg = app.tg
    ann = tg.add_user("Ann")
    group = tg.add_group("Friends", admins=[ann], supergroup=False)
    await app.services.groups.settings.change(group.id, admins_open=True)
    first = await ChatTable.open(app, group, [ann], "cold")
    await (await app.connect(ann, first.code)).play_out()
    await first.until(is_over)

    forum = tg.upgrade(group)
    tg.set_topics(forum, on=True)
    await all_handled(app)
    assert await first.tap(ann, "Rematch") == "You have a seat."
    await ChatTable.find(app, forum, other_than=[first.code])
    tg.say(ann, forum, STOP)

    second = await ChatTable.open(app, forum, [ann], "cold", topic=70)
    await (await app.connect(ann, second.code)).play_out()
    tg.close_topic(forum, 70)
    known = [code_of(board) for board in boards(forum)]
    await second.tap(ann, "Rematch")
    assert (await ChatTable.find(app, forum, other_than=known)).board.topic is None

    third = await ChatTable.open(app, forum, [ann], topic=90)
    keys = third.board
    tg.delete_topic(forum, 90)
    await tg.tap(ann, keys, "5")
    assert await third.until(lambda board: board.topic is None)


async def test_an_old_button_of_an_upgraded_group_opens_its_table_in_the_supergroup(chat_app, tg, ann):
    group = tg.add_group("Friends", members=[ann], supergroup=False)
    tg.say(ann, group, PLAY)
    menu = await tg.until(lambda: group.find(button="Cold Games"))
    supergroup = tg.upgrade(group)
    await all_handled(chat_app)

    await tg.tap(ann, menu, "Cold Games")

    assert "Ann (host)" in (await ChatTable.find(chat_app, supergroup)).board.text


async def test_in_private_replies_and_boards_keep_to_the_topic_until_it_is_deleted(chat_app, tg, ann):
    chat = tg.private_chat(ann)
    tg.say(ann, chat, "/play", topic=7)
    await tg.tap(
        ann, await tg.until(lambda: chat.find(button="play now", topic=7)), "Tails on Fire: play now"
    )
    table = await ChatTable.find(chat_app, chat, topic=7)
    keys = await reposted(table, ann, topic=9)
    assert keys.topic == 9

    tg.delete_topic(chat, 9)
    await tg.tap(ann, keys, "5")

    assert await table.until(lambda board: board.topic is None)
    assert (await chat_app.services.profiles.get(ann.id)).may_write
