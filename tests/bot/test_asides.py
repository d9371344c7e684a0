"""Answers to the asker alone, and the whispers that carry them."""

import asyncio

import pytest

from bot.text import Post
from infra.chat.budget import SendBudget
from infra.chat.places import Group
from tests.support.chat import all_handled


@pytest.fixture
async def olya(tg, group):
    """She reads Ukrainian in an English group, whose commands are declared."""
    olya = tg.add_user("Оля", language="uk")
    tg.join(olya, group)
    await tg.until(lambda: tg.calls("setMyShortDescription")[2:])
    return olya


async def test_each_answer_is_for_the_asker_alone_and_in_their_language(tg, group, olya, bob):
    before = group.seen_by(bob)
    for command, words in (("rules", "Жар-хвостики"), ("help", "відкриває стіл"), ("stats", "Оля")):
        tg.say(olya, group, f"/{command}@firefrost_bot")
        assert (await tg.until(lambda words=words: group.find(words))).only_for == olya.id

    assert group.seen_by(bob) == before


async def test_the_greetings_rules_are_private_and_their_buttons_work(tg, group, olya):
    assert "лише ви" in (await tg.tap(olya, group.find(button="Play"), "Rules")).text
    [tails] = await tg.until(lambda: group.whispers(olya))

    await tg.tap(olya, tails, "Холодні ігри")
    await tg.until(lambda: tails.deleted)
    [cold] = group.whispers(olya)
    assert "Холодні ігри" in cold.text.partition("\n")[0]

    await tg.tap(olya, cold, "▶️")
    assert (await tg.until(lambda: group.find("What shall we play?"))).only_for is None


async def test_whoever_asks_again_for_a_lost_answer_gets_it_openly(chat_app, tg, group, olya):
    tg.loses_ephemeral = True
    greeting = group.find(button="Play")
    for shown in (1, 3):
        tg.say(olya, group, "/help@firefrost_bot")
        await tg.tap(olya, greeting, "Rules")
        await all_handled(chat_app)
        assert len(group.bot_messages) == shown

    assert group.find("/board brings")
    assert group.find("Trickster")


async def test_an_old_client_and_a_refused_whisper_get_the_open_answer_at_once(tg, group, olya):
    tg.say(olya, group, "/help@firefrost_bot", old_client=True)
    assert (await tg.until(lambda: group.find("/board brings"))).only_for is None

    tg.fail_next("sendMessage", 400, "BOT_NOT_ADMIN")
    tg.say(olya, group, "/rules@firefrost_bot")
    assert (await tg.until(lambda: group.find("Trickster"))).only_for is None


async def test_whispers_leave_the_board_its_next_message(chat_app):
    budget, group = SendBudget(chat_app.services.store, time_scale=1), Group(-1)

    assert [await budget.take_spare(group) is None for _ in range(3)] == [True, True, False]
    assert await budget.take(group, can_wait=False) is None


async def test_an_edit_that_waits_gives_way_to_a_later_one_and_no_whisper_raises(chat_app, tg, group, ann):
    whispers, place = chat_app.server.bot.context.whispers, Group(group.id)
    assert await whispers.show(place, ann.id, Post("Unasked")) is None
    tg.add_bot(group, admin=True)
    shown = await whispers.show(place, ann.id, Post("0"))

    await SendBudget(chat_app.services.store, time_scale=1).hold(place, 300)
    await asyncio.gather(*(whispers.edit(place, ann.id, shown, Post(text)) for text in "123"))
    assert group.whispers(ann)[0].edits == 1

    await whispers.delete(place, ann.id, shown)
    assert await whispers.edit(place, ann.id, shown, Post("Gone")) is None


async def test_a_whisper_is_not_edited_into_what_it_has_just_been_given(chat_app, tg, group, ann):
    whispers, place = chat_app.server.bot.context.whispers, Group(group.id)
    tg.add_bot(group, admin=True)
    shown = await whispers.show(place, ann.id, Post("0"))

    for text in "0110":
        assert await whispers.edit(place, ann.id, shown, Post(text)) == shown

    assert [call.params["text"] for call in tg.calls("editEphemeralMessageText")] == ["1", "0"]
