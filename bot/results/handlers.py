"""Commands about finished games: statistics, and a link to a replay."""

from aiogram import F, Router
from aiogram.filters import CommandObject, CommandStart
from aiogram.types import InlineKeyboardButton, Message, WebAppInfo

from bot import menus
from bot.boards.ending import best_moment_lines, is_for_players_only
from bot.boards.registry import game_title
from bot.context import Context
from bot.friends.posts import again_keys
from bot.handlers.chats import Sender
from bot.handlers.commands import command
from bot.handlers.whispering import reply_in_a_whisper
from bot.links import REPLAY
from bot.results.posts import statistics_post
from bot.text import LONGEST_NAME, Post, bold, escaped
from engine.table.commands import Refusal
from engine.table.record import steps_of
from features.friends.actions import parties_at
from features.groups.members import as_shown_in
from features.results.actions import careers_of
from features.results.career import recent_games
from features.results.downloads import record_bytes, record_name
from features.results.rivals import rivals_at
from features.tables.actions import look_at
from infra.accounts.people import PersonId
from infra.chat.places import Private
from locales.story import story_lines
from locales.telling import player_names, refusal_text
from locales.words import Words


def register(router: Router) -> None:
    router.message.register(_stats, command("stats"))
    router.message.register(_replay, CommandStart(magic=F.args.startswith(REPLAY)), F.chat.type == "private")


async def _stats(message: Message, sender: Sender, context: Context) -> None:
    async def wording(words: Words) -> Post:
        if sender.person is None:
            return menus.notice(words("chat-stats-anonymous"))
        careers = await careers_of(context.world, sender.person.id)
        if not isinstance(sender.chat, Private):
            shown = await as_shown_in(context.world, sender.chat, sender.person)
            return statistics_post(shown.name, careers, words, None)
        codes = [game.code for game in recent_games(careers)]
        parties = await parties_at(context.world, sender.person.id, codes)
        rivals = {
            code: rivals_at(each.stored, sender.person.id, words, LONGEST_NAME)
            for code, each in parties.items()
        }
        keys = again_keys(parties.values(), words)
        return statistics_post(sender.person.name, careers, words, context.links, rivals, keys)

    await reply_in_a_whisper(context, message, sender, wording)


async def _replay(message: Message, command: CommandObject, sender: Sender, context: Context) -> None:
    """The record, with a way into the Mini App; where there is none, with the game in words."""
    chat, words = Private(PersonId(message.chat.id), sender.chat.topic), sender.words
    stored = await look_at(context.world, chat.chat_id, (command.args or "").removeprefix(REPLAY))
    if isinstance(stored, Refusal) or stored.table.status != "over":
        if isinstance(stored, Refusal):
            why = (
                refusal_text(stored, "", words)
                if stored.code == "players_only"
                else words("chat-replay-gone")
            )
        else:
            why = words("chat-replay-not-yet" if stored.table.is_live else "chat-replay-gone")
        await context.replies.send(chat, menus.notice(why))
        return

    table = stored.table
    names = player_names(table, stored.names, words, computers_in=stored.aside.language)
    if app := context.links.app_link(REPLAY + stored.code):
        keyboard = [[InlineKeyboardButton(text=words("chat-replay"), web_app=WebAppInfo(url=app))]]
    else:
        keyboard = []
        story = "\n".join(story_lines(table.game, steps_of(table), names, words)) + "\n"
        # Without the mark, some phones guess another encoding.
        await context.replies.send_file(
            chat,
            record_name(stored, "txt"),
            story.encode("utf-8-sig"),
            menus.notice(words("chat-replay-story")),
        )
    moment = [] if is_for_players_only(stored) else best_moment_lines(stored, words)
    lines = [*moment, words("chat-replay-record")]
    caption = "\n".join([bold(game_title(table.game.id, words)), *map(escaped, lines)])
    await context.replies.send_file(
        chat, record_name(stored), record_bytes(stored, names), Post(caption, keyboard)
    )
