"""Commands that open a table, show one, or explain something."""

from aiogram import F, Router
from aiogram.filters import Command, CommandObject
from aiogram.types import InlineKeyboardButton, Message

from bot import menus
from bot.boards.elsewhere import choice_of_tables
from bot.boards.registry import BOARDS
from bot.buttons import TableAction
from bot.context import Context
from bot.game_names import game_named
from bot.groups.membership import greet_once
from bot.handlers.chats import Sender
from bot.handlers.whispering import reply_in_a_whisper
from bot.private_menu import FIRST, TABLES, WELCOME, PrivateMenu
from bot.text import Post, escaped
from engine.table.commands import Refusal
from features.groups.actions import call_from_other_topics, change_settings
from features.groups.topics import Occupied, may_open
from features.people.actions import change_profile
from features.seasons.actions import has_played_in_groups
from features.tables.actions import meant_by_board, tables_in
from features.tables.boards import bring_down, follow_invitation, is_about_the_guest
from features.tables.choices import options_in
from features.tables.opening import open_in_group, open_in_private
from infra.accounts.people import Person
from infra.chat.places import Chat, Group, Private
from infra.redis.keys import is_code
from infra.table_store.tables import Outcome
from locales.telling import refusal_text
from locales.words import Words
from locales.zones import city_of, zone_named


def command(*names: str) -> Command:
    return Command(*names, ignore_case=True)


def register(router: Router) -> None:
    router.message.register(_start, command("start"))
    router.message.register(_play, command("play"))
    router.message.register(_board, command("board"))
    router.message.register(_rules, command("rules"))
    router.message.register(_settings, command("settings", "language"))
    router.message.register(offer_help, command("help"))
    router.message.register(_id, command("id"))
    # In private, anything else gets a way forward, unless it is a command for another bot.
    router.message.register(
        offer_help, F.chat.type == "private", F.text, ~F.text.regexp(r"/\w+@"), ~F.via_bot
    )


async def offer_games(context: Context, chat: Chat, page: str = FIRST) -> None:
    await context.replies.send_vital(chat, await games_post(context, chat, page), for_all=True)


async def games_post(context: Context, chat: Chat, page: str = FIRST) -> Post:
    """Only a private chat's has pages."""
    words = await context.words_in(chat)
    if isinstance(chat, Group):
        return menus.game_choice(words, (await context.groups.settings.get(chat.chat_id)).game)
    return PrivateMenu(
        words,
        context.links,
        chat.chat_id,
        await context.tables.running_for(chat.chat_id),
        {game_id: await options_in(context.world, chat, game_id) for game_id in BOARDS},
        (await context.profiles.get(chat.chat_id)).ladder,
        [await each.in_menu(context, chat, words) for each in context.features if each.in_menu],
    ).post(page)


async def rules_in(context: Context, chat: Chat, game_id: str | None, words: Words | None = None) -> Post:
    """The rules of the table that is live in this chat, else those that a new one would get."""
    tables = await tables_in(context.world, chat)
    words = words or await context.words_in(chat)
    for table in (stored.table for stored in tables if game_id in (None, stored.table.game.id)):
        return menus.rules_post(table.game.id, words, table.game.options_to_store(table.options))
    game_id = game_id or next(iter(BOARDS))
    return menus.rules_post(game_id, words, await options_in(context.world, chat, game_id))


async def settings_post(context: Context, chat: Chat, about: int | None = None) -> Post:
    """In a group, `about` is a member to whom the admins' panel opens."""
    words = await context.words_in(chat)
    if isinstance(chat, Private):
        has_groups = await has_played_in_groups(context.world, chat.chat_id)
        return menus.language_post(words, await context.profiles.get(chat.chat_id), has_groups=has_groups)
    panel = InlineKeyboardButton(
        text=words("chat-admin-this-person" if about else "chat-admin-open"),
        url=context.links.moderation_link(chat.chat_id, about),
    )
    return menus.settings_post(await context.groups.settings.get(chat.chat_id), words, context.links, panel)


async def _start(_: Message, command: CommandObject, sender: Sender, context: Context) -> None:
    code = (command.args or "").strip()
    if isinstance(sender.chat, Group) and code:
        await greet_once(context, sender.chat)
    elif isinstance(sender.chat, Group):
        await context.replies.send(sender.chat, menus.greeting(sender.words))
    elif is_code(code) and sender.person is not None:
        await _follow_invitation(context, sender, sender.person, code)
    else:
        await offer_games(context, sender.chat, WELCOME)


async def _follow_invitation(context: Context, sender: Sender, person: Person, code: str) -> None:
    if not isinstance(
        outcome := await follow_invitation(context.world, person, code, sender.chat.topic), Refusal
    ):
        return
    if is_about_the_guest(outcome):
        await _tell_refusal(context, sender, outcome)
    elif stored := await context.tables.get(code):
        await context.replies.send(sender.chat, menus.no_seat_offer(stored, sender.words))
    else:
        await context.replies.send(sender.chat, menus.notice(sender.words("refusal-no_such_table")))
        await offer_games(context, sender.chat)


