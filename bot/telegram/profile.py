"""The command menus and descriptions that Telegram shows for the bot, in each language."""

from collections.abc import Sequence

from aiogram import Bot
from aiogram.types import BotCommand, BotCommandScopeAllGroupChats, BotCommandScopeAllPrivateChats

from bot.feature import InChats
from locales.languages import DEFAULT_LANGUAGE, LANGUAGES
from locales.words import Words, words_for

_Menus = list[tuple[BotCommandScopeAllPrivateChats | BotCommandScopeAllGroupChats, list[str]]]
WHISPERED_COMMANDS = ("rules", "stats", "help")
"""In a group nobody else sees them sent, and that lets us answer the sender alone."""


async def update_bot_profile(api: Bot, features: Sequence[InChats]) -> None:
    in_private = [name for feature in features for name in feature.private_commands]
    in_groups = [name for feature in features for name in feature.group_commands]
    menus: _Menus = [
        (
            BotCommandScopeAllPrivateChats(),
            ["play", "board", *in_private, "rules", "language", "stop", "help"],
        ),
        (BotCommandScopeAllGroupChats(), ["play", "board", *in_groups, "rules", "settings", "stop", "help"]),
    ]
    for language in LANGUAGES:
        # The default language also serves everybody whose own we do not speak.
        await _update(api, None if language == DEFAULT_LANGUAGE else language, words_for(language), menus)


async def _update(api: Bot, language: str | None, words: Words, menus: _Menus) -> None:
    """Read first and write only changes: writing at every start earns day-long rate limits."""
    for scope, names in menus:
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
