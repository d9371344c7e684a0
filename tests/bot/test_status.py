"""The owner's `/status`, its keys, and what people are told under maintenance."""

from datetime import datetime

import pytest

from bot.buttons import TableAction
from bot.messages.telling import Mark
from bot.status.posts import StatusAction, StatusTap
from bot.status.sending import send_digest
from bot.telegram.profile import update_bot_profile
from engine.table.clock import HOUR, WEEK
from engine.table.commands import Stop
from features.maintenance import actions as maintenance
from features.people.actions import change_profile
from features.status import digest
from infra.redis.jobs import Job
from locales.words import words_for
from playground.methods.profile import commands_shown_to
from tests.features.cast import ANN, BOB, won_by
from tests.support.app import new_playground, running_app
from tests.support.chat import PLAY, ChatTable, all_handled, boards
from tests.support.games import do, settled, started
from tests.support.waiting import eventually


@pytest.fixture
async def chat_app(redis_url):
    tg = new_playground()
    owner = tg.add_user("Olga", language="en")
    tg.allow_writing(owner)
    async with running_app(redis_url, tg=tg, owner_id=owner.id) as app:
        app.owner, app.owners_chat = owner, tg.private_chat(owner)
        yield app


async def status(app):
    app.tg.say(app.owner, app.owners_chat, "/status")
    return await app.tg.until(lambda: app.owners_chat.find("Games finished"))


async def tap(app, message, label, then):
    await app.tg.tap(app.owner, message, label)
    await app.tg.until(lambda: any(then in each for each in message.labels))


def at(text):
    return round(datetime.fromisoformat(text).timestamp() * 1000)


async def test_the_owner_sees_counts_and_no_name(chat_app, tg):
    message = await status(chat_app)
    assert "Games finished: 0 · 0 · 0" in message.text
    await won_by(chat_app.services, ANN)
    await settled(chat_app.services, ANN.id)

    await tg.tap(chat_app.owner, message, "Refresh")

    await tg.until(lambda: "In groups: 1 finished" in message.text)
    assert ANN.name not in message.text


async def test_anybody_else_and_any_group_learns_and_changes_nothing(chat_app, tg, ann):
    owner, own = chat_app.owner, tg.private_chat(ann)
    group = tg.add_group("Club", members=[ann], admins=[owner])
    greeting = await tg.until(lambda: group.find(button="Play"))
    tg.say(owner, group, "/status@firefrost_bot")
    for text in ("/status", "/nonsense"):
        tg.say(ann, own, text)
    await tg.until(lambda: len(own.bot_messages) == 2)
    assert own.bot_messages[0].text == own.bot_messages[1].text

    for user, message in ((ann, own.bot_messages[0]), (ann, greeting), (owner, greeting)):
        for action in (StatusAction.REFRESH, StatusAction.DIGEST_ON, StatusAction.MAINTENANCE_ON):
            answer = await tg.tap(user, message, data=StatusTap(action=action).pack())
            assert answer.text == words_for("en")("chat-old-button")
    await all_handled(chat_app)

    assert group.bot_messages == [greeting]
    assert not any(chat.find("Games finished") for chat in (group, own))
    assert await chat_app.services.maintenance.since() is None
    assert await digest.asked_at(chat_app.services) is None


async def test_only_the_owners_menu_has_status_and_a_refused_one_holds_nothing_up(chat_app, tg, ann):
    def menu(user):
        return [each["command"] for each in commands_shown_to(tg.world, user, tg.private_chat(user))]

    await tg.until(lambda: len(tg.calls("setMyCommands")) == 9)
    assert menu(chat_app.owner)[: len(menu(ann))] == menu(ann)
    assert "status" in set(menu(chat_app.owner)) - set(menu(ann))

    context = chat_app.server.bot.context
    tg.world.profile.pop(f"commands/chat:{chat_app.owner.id}/")
    tg.fail_next("setMyCommands", 400, "chat not found")
    await update_bot_profile(context.api, context.features, context.owner)
    assert len(tg.calls("setMyCommands")) == 10


