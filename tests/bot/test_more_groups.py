"""Guest mode, the link that adds the bot to a group, and the looks that the bot gives itself."""

import pytest
from aiogram.types import BufferedInputFile, InputProfilePhotoStatic, MenuButtonWebApp, WebAppInfo

from bot.game_names import game_mentioned
from bot.telegram.client import connect
from bot.telegram.looks import PICTURE, update_looks
from playground import Playground
from playground.methods.profile import menu_button
from tests.playground.serving import serve
from tests.support.chat import ChatTable, all_handled


@pytest.fixture
def elsewhere(tg, ann, bob):
    return tg.add_group("Elsewhere", members=[ann, bob], with_bot=False)


async def test_a_mention_opens_a_lobby_that_plays_and_a_reply_to_it_opens_none(
    chat_app, tg, elsewhere, ann, bob
):
    tg.say(ann, elsewhere, "@firefrost_bot cold, anyone?")
    table = await ChatTable.find(chat_app, elsewhere)
    tg.say(bob, elsewhere, "I am in", reply_to=table.board)
    await table.tap(bob, "Join")
    await table.start(ann)
    await all_handled(chat_app)

    stored = await table.stored()
    assert (stored.table.game.id, stored.table.status) == ("cold", "playing")
    assert len(elsewhere.bot_messages) == 1


@pytest.mark.parametrize(
    ("sentence", "game"),
    [
        ("@cold_bot a game of tails?", "tails"),
        ("Зіграймо в Холодні ігри, @bot", "cold"),
        ("@bot давай в хвостики", "tails"),
        ("@cold_bot hello", None),
        ("@bot let's play a game", None),
        ("@bot давай в игры", None),
        ("@bot які є ігри?", None),
        ("@bot Cold Games", "cold"),
    ],
)
def test_a_game_is_found_in_a_sentence(sentence, game):
    assert game_mentioned(sentence) == game


@pytest.mark.parametrize("said", ["/stop", "stop", "/rules cold"])
async def test_a_mention_with_a_command_opens_no_table(chat_app, tg, elsewhere, ann, said):
    tg.say(ann, elsewhere, f"@firefrost_bot {said}")

    await tg.until(lambda: elsewhere.find("work in a private chat"))
    await all_handled(chat_app)
    assert await chat_app.services.tables.running_for(ann.id) == []


async def test_the_link_that_adds_the_bot_brings_one_greeting_each_time(
    chat_app, tg, elsewhere, ann, monkeypatch
):
    monkeypatch.setattr("bot.messages.replies.REPEAT_AFTER", 0)
    for greetings in (1, 2):
        tg.open_link(ann, chat_app.server.bot.links.group_link(), group=elsewhere)
        await all_handled(chat_app)
        assert [message.labels[0] for message in elsewhere.bot_messages] == ["▶️ Play"] * greetings
        tg.remove_bot(elsewhere)


async def test_the_bot_sets_its_looks_as_its_server_starts(app):
    await app.tg.until(lambda: "photo" in app.tg.world.profile)

    assert app.tg.world.photos[app.tg.world.profile["photo"]] == PICTURE.read_bytes()
    assert menu_button(app.tg.world, None)["web_app"]["url"] == f"{app.address}/"


async def test_the_menu_button_follows_the_address_and_the_owners_choices_stay():
    tg = Playground()

    async def writes(app_link):
        before = len(tg.calls())
        await update_looks(api, app_link)
        return [call.method for call in tg.calls()[before:] if call.method.startswith("set")]

    async with serve(tg) as url, connect(tg.token, url) as api:
        own = BufferedInputFile(b"\xff\xd8\xff the owner's", "own.jpg")
        await api.set_my_profile_photo(InputProfilePhotoStatic(photo=own))
        for app_link in ("https://one.example/", "https://two.example/", None):
            assert await writes(app_link) == ["setChatMenuButton"]
            assert menu_button(tg.world, None).get("web_app", {}).get("url") == app_link
            assert await writes(app_link) == []

        shop = MenuButtonWebApp(text="Shop", web_app=WebAppInfo(url="https://shop.example/"))
        await api.set_chat_menu_button(menu_button=shop)
        assert await writes("https://one.example/") == []
