"""An inline table in a group where the bot is a member is that group's."""

import asyncio
from unittest.mock import Mock

import pytest

from bot.buttons import TableAction
from engine.table.commands import Stop
from tests.support.chat import BOARD, PLAY, STOP, ChatTable, all_handled, boards

REFUSAL = "In this group only admins may open a table."


async def invitation(tg, user, game="cold"):
    return (await tg.inline_query(user, game))[0]


def choose(tg, user, result, message):
    """BotFather's inline feedback, at a moment of the test's choosing."""
    chosen = {"result_id": result.id, "query": "", "inline_message_id": message.inline_message_id}
    tg.deliver(
        {"chosen_inline_result": chosen | {"from": {"id": user.id, "is_bot": False, "first_name": "A"}}}
    )


def send_unheard(tg, user, group, result):
    """Gives the message, and the group's copy of it that the bot has not had yet."""
    held = []
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(tg.world.updates, "push", lambda kind, payload: held.append({kind: payload}))
        return tg.send_inline(user, group, result), held[0]


@pytest.fixture
async def strict(chat_app, group):
    await chat_app.services.groups.settings.change(group.id, admins_open=True)
    return group


async def test_a_members_invitation_opens_nothing_and_an_admins_opens_for_anybody(
    chat_app, tg, strict, ann, bob, admin
):
    refused = tg.send_inline(ann, strict, await invitation(tg, ann))
    await tg.until(lambda: strict.find(REFUSAL))
    assert (await tg.tap(bob, refused, "Join")).text == REFUSAL
    assert await chat_app.services.tables.running_for(bob.id) == []

    allowed = tg.send_inline(admin, strict, await invitation(tg, admin))
    await all_handled(chat_app)
    assert (await tg.tap(bob, allowed, "Join")).text == "You have a seat."

    table = await ChatTable.find(chat_app, strict)
    await chat_app.services.tables.submit(table.code, None, Stop(admin=True))
    assert await table.tap(bob, "Tails on Fire") == REFUSAL


async def test_a_table_that_opened_before_we_knew_its_group_is_closed(chat_app, tg, strict, ann):
    result = await invitation(tg, ann)
    message, copy = send_unheard(tg, ann, strict, result)
    choose(tg, ann, result, message)
    table = await ChatTable.find(chat_app, strict)

    tg.deliver(copy)

    await table.shows("closed")
    await tg.until(lambda: strict.find(REFUSAL))


async def test_a_result_that_was_first_sent_elsewhere_is_known_by_its_taps(chat_app, tg, strict, ann):
    await tg.tap(ann, strict.find(button="Play"), "Play")
    result = await invitation(tg, ann)
    elsewhere = tg.send_inline(ann, tg.add_group("Elsewhere", members=[ann], with_bot=False), result)
    assert (await tg.tap(ann, elsewhere, "Join")).text == "You have a seat."

    here = tg.send_inline(ann, strict, result)

    assert (await tg.tap(ann, here, "Join")).text == REFUSAL
    assert (await tg.tap(ann, elsewhere, "Club")).text != REFUSAL
    tg.remove_bot(strict)
    await all_handled(chat_app)
    assert (await tg.tap(ann, here, "Join")).text == "You have a seat."


async def test_it_answers_to_board_and_stop_and_keeps_no_other_table_from_opening(
    chat_app, tg, group, ann, bob, admin
):
    message = tg.send_inline(ann, group, await invitation(tg, ann), feedback=True)
    inline = await ChatTable.find(chat_app, group)
    tg.say(bob, group, BOARD)
    await tg.until(lambda: len(boards(group, inline.code)) == 2)
    tg.say(bob, group, f"{PLAY} tails")
    other = await ChatTable.find(chat_app, group, other_than=[inline.code])

    tg.say(admin, group, STOP, reply_to=message)

    await tg.until(lambda: "closed" in message.text)
    assert (await other.stored()).table.is_live


async def test_its_game_counts_in_the_league_and_its_rematch_is_the_groups_too(app):
    tg = app.tg
    ann, bob, admin = (tg.add_user(name) for name in ("Ann", "Bob", "Zoe"))
    group = tg.add_group("Friends", members=[ann, bob], admins=[admin])
    tg.send_inline(ann, group, await invitation(tg, ann), feedback=True)
    table = await ChatTable.find(app, group)
    await table.act(bob, TableAction.JOIN)
    await table.start(ann)
    await asyncio.gather(*[(await app.connect(user, table.code)).play_out() for user in (ann, bob)])
    await app.services.settler(Mock(code=table.code, subject=""))

    tg.say(bob, group, "/top@firefrost_bot")
    await tg.until(lambda: [m for m in group.bot_messages if "Ann" in m.text and "Bob" in m.text])
    await app.services.groups.settings.change(group.id, admins_open=True)
    assert await table.tap(ann, "Rematch") == REFUSAL
    await app.services.groups.settings.change(group.id, admins_open=False)
    await table.tap(ann, "Rematch")
    rematch = await ChatTable.find(app, group, other_than=[table.code])
    tg.say(admin, group, STOP)
    await tg.tap(admin, await tg.until(lambda: group.find(button="Stop it")), "Stop it")
    await rematch.shows("closed")
