import pytest
from aiogram.exceptions import TelegramBadRequest, TelegramForbiddenError, TelegramMigrateToChat

from tests.playground.helpers import button, keyboard, last_update, texts_heard


async def test_a_new_group_tells_the_bot_twice(tg, bot, group):
    status, service = await bot.get_updates()

    assert status.my_chat_member.new_chat_member.status == "member"
    assert service.message.new_chat_members[0].id == tg.bot.id


async def test_privacy_mode_lets_through_addressed_commands_and_replies(tg, bot, ann, group):
    for text in ("talk", "/play", "/play@another_bot", "so /play@firefrost_bot", "/Play@FireFrost_bot cold"):
        tg.say(ann, group, text)
    await bot.send_message(group.id, "Board")
    tg.say(ann, group, "a reply", reply_to=group.find("Board"))

    assert await texts_heard(bot) == ["/Play@FireFrost_bot cold", "a reply"]


async def test_a_bare_command_goes_to_the_last_bot_that_wrote(tg, bot, ann, group):
    await bot.send_message(group.id, "Hello")
    tg.say(ann, group, "/play")
    tg.other_bot_says(group, "Me too")
    tg.say(ann, group, "/stop")

    assert await texts_heard(bot) == ["/play"]


async def test_as_an_admin_the_bot_hears_everything(tg, bot, ann, group):
    tg.add_bot(group, admin=True)
    tg.say(ann, group, "talk")

    assert await texts_heard(bot) == ["talk"]


async def test_an_anonymous_admin_writes_as_the_group_and_is_not_listed(tg, bot, ann, group):
    assert [admin.user.id for admin in await bot.get_chat_administrators(group.id)] == [ann.id]
    tg.say(ann, group, "/stop@firefrost_bot", as_anonymous_admin=True)
    message = (await last_update(bot)).message

    assert (message.from_user.username, message.sender_chat.id) == ("GroupAnonymousBot", group.id)
    assert await bot.get_chat_administrators(group.id) == []


async def test_a_channel_writes_under_a_fake_sender(tg, bot, bob, group):
    tg.say(bob, group, "/stop@firefrost_bot", as_channel=True)
    message = (await last_update(bot)).message

    assert (message.from_user.username, message.sender_chat.type) == ("Channel_Bot", "channel")


async def test_a_member_may_leave_with_or_without_an_update(tg, bot, ann, bob, group):
    tg.leave(ann, group)
    tg.leave(bob, group, update=False)

    assert (await last_update(bot)).message.left_chat_member.id == ann.id
    assert (await bot.get_chat_member(group.id, bob.id)).status == "left"


async def test_a_topic_message_carries_its_thread_and_replies_to_the_topics_opening(tg, bot, ann):
    forum = tg.add_group("Forum", members=[ann], forum=True)
    tg.say(ann, forum, "/play@firefrost_bot", topic=7)
    message = (await last_update(bot)).message
    await message.answer("Lobby")

    assert (message.message_thread_id, message.is_topic_message) == (7, True)
    assert message.reply_to_message.forum_topic_created.name == "Topic 7"
    assert forum.find("Lobby").topic == 7
    assert (await bot.get_chat(forum.id)).is_forum


@pytest.mark.parametrize("thread", [1, 8])
async def test_general_and_unknown_topics_are_not_found(tg, bot, ann, thread):
    forum = tg.add_group("Forum", members=[ann], topics=[7])

    with pytest.raises(TelegramBadRequest, match="message thread not found"):
        await bot.send_message(forum.id, "Hi", message_thread_id=thread)


async def test_a_reply_outside_a_forum_has_a_thread_id_that_a_send_ignores(tg, bot, ann, group):
    tg.say(ann, group, "/play@firefrost_bot", reply_to=tg.say(ann, group, "talk"))
    message = (await last_update(bot)).message

    assert message.is_topic_message is None
    sent = await bot.send_message(group.id, "Hi", message_thread_id=message.message_thread_id)
    assert sent.message_thread_id is None


