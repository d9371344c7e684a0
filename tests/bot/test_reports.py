"""Reports, blocks and bars in chats: a player's keys, and the owner's."""

import pytest

from bot.buttons import TableAction
from bot.messages.telling import tell
from bot.strangers.owner_posts import ReportAction, ReportTap
from features.bars.actions import bar, barred_from_bot, lift
from features.strangers.actions import blocked_by
from features.tables.boards import summon_board
from infra.accounts.people import Person
from infra.chat.places import Private
from tests.support.app import new_playground, running_app
from tests.support.chat import PLAY, ChatTable, all_handled, boards
from tests.support.games import among_strangers, play_to_the_end

SCAM = "<b>t.me/win @bot"
BARRED = "The bot’s owner has barred you"


@pytest.fixture
async def chat_app(redis_url):
    tg = new_playground()
    owner = tg.add_user("Olha", language="en")
    async with running_app(redis_url, mini_app=False, tg=tg, owner_id=owner.id) as app:
        app.owner = owner
        tg.allow_writing(owner)
        yield app


async def answer_to(tg, user, command):
    chat = tg.private_chat(user)
    asked = tg.say(user, chat, command)
    return await tg.until(lambda: chat.messages[-1] is not asked and chat.messages[-1])


async def press(tg, user, message, label, then):
    await tg.tap(user, message, label)
    await tg.until(lambda: then in message.text)


async def public_board(app, reader, others, *, is_over=False):
    people = [Person(each.id, each.name) for each in (reader, *others)]
    await answer_to(app.tg, reader, "/start")
    stored = await among_strangers(app.services, people)
    if is_over:
        await play_to_the_end(app.services, stored, people[0])
    await summon_board(app.services, stored.code, Private(reader.id))
    return await ChatTable.find(app, app.tg.private_chat(reader))


async def test_a_report_reaches_the_owner_as_text_and_each_key_can_be_undone(chat_app, tg, ann, bob):
    owner, scammer = chat_app.owner, tg.add_user(SCAM, language="en")
    table = await public_board(chat_app, ann, [bob, scammer])
    await table.behind_more(ann, "Report or block")
    panel = await tg.until(lambda: table.chat.find("Whom do you want"))
    await press(tg, ann, panel, "win", "told nothing")
    await press(tg, ann, panel, "Report the name", "You have reported")

    report = await tg.until(lambda: tg.private_chat(owner).find("1 report of"))
    assert f"Name: {SCAM}" in report.text.replace("\u2060", "")
    assert {entity.type for entity in report.entities} == {"bold", "code"}
    await press(tg, owner, report, "Dismiss", "Dismissed")
    assert "No report is open" in (await answer_to(tg, owner, "/reports")).text
    await tg.tap(owner, report, "Back onto the list")
    await tg.until(lambda: "Dismiss" in report.labels)
    await press(tg, owner, report, "Bar from the bot", "Barred from the whole bot")
    assert tg.private_chat(scammer).messages == []
    assert BARRED in (await answer_to(tg, scammer, "/play tails")).text
    await tg.tap(owner, report, "Lift the bar")

    assert boards(tg.private_chat(scammer)) == []
    await ChatTable.open(chat_app, tg.private_chat(scammer), [scammer], start=False)
    assert "Open reports" in (await answer_to(tg, owner, "/reports")).text


async def test_a_result_leads_to_a_block_and_the_menu_to_its_undoing(chat_app, tg, ann, bob):
    table = await public_board(chat_app, ann, [bob], is_over=True)
    await table.tap(ann, "Report or block")
    panel = await tg.until(lambda: table.chat.find("told nothing"))
    await press(tg, ann, panel, "Block", "You have blocked")
    assert "You have blocked somebody" in await table.act(ann, TableAction.REMATCH)

    menu = await answer_to(tg, ann, "/play")
    await tg.tap(ann, menu, "With people")
    await tg.tap(ann, await tg.until(lambda: table.chat.find(button="Blocked players")), "Blocked players")
    listed = await tg.until(lambda: table.chat.find("Tap a name"))
    assert not any(str(bob.id) in key.callback_data for key in (*listed.buttons, *panel.buttons))
    await press(tg, ann, listed, "Bob", "nobody blocked")

    assert await blocked_by(chat_app.services, ann.id) == []


async def test_the_owner_bars_by_id_and_nobody_else_can(chat_app, tg, ann, bob):
    owner, world = chat_app.owner, chat_app.services
    assert "not a person’s Telegram ID" in (await answer_to(tg, owner, "/reports -100")).text
    await press(tg, owner, await answer_to(tg, owner, f"/reports {bob.id}"), "Bar from", "Barred from")

    help_text = await answer_to(tg, bob, "/nonsense")
    assert (await answer_to(tg, bob, "/reports")).text == help_text.text
    for action in ReportAction:
        for about in (ann, bob):
            await tg.tap(bob, help_text, data=ReportTap(action=action, value=str(about.id)).pack())
    group = tg.add_group("Club", members=[owner, bob])
    tg.say(owner, group, "/reports@firefrost_bot")
    await all_handled(chat_app)
    assert [chat.find(str(bob.id)) for chat in (group, tg.private_chat(bob))] == [None, None]
    assert await barred_from_bot(world) == [bob.id]

    await press(tg, owner, await answer_to(tg, owner, "/reports"), f"Lift the bar: {bob.id}", "Nobody has")
    assert await barred_from_bot(world) == []


async def test_each_way_in_a_group_tells_a_barred_member_why_not(chat_app, tg, group, lobby, ann, bob):
    told = "admins have barred you"
    await bar(chat_app.services, bob.id, group.id)

    assert told in await lobby.act(bob, TableAction.JOIN)
    assert told in (await answer_to(tg, bob, f"/start {lobby.code}")).text
    tg.say(bob, group, PLAY)
    await tg.until(lambda: group.find(told))

    await lift(chat_app.services, bob.id, group.id)
    await lobby.act(bob, TableAction.JOIN)
    await lobby.start(ann)
    await bar(chat_app.services, bob.id, group.id)
    assert told in await lobby.key(bob, 1)
    assert told in await lobby.act(bob, TableAction.MY_CARDS)


async def test_the_bot_calls_no_barred_person_and_still_answers_about_their_data(chat_app, tg, ann):
    await answer_to(tg, ann, "/start")
    context, chat, sent = chat_app.server.bot.context, Private(ann.id), []

    async def send(_):
        sent.append(await barred_from_bot(chat_app.services))

    await bar(chat_app.services, ann.id)
    await tell(context, chat, send)
    await lift(chat_app.services, ann.id)
    await tell(context, chat, send)
    assert sent == [[]]

    await bar(chat_app.services, ann.id)
    privacy = await answer_to(tg, ann, "/privacy")
    assert "does not lift a bar" in privacy.text
    await tg.tap(ann, privacy, "Download")
    await tg.until(lambda: tg.private_chat(ann).find("All that I hold"))