async def _play(_: Message, command: CommandObject, sender: Sender, context: Context) -> None:
    chat, game_id = sender.chat, game_named(command.args or "")
    if isinstance(chat, Group):
        await _play_in_group(context, sender, chat, game_id)
    elif game_id is not None and sender.person is not None:
        outcome = await open_in_private(context.world, game_id, sender.person, topic=chat.topic)
        await _tell_refusal(context, sender, outcome)
    else:
        await offer_games(context, chat)


async def _play_in_group(context: Context, sender: Sender, group: Group, game_id: str | None) -> None:
    world, person, as_admin = context.world, sender.person, sender.is_anonymous_admin
    outcome: Outcome | Occupied | None
    if game_id is None:
        outcome = await may_open(world, group, person, as_admin=as_admin)
    else:
        outcome = await open_in_group(world, group, game_id, person, as_admin=as_admin)
    if outcome is None:
        await offer_games(context, group)
    elif isinstance(outcome, Occupied):
        await bring_down(world, outcome.code, group)
    else:
        await _tell_refusal(context, sender, outcome)


async def _tell_refusal(context: Context, sender: Sender, outcome: Outcome) -> None:
    if isinstance(outcome, Refusal):
        await context.replies.send_vital(sender.chat, menus.notice(refusal_text(outcome, "", sender.words)))


async def _board(message: Message, sender: Sender, context: Context) -> None:
    chat, words = sender.chat, sender.words
    tables = await meant_by_board(context.world, chat, links_replied_to(message), sender.person)
    if not tables:
        await context.replies.send_vital(chat, menus.notice(await no_table_here(context, sender)))
    elif len(tables) == 1:
        await bring_down(context.world, tables[0].code, chat)
    elif isinstance(chat, Private):
        await offer_games(context, chat, TABLES)
    else:
        choice = choice_of_tables(words("chat-board-which"), tables, TableAction.SHOW, words)
        await context.replies.send_vital(chat, choice)


def links_replied_to(message: Message) -> list[str]:
    replied_to = message.reply_to_message
    return [
        entity.url or ""
        for entity in (replied_to and (replied_to.entities or replied_to.caption_entities)) or ()
    ]


async def no_table_here(context: Context, sender: Sender) -> str:
    is_elsewhere = isinstance(sender.chat, Group) and await call_from_other_topics(
        context.world, sender.chat, sender.person
    )
    return sender.words("chat-table-elsewhere" if is_elsewhere else "chat-no-table")


async def _rules(message: Message, command: CommandObject, sender: Sender, context: Context) -> None:
    game_id = game_named(command.args or "")
    await reply_in_a_whisper(
        context, message, sender, lambda words: rules_in(context, sender.chat, game_id, words)
    )


async def _settings(message: Message, command: CommandObject, sender: Sender, context: Context) -> None:
    if isinstance(sender.chat, Group) and not await sender.is_admin(context):
        post = menus.notice(sender.words("chat-admins-only"))
    elif command.args and command.command.lower() == "settings":
        post = await _set_zone(context, sender, command.args)
    else:
        post = await settings_post(context, sender.chat, _member_replied_to(message))
    await context.replies.send(sender.chat, post)


def _member_replied_to(message: Message) -> int | None:
    """Every message in a topic replies to its opening."""
    said = message.reply_to_message
    if said is None or said.forum_topic_created or said.sender_chat or not said.from_user:
        return None
    return None if said.from_user.is_bot else said.from_user.id


async def _set_zone(context: Context, sender: Sender, city: str) -> Post:
    """For a person's own chat, or an admin's group."""
    chat, words = sender.chat, sender.words
    if (zone := zone_named(city)) is None:
        example = menus.zone_example(words, context.links if isinstance(chat, Group) else None)
        return menus.not_understood(city, f"{escaped(words('chat-zone-unknown'))} {example}", words)
    if isinstance(chat, Group):
        await change_settings(context.world, chat, sender.person, as_admin=True, zone=zone)
    else:
        await change_profile(context.world, chat.chat_id, zone=zone)
    return menus.notice(f"{words('chat-saved')} {words('chat-zone', city=city_of(zone, words.language))}")


async def offer_help(_: Message, sender: Sender, context: Context) -> None:
    async def wording(words: Words) -> Post:
        return menus.help_post(words, context.links, offers_inline=not context.allowed_chats)

    await reply_in_a_whisper(context, _, sender, wording)


async def _id(_: Message, sender: Sender, context: Context) -> None:
    """For the owner, whose settings name chats by numbers that Telegram's apps do not show."""
    await context.replies.send(sender.chat, Post(f"<code>{sender.chat.chat_id}</code>"))