async def test_a_digest_comes_once_each_monday_until_it_is_stopped(chat_app, tg, clock):
    async def on_monday(moment):
        clock.set(moment)
        return await send_digest(chat_app.server.bot.context, Job("digest", digest.CODE, "", 0, 0))

    def digests():
        return [each for each in chat.bot_messages if "The week of" in each.text]

    chat, world, due = chat_app.owners_chat, chat_app.services, at("2037-03-23 10:00+02:00")
    await change_profile(world, chat_app.owner.id, zone="Europe/Kyiv")
    clock.set(due - 24 * HOUR)
    await won_by(world, ANN)
    await settled(world, ANN.id)
    await tap(chat_app, message := await status(chat_app), "weekly digest", then="Stop the weekly")
    assert await on_monday(due - HOUR) == due
    assert digests() == []

    clock.set(due)
    await world.jobs.schedule(digest.SEND_DIGEST, digest.CODE)
    [sent] = await tg.until(digests)
    assert "16.03–22.03" in sent.text
    assert "Games finished: 1 · 0" in sent.text
    await eventually(Mark(chat_app.server.bot.context, digest.CODE, f"digest:{due // WEEK}").is_set)
    assert await on_monday(due + HOUR) == at("2037-03-30 10:00+03:00")

    await tg.tap(chat_app.owner, sent, "Stop the weekly")
    assert await on_monday(due + WEEK) is None
    assert digests() == [sent]
    await tap(chat_app, message, "Refresh", then="Send me a weekly")


async def test_the_owner_hears_when_the_games_are_over_and_until_the_switch_is_off(chat_app, tg, clock):
    chat, world = chat_app.owners_chat, chat_app.services
    playing = await started(world, [ANN, BOB])
    await tap(chat_app, message := await status(chat_app), "Hold new games", then="End maintenance")
    assert "Games being played: 1" in message.text
    assert "You can stop" not in message.text

    await do(world, playing.code, None, Stop(admin=True))
    assert "You can stop" in (await tg.until(lambda: chat.find("running games have finished"))).text
    await chat_app.restart()
    reminder = await tg.until(lambda: chat.find("started with maintenance still on"))
    assert not chat.find("for an hour")
    await clock.advance_with_workers(chat_app.services, HOUR)
    await tg.until(lambda: chat.find("for an hour"))

    await tap(chat_app, reminder, "End maintenance", then="Hold new games")
    await chat_app.new_table(chat_app.owner)


async def test_whoever_opens_a_game_is_told_why_not_in_their_language(chat_app, tg):
    olena, ivan = tg.add_user("Олена", language="uk"), tg.add_user("Иван", language="ru")
    uk, ru = (words_for(language)("refusal-maintenance") for language in ("uk", "ru"))
    group, private = tg.add_group("Club", members=[olena, ivan]), tg.private_chat(ivan)
    lobby = await ChatTable.open(chat_app, tg.private_chat(olena), [olena], start=False)
    socket = await chat_app.connect(olena, lobby.code)
    await maintenance.switch(chat_app.services, on=True)

    assert await lobby.act(olena, TableAction.START_WITH_COMPUTERS) == uk
    error = await socket.send("start", fill_to=4)
    assert (error["code"], error["message"]) == ("maintenance", uk)
    for command in ("/play tails", "/tournament"):
        told = len(private.bot_messages)
        tg.say(ivan, private, command)
        assert (await tg.until(lambda told=told: private.bot_messages[told:]))[0].text == ru
    tg.say(olena, group, f"{PLAY} tails")
    await tg.until(lambda: group.find(uk))

    elsewhere = tg.add_group("Elsewhere", members=[olena, ivan], with_bot=False)
    tg.say(olena, elsewhere, "@firefrost_bot")
    invitation = await tg.until(lambda: elsewhere.find(uk))
    assert (await tg.tap(ivan, invitation, invitation.labels[0])).text == ru
    assert {each.description for each in await tg.inline_query(ivan, "")} == {ru}

    for path in ("/api/tables", "/api/public-tables", "/api/tournaments"):
        response = await chat_app.request(olena, "POST", path, json={"game": "tails"})
        assert (response.status_code, response.json()) == (503, {"code": "maintenance", "detail": uk})

    await maintenance.switch(chat_app.services, on=False)
    await tg.tap(ivan, invitation, invitation.labels[0])
    await tg.until(lambda: boards(elsewhere))
