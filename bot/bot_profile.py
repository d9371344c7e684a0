"""The command menus and descriptions that Telegram shows for the bot, in each language."""

from aiogram import Bot
from aiogram.types import BotCommand, BotCommandScopeAllGroupChats, BotCommandScopeAllPrivateChats

from locales.languages import DEFAULT_LANGUAGE, LANGUAGES
from locales.words import Words, words_for

PRIVATE_COMMANDS = (
    "play",
    "friends",
    "daily",
    "board",
    "tournament",
    "rules",
    "stats",
    "language",
    "stop",
    "privacy",
    "help",
)
GROUP_COMMANDS = ("play", "board", "tournament", "daily", "rules", "top", "stats", "settings", "stop", "help")
WHISPERED_COMMANDS = ("rules", "stats", "help")
"""In a group nobody else sees them sent, and that lets us answer the sender alone."""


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
        in_groups = isinstance(scope, BotCommandScopeAllGroupChats)
        wanted = [(n, words(f"chat-command-{n}"), in_groups and n in WHISPERED_COMMANDS) for n in names]
        present = await api.get_my_commands(scope, language)
        if [(c.command, c.description, bool(c.is_ephemeral)) for c in present] != wanted:
            commands = [BotCommand(command=n, description=d, is_ephemeral=e or None) for n, d, e in wanted]
            await api.set_my_commands(commands, scope, language)
    if (await api.get_my_description(language)).description != words("chat-description"):
        await api.set_my_description(words("chat-description"), language)
    if (await api.get_my_short_description(language)).short_description != words("chat-short-description"):
        await api.set_my_short_description(words("chat-short-description"), language)
