"""The command menus and descriptions that Telegram shows for the bot, in each language."""

from collections.abc import Sequence

import structlog
from aiogram import Bot
from aiogram.exceptions import TelegramBadRequest, TelegramForbiddenError
from aiogram.types import (
    BotCommand,
    BotCommandScopeAllGroupChats,
    BotCommandScopeAllPrivateChats,
    BotCommandScopeChat,
    BotCommandScopeUnion,
)

from bot.feature import InChats
from infra.chat.places import Private
from locales.languages import DEFAULT_LANGUAGE, LANGUAGES, Language
from locales.words import words_for

log = structlog.get_logger(__name__)

WHISPERED_COMMANDS = ("rules", "stats", "help")
"""In a group nobody else sees them sent, and that lets us answer the sender alone."""


async def update_bot_profile(api: Bot, features: Sequence[InChats], owner: Private | None) -> None:
    """Read first and write only changes: writing at every start earns day-long rate limits."""
    in_private = [name for feature in features for name in feature.private_commands]
    in_private = ["play", "board", *in_private, "rules", "language", "stop", "help"]
    in_groups = [name for feature in features for name in feature.group_commands]
    in_groups = ["play", "board", *in_groups, "rules", "settings", "stop", "help"]
    for language in LANGUAGES:
        await _update_menu(api, language, BotCommandScopeAllPrivateChats(), in_private)
        await _update_menu(api, language, BotCommandScopeAllGroupChats(), in_groups)
        await _update_descriptions(api, language)
    if owner is not None:
        # A chat's own menu takes the place of the general one.
        names = [*in_private, *(name for feature in features for name in feature.owner_commands)]
        try:
            for language in LANGUAGES:
                await _update_menu(api, language, BotCommandScopeChat(chat_id=owner.chat_id), names)
        except (TelegramBadRequest, TelegramForbiddenError) as error:
            log.warning("OWNER_ID got no command menu: send /start to the bot", error=error.message)


async def _update_menu(api: Bot, language: Language, scope: BotCommandScopeUnion, names: list[str]) -> None:
    words, in_groups = words_for(language), isinstance(scope, BotCommandScopeAllGroupChats)
    wanted = [(n, words(f"chat-command-{n}"), in_groups and n in WHISPERED_COMMANDS) for n in names]
    present = await api.get_my_commands(scope, _code_of(language))
    if [(c.command, c.description, bool(c.is_ephemeral)) for c in present] != wanted:
        commands = [BotCommand(command=n, description=d, is_ephemeral=e or None) for n, d, e in wanted]
        await api.set_my_commands(commands, scope, _code_of(language))


async def _update_descriptions(api: Bot, language: Language) -> None:
    words, code = words_for(language), _code_of(language)
    if (await api.get_my_description(code)).description != words("chat-description"):
        await api.set_my_description(words("chat-description"), code)
    if (await api.get_my_short_description(code)).short_description != words("chat-short-description"):
        await api.set_my_short_description(words("chat-short-description"), code)


def _code_of(language: Language) -> str | None:
    """The default language also serves everybody whose own we do not speak."""
    return None if language == DEFAULT_LANGUAGE else language
