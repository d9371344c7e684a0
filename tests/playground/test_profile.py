import pytest
from aiogram.exceptions import TelegramBadRequest
from aiogram.types import BotCommand, BotCommandScopeAllGroupChats, MenuButtonWebApp, WebAppInfo


async def test_the_bot_has_a_main_web_app_only_with_an_address(tg, bot):
    assert (await bot.get_me()).has_main_web_app is True
    tg.mini_app_url = None
    assert (await bot.get_me()).has_main_web_app is False


async def test_commands_are_kept_by_scope_and_language(bot):
    groups = BotCommandScopeAllGroupChats()
    await bot.set_my_commands([BotCommand(command="play", description="Грати")], groups, "uk")

    assert [command.description for command in await bot.get_my_commands(groups, "uk")] == ["Грати"]
    assert await bot.get_my_commands(groups) == await bot.get_my_commands(language_code="uk") == []


async def test_a_command_is_in_lower_case(bot):
    with pytest.raises(TelegramBadRequest, match="BOT_COMMAND_INVALID"):
        await bot.set_my_commands([BotCommand(command="Play", description="Play")])


@pytest.mark.parametrize(("field", "limit"), [("name", 64), ("description", 512), ("short_description", 120)])
async def test_profile_texts_are_kept_by_language_up_to_their_limit(bot, field, limit):
    read, write = getattr(bot, f"get_my_{field}"), getattr(bot, f"set_my_{field}")
    await write("я" * limit, language_code="uk")

    assert getattr(await read(language_code="uk"), field) == "я" * limit
    assert getattr(await read(), field) != "я" * limit
    with pytest.raises(TelegramBadRequest, match="_INVALID"):
        await write("я" * (limit + 1))


async def test_the_default_menu_button_serves_every_private_chat(tg, bot, ann):
    assert (await bot.get_chat_menu_button()).type == "commands"
    await bot.set_chat_menu_button(
        menu_button=MenuButtonWebApp(text="Play", web_app=WebAppInfo(url=tg.mini_app_url))
    )

    assert (await bot.get_chat_menu_button(ann.id)).text == "Play"