async def test_only_a_reply_stays_among_the_comments_under_a_post(tg, bot, ann, group):
    post = tg.channel_posts(group, "News")
    tg.say(ann, group, "/play@firefrost_bot", reply_to=post)
    comment = (await last_update(bot)).message
    await bot.send_message(group.id, "Astray", message_thread_id=post.id)
    reply = await comment.reply("Lobby")

    assert (comment.message_thread_id, comment.is_topic_message) == (post.id, None)
    assert comment.reply_to_message.is_automatic_forward
    assert reply.message_thread_id == post.id
    assert [message.text for message in group.comments(post)] == ["/play@firefrost_bot", "Lobby"]


async def test_topics_can_be_turned_off_and_come_back(tg, bot, ann):
    forum = tg.add_group("Forum", members=[ann], topics=[7])
    before = await bot.send_message(forum.id, "Before", message_thread_id=7)
    tg.set_topics(forum, on=False)
    assert not (await before.edit_text("Off")).is_topic_message
    assert not (await bot.send_message(forum.id, "Hi", message_thread_id=7)).message_thread_id

    tg.set_topics(forum, on=True)
    assert (await before.edit_text("On")).is_topic_message


async def test_a_private_chat_can_have_topics(tg, bot, ann, private):
    tg.say(ann, private, "/play", topic=7)
    await (await last_update(bot)).message.answer("Menu")

    assert private.find("Menu").topic == 7


async def test_a_forward_names_its_first_author_and_loses_its_keys(tg, bot, ann, bob, group, private):
    tg.forward(ann, tg.forward(ann, tg.say(bob, group, "/stop@firefrost_bot"), private), group)
    forwarded = (await last_update(bot)).message
    await bot.send_message(group.id, "Board", reply_markup=keyboard([button(callback_data="go")]))

    assert (forwarded.from_user.id, forwarded.forward_origin.sender_user.id) == (ann.id, bob.id)
    assert tg.forward(ann, group.find("Board"), private).labels == []


async def test_a_new_name_and_language_come_with_the_next_update(tg, bot, ann, private):
    tg.say(tg.change_user(ann, name="Anna", language="ru"), private, "Hi")
    message = (await last_update(bot)).message

    assert (message.from_user.first_name, message.from_user.language_code) == ("Anna", "ru")
    assert message.chat.first_name == "Anna"


async def test_a_closed_topic_takes_no_messages(tg, bot, ann):
    forum = tg.add_group("Forum", members=[ann], topics=[7])
    tg.close_topic(forum, 7)

    with pytest.raises(TelegramBadRequest, match="TOPIC_CLOSED"):
        await bot.send_message(forum.id, "Hi", message_thread_id=7)


async def test_a_muted_bot_cannot_write(tg, bot, group):
    tg.mute_bot(group)

    assert (await last_update(bot)).my_chat_member.new_chat_member.can_send_messages is False
    with pytest.raises(TelegramBadRequest, match="not enough rights to send text messages to the chat"):
        await bot.send_message(group.id, "Hi")


@pytest.mark.parametrize("kind", ["group", "supergroup"])
async def test_a_removed_bot_is_told_so(tg, bot, ann, kind):
    chat = tg.add_group("Friends", members=[ann], supergroup=kind == "supergroup")
    tg.remove_bot(chat)

    assert (await last_update(bot)).my_chat_member.new_chat_member.status == "kicked"
    with pytest.raises(TelegramForbiddenError, match=f"Forbidden: bot was kicked from the {kind} chat"):
        await bot.send_message(chat.id, "Hi")


async def test_a_bot_that_left_is_no_member(bot, group):
    await bot.leave_chat(group.id)

    with pytest.raises(TelegramForbiddenError, match="bot is not a member of the supergroup chat"):
        await bot.send_message(group.id, "Hi")


