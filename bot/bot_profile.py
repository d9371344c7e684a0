"""The command menus and descriptions that Telegram shows for the bot, in each language."""

from aiogram import Bot
from aiogram.types import BotCommand, BotCommandScopeAllGroupChats, BotCommandScopeAllPrivateChats

from locales.languages import DEFAULT_LANGUAGE, LANGUAGES
from locales.words import Words, words_for

PRIVATE_COMMANDS = ("play", "board", "rules", "stats", "language", "stop", "privacy", "help")
GROUP_COMMANDS = ("play", "board", "rules", "top", "stats", "settings", "stop", "help")


async def update_bot_profile(api: Bot) -> None:
    for language in LANGUAGES:
        # The default language also serves everybody whose own we do not speak.
        await _update(api, None if language == DEFAULT_LANGUAGE else language, words_for(language))


async def _update(api: Bot, language: str | None, words: Words) -> None:
    """Read first and write only changes: writing at every start earns day-long rate limits."""
    scopes: list[tuple[BotCommandScopeAllPrivateChats | BotCommandScopeAllGroupChats, tuple[str, ...]]] = [
        (BotCommandScopeAllPrivateChats(), PRIVATE_COMMANDS),
        (BotCommandScopeAllGroupChats(), GROUP_COMMANDS),
    ]
    for scope, names in scopes:
        wanted = [(name, words(f"chat-command-{name}")) for name in names]
        if [(c.command, c.description) for c in await api.get_my_commands(scope, language)] != wanted:
            await api.set_my_commands(
                [BotCommand(command=n, description=d) for n, d in wanted], scope, language
            )
    if (await api.get_my_description(language)).description != words("chat-description"):
        await api.set_my_description(words("chat-description"), language)
    if (await api.get_my_short_description(language)).short_description != words("chat-short-description"):
        await api.set_my_short_description(words("chat-short-description"), language)
