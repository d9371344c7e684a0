"""Hidden members, the order of an upgrade's news, and what no source settles, either way."""

import pytest

from bot.buttons import TableAction
from infra.accounts.people import Person
from playground.unsettled import OLD_POST_SECONDS
from tests.support.app import new_playground, running_app
from tests.support.chat import PLAY, ChatTable, all_handled
from tests.support.seasons import count_game

either_way = pytest.mark.parametrize("way", [True, False])


@pytest.fixture
async def forum(tg, people):
    """Its commands are declared, so some are ephemeral."""
    forum = tg.add_group("Club", members=people, topics=[7])
    await tg.until(lambda: tg.calls("setMyShortDescription")[2:] and forum.find(button="Play"))
    return forum


@pytest.mark.parametrize("error", ["CHAT_ADMIN_REQUIRED", "PARTICIPANT_ID_INVALID"])
async def test_a_group_that_hides_its_members_shows_to_those_seen_there(app, error):
    tg = app.tg
    writer, tapper, leaver, outsider = users = [tg.add_user(name) for name in ("Ann", "Bob", "Eve", "Dan")]
    group = tg.add_group("Club", members=users[:3])
    tg.hide_members(group, error)
    await count_game(app.services, group.id, [Person(user.id, user.name) for user in users])
    table = await ChatTable.open(app, group, [writer, tapper, leaver], start=False)
    tg.leave(leaver, group)
    await all_handled(app)
    await table.act(leaver, TableAction.RULES)

    async def titles(user):
        return [
            each["title"] for each in (await app.request(user, "GET", "/api/me/seasons")).json()["groups"]
        ]

    assert [await titles(user) for user in (writer, leaver, outsider)] == [["Club"], [], []]
    assert await titles(tapper) == ["Club"]


@pytest.mark.parametrize("added", ["before", "after", "alone"])
@pytest.mark.parametrize("is_kept_to_it", [False, True])
async def test_an_upgrade_brings_no_greeting_and_no_refusal(redis_url, added, is_kept_to_it):
    """`alone`, the service messages are still held up in their own queues."""
    tg = new_playground()
    ann = tg.add_user("Ann")
    group, _namesake = (tg.add_group("Friends", members=[ann], supergroup=False) for _ in range(2))
    settings = {"allowed_chats": {group.id}} if is_kept_to_it else {}
    async with running_app(redis_url, mini_app=False, tg=tg, **settings) as app:
        await all_handled(app)
        if added == "alone":
            supergroup = tg.upgrade(group, update=False)
            tg.deliver({"my_chat_member": tg.updates[0]["my_chat_member"] | {"chat": _json_of(supergroup)}})
        else:
            supergroup = tg.upgrade(group, added=added)
        await all_handled(app)

        assert tg.calls("sendMessage", chat=supergroup) == []
        assert await app.services.groups.league_of(supergroup.id) == group.id
        tg.remove_bot(supergroup)
        tg.add_bot(supergroup)
        assert await tg.until(lambda: supergroup.find(button="Play"))
        stranger = tg.add_group("Friends", members=[ann])
        assert await tg.until(lambda: stranger.find("ALLOWED_CHATS" if is_kept_to_it else ""))


async def test_a_group_that_was_upgraded_while_we_were_out_is_greeted(chat_app, tg, ann):
    group = tg.add_group("Friends", members=[ann], supergroup=False)
    tg.remove_bot(group)
    await all_handled(chat_app)

    tg.add_bot(supergroup := tg.upgrade(group))

    assert await tg.until(lambda: supergroup.find(button="Play"))
    assert await chat_app.services.groups.league_of(supergroup.id) == group.id


def _json_of(chat):
    return {"id": chat.id, "type": chat.type, "title": chat.title}


@either_way
async def test_an_ephemeral_command_is_answered_in_its_topic(chat_app, tg, forum, ann, way):
    tg.unsettled.ephemeral_command_has_topic = way
    await ChatTable.open(chat_app, forum, [ann], "cold", topic=7, start=False)

    tg.say(ann, forum, "/rules@firefrost_bot", topic=7)

    assert ("message_thread_id" in tg.updates[-1]["message"]) == way
    [rules] = await tg.until(lambda: forum.whispers(ann))
    assert (rules.topic, "Cold Games" in rules.text.partition("\n")[0]) == (7, True)


@either_way
async def test_a_tap_on_a_whisper_acts_in_its_topic(tg, forum, ann, way):
    tg.unsettled.ephemeral_tap_has_topic = way
    tg.say(ann, forum, "/help@firefrost_bot", topic=7)
    [whisper] = await tg.until(lambda: forum.whispers(ann))

    await tg.tap(ann, whisper, "Play")

    assert ("message_thread_id" in tg.updates[-1]["callback_query"]["message"]) == way
    assert (await tg.until(lambda: forum.find("What shall we play?"))).topic == 7


@either_way
async def test_cards_menu_and_rules_come_whether_or_not_an_answered_tap_allows_a_whisper(
    tg, group, game, ann, way
):
    tg.unsettled.ephemeral_after_answer = way

    assert "Free: 1, 2" in await game.act(ann, TableAction.MY_CARDS)
    assert "Most flames" in await game.behind_more(ann, "Rules")
    await tg.tap(ann, group.find(button="Play"), "Rules")

    assert (await tg.until(lambda: group.find("Trickster"))).only_for == (ann.id if way else None)


@either_way
async def test_whispers_keep_to_the_limits_whether_or_not_they_count(tg, group, game, ann, bob, way):
    tg.unsettled.ephemeral_counts = way
    for guard, user in enumerate((ann, bob), 1):
        await game.act(user, TableAction.MY_CARDS)
        await game.panel_shows(user, lambda panel: True)
        await game.key(user, guard)

    await game.shows("Secretly pick")

    assert not [call for call in tg.calls(chat=group) if call.status == 429]


@either_way
async def test_a_board_stays_among_the_comments_of_an_old_post(chat_app, tg, group, ann, way):
    tg.unsettled.replies_to_old_posts = way
    post = tg.channel_posts(group, "News")
    post.date -= OLD_POST_SECONDS + 1

    command = tg.say(ann, group, f"{PLAY} tails", reply_to=post)

    board = (await ChatTable.find(chat_app, group)).board
    assert (board.thread, board.reply_to) == (post.id, post.id if way else command.id)


async def test_a_board_is_still_posted_when_its_post_and_comment_are_deleted(chat_app, tg, group, ann):
    post = tg.channel_posts(group, "News")
    command = tg.say(ann, group, f"{PLAY} tails", reply_to=post)
    tg.delete(post)
    tg.delete(command)

    assert (await ChatTable.find(chat_app, group)).board.thread is None
