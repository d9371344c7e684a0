"""The ways in for somebody new: the tutorial while a lobby fills, and the link under a shared result."""

from aiogram import F, Router
from aiogram.filters import CommandObject, CommandStart
from aiogram.types import CallbackQuery, Message

from bot import menus
from bot.boards.lobby_panels import LEARN
from bot.context import Context
from bot.handlers.chats import Sender
from bot.handlers.commands import offer_games
from bot.handlers.taps import Answer, Tapper
from bot.links import NEW_TABLE
from bot.private_menu import WELCOME
from bot.tables.lessons import LessonTap, lesson_over_post, lesson_post, lesson_steps
from bot.text import Post
from engine.games import GAMES
from engine.table.commands import Refusal
from features.tables import lessons
from features.tables.actions import look_at
from features.tables.opening import open_in_private
from infra.chat.places import Private
from locales.telling import refusal_text


def register(router: Router) -> None:
    in_private = F.chat.type == "private"
    router.message.register(_learn, CommandStart(magic=F.args.startswith(LEARN)), in_private)
    router.message.register(_new_table, CommandStart(magic=F.args.startswith(NEW_TABLE)), in_private)
    router.callback_query.register(_step, LessonTap.filter())


async def _new_table(_: Message, command: CommandObject, sender: Sender, context: Context) -> None:
    game_id = (command.args or "").removeprefix(NEW_TABLE)
    if game_id not in GAMES or sender.person is None:
        await offer_games(context, sender.chat, WELCOME)
        return
    outcome = await open_in_private(context.world, game_id, sender.person, topic=sender.chat.topic)
    if isinstance(outcome, Refusal):
        await context.replies.send(sender.chat, menus.notice(refusal_text(outcome, game_id, sender.words)))


async def _learn(_: Message, command: CommandObject, sender: Sender, context: Context) -> None:
    assert sender.person is not None
    stored = await look_at(context.world, sender.person.id, (command.args or "").removeprefix(LEARN))
    if isinstance(stored, Refusal) or not lesson_steps(stored.table.game, stored.table.nearest_rule_set):
        await offer_games(context, sender.chat, WELCOME)
        return
    game = stored.table.game
    await lessons.begin(context.world, sender.person, stored.code)
    first = LessonTap(code=stored.code, game=game.id, rule_set=stored.table.nearest_rule_set, step=0)
    await context.replies.send(sender.chat, lesson_post(game, first, sender.person, sender.words))


async def _step(
    _: CallbackQuery, callback_data: LessonTap, tapper: Tapper, context: Context
) -> Answer | None:
    tap, chat, message_id, words = callback_data, tapper.place, tapper.message_id, tapper.words
    game = GAMES.get(tap.game)
    if (
        game is None
        or tap.rule_set not in game.rule_sets
        or not isinstance(chat, Private)
        or message_id is None
    ):
        return None
    last = len(lesson_steps(game, tap.rule_set)) - 1

    def showing(post: Post, told: str) -> Answer:
        return Answer(told, then=lambda: context.replies.edit(chat, message_id, post))

    if tap.step == last:
        await lessons.complete(context.world, tapper.person, game.id)
    if 0 <= tap.step <= last and not await lessons.is_awaited(context.world, tapper.person, tap.code):
        return showing(lesson_post(game, tap, tapper.person, words), "")
    if await lessons.return_to_table(context.world, tapper.person, tap.code, chat):
        return Answer(words("chat-board-below"), then=lambda: context.outbox.delete(chat, message_id))
    return showing(lesson_over_post(game.id, words), "")