async def test_a_chat_that_never_had_the_bot_is_not_found(tg, bot, ann):
    with pytest.raises(TelegramBadRequest, match="chat not found"):
        await bot.send_message(tg.add_group("Others", members=[ann], with_bot=False).id, "Hi")


async def test_an_upgraded_group_points_to_its_supergroup_but_still_takes_edits(tg, bot, ann):
    basic = tg.add_group("Friends", members=[ann], supergroup=False)
    board = await bot.send_message(basic.id, "Board")
    supergroup = tg.upgrade(basic)
    moved_to, moved_from = [update.message for update in await bot.get_updates()][-2:]

    assert (moved_to.migrate_to_chat_id, moved_from.migrate_from_chat_id) == (supergroup.id, basic.id)
    assert (await board.edit_text("Unseen")).text == "Unseen"
    with pytest.raises(TelegramMigrateToChat) as refusal:
        await bot.send_message(basic.id, "Hi")
    assert refusal.value.migrate_to_chat_id == supergroup.id


@pytest.mark.parametrize(("added", "at"), [("before", -3), ("after", -1)])
async def test_an_upgrade_also_says_that_the_bot_was_added(tg, bot, ann, added, at):
    supergroup = tg.upgrade(tg.add_group("Friends", members=[ann], supergroup=False), added=added)

    news = (await bot.get_updates())[at].my_chat_member

    assert news.chat.id == supergroup.id
    assert (news.old_chat_member.status, news.new_chat_member.status) == ("left", "member")


async def test_hidden_members_are_told_only_to_an_admin(tg, bot, group, ann, bob):
    tg.hide_members(group)

    assert (await bot.get_chat_member(group.id, ann.id)).status == "creator"
    with pytest.raises(TelegramBadRequest, match="CHAT_ADMIN_REQUIRED"):
        await bot.get_chat_member(group.id, bob.id)
    tg.add_bot(group, admin=True)
    assert (await bot.get_chat_member(group.id, bob.id)).status == "member"


def test_a_link_to_the_mini_app_tells_the_chats_kind_and_instance(tg, group, ann):
    launch = tg.open_link(ann, "https://t.me/firefrost_bot?startapp=a", group=group)
    tg.press(ann, tg.say(ann, group, "Hi"), data="x")

    instance = tg.updates[-1]["callback_query"]["chat_instance"]
    assert f"chat_type=supergroup&chat_instance={instance}&" in launch.init_data


async def test_a_deleted_group_and_a_deleted_account_are_forbidden(tg, bot, group, private):
    tg.delete_chat(group)
    tg.delete_chat(private)

    with pytest.raises(TelegramForbiddenError, match="the group chat was deleted"):
        await bot.send_message(group.id, "Hi")
    with pytest.raises(TelegramForbiddenError, match="user is deactivated"):
        await bot.send_message(private.id, "Hi")


async def test_the_bot_writes_to_a_person_only_once_they_allow_it(tg, bot, bob):
    with pytest.raises(TelegramForbiddenError, match="bot can't initiate conversation with a user"):
        await bot.send_message(bob.id, "Hi")

    tg.allow_writing(bob)
    assert (await last_update(bot)).message.write_access_allowed.from_request
    assert (await bot.send_message(bob.id, "Hi")).chat.first_name == "Bob"


async def test_a_blocked_bot_is_told_so(tg, bot, ann, private):
    tg.block_bot(ann)

    assert (await last_update(bot)).my_chat_member.new_chat_member.status == "kicked"
    with pytest.raises(TelegramForbiddenError, match="bot was blocked by the user"):
        await bot.send_message(ann.id, "Hi")


def test_an_outsider_cannot_write_in_a_group(tg, group):
    with pytest.raises(ValueError, match="Eve is not in Friends"):
        tg.say(tg.add_user("Eve"), group, "Hi")
