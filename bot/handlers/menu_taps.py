"""Taps on messages that are not boards."""

from collections.abc import Awaitable, Callable
from typing import Any

from aiogram import Router
from aiogram.types import CallbackQuery

from bot import menus
from bot.boards.registry import BOARDS
from bot.boards.rule_sets import offered, rule_set_line
from bot.buttons import MenuAction, MenuTap
from bot.context import Context
from bot.groups.inline import read_invitation
from bot.handlers.commands import games_post, offer_games, rules_in, settings_post
from bot.handlers.taps import Answer, Tapper
from bot.handlers.whispering import answer_in_a_whisper
from bot.private_menu import MORE
from bot.text import Post
from engine.game import AnyGame, RuleSet
from engine.games import GAMES
from engine.table.commands import Refusal
from features.groups import actions as groups
from features.groups.evidence import ChatEvidence
from features.groups.inline import note_instance
from features.groups.topics import Occupied, may_open
from features.people import actions as accounts
from features.tables import choices
from features.tables.boards import bring_down
from features.tables.opening import open_in_group, open_in_private, open_inline
from features.tables.queue import find_anybody
from infra.chat.places import Chat, Group, Inline, Private
from infra.table_store.tables import Outcome
from locales.languages import LANGUAGES
from locales.telling import refusal_text
from locales.words import Words


def register(router: Router) -> None:
    router.callback_query.register(_on_tap, MenuTap.filter())


async def may_not_open(context: Context, tapper: Tapper) -> Answer | None:
    place = tapper.place
    obstacle = await may_open(context.world, place, tapper.person) if isinstance(place, Group) else None
    return None if obstacle is None else await told_obstacle(context, tapper, obstacle)


async def told_obstacle(context: Context, tapper: Tapper, obstacle: Occupied | Refusal) -> Answer:
    """Why no table opens. A lobby that has room is brought down."""
    if isinstance(obstacle, Refusal):
        return Answer(refusal_text(obstacle, "", tapper.words))
    if obstacle.is_own or not isinstance(tapper.place, Group):
        return Answer(tapper.words("chat-table-exists"))
    await bring_down(context.world, obstacle.code, tapper.place)
    return Answer(refusal_text(obstacle.refusal, "", tapper.words))


async def _on_tap(
    _: CallbackQuery, callback_data: MenuTap, tapper: Tapper, context: Context
) -> Answer | None:
    tap, place = callback_data, tapper.place
    if isinstance(place, Group) and tapper.message_id is not None:
        await note_instance(context.world, place, tapper.chat_instance)
    if tap.action in (
        MenuAction.CHOOSE_GAME,
        MenuAction.NEW_GAME,
        MenuAction.PLAY_NOW,
        MenuAction.FIND_PLAYERS,
    ):
        return await _open(context, tapper, tap)
    if isinstance(place, Inline):
        return None
    if tap.action == MenuAction.MENU:
        return await _menu(context, tapper, place)
    if tap.action == MenuAction.PAGE:
        return _turn_page(context, tapper, place, tap.value)
    if tap.action == MenuAction.RULES:
        return await _rules(context, tapper, place, tap.value)
    if tap.action == MenuAction.RULE_SET:
        return await _choose_rule_set(context, tapper, place, tap.value)
    return await _setting(context, tapper, place, tap)


async def _open(context: Context, tapper: Tapper, tap: MenuTap) -> Answer | None:
    place, person, words = tapper.place, tapper.person, tapper.words
    game_id, nonce = read_invitation(tap.value)
    if game_id not in BOARDS:
        return None
    takes_over = None if tap.action == MenuAction.NEW_GAME else tapper.message_id
    outcome: Outcome | Occupied
    world = context.world
    if isinstance(place, Inline):
        outcome = await open_inline(
            world, place, game_id, person, words.language, ChatEvidence(nonce, tapper.chat_instance)
        )
    elif isinstance(place, Group):
        outcome = await open_in_group(world, place, game_id, person, takes_over)
        await context.replies.forget(place, await games_post(context, place))
    elif tap.action == MenuAction.FIND_PLAYERS:
        outcome = await find_anybody(world, GAMES[game_id], person, board_in=place)
        if not isinstance(outcome, Refusal):
            return Answer(words("chat-public-waiting", count=len(outcome.stored.table.people)))
    else:
        outcome = await open_in_private(
            world, game_id, person, takes_over, play_now=tap.action == MenuAction.PLAY_NOW, topic=place.topic
        )

    if isinstance(outcome, Occupied | Refusal):
        return await told_obstacle(context, tapper, outcome)
    return Answer(words("chat-seated" if outcome.stored.table.status == "lobby" else "chat-started"))


async def _menu(context: Context, tapper: Tapper, chat: Chat) -> Answer:
    return await may_not_open(context, tapper) or Answer(
        tapper.words("chat-choose-game"), then=lambda: offer_games(context, chat)
    )


def _turn_page(context: Context, tapper: Tapper, chat: Chat, page: str) -> Answer | None:
    if isinstance(chat, Group) or (message_id := tapper.message_id) is None:
        return None
    return Answer(
        "", then=lambda: context.replies.edit(chat, message_id, lambda: games_post(context, chat, page))
    )


async def _rules(context: Context, tapper: Tapper, chat: Chat, value: str) -> Answer:
    game_id = value.partition("/")[0]

    async def wording(words: Words) -> Post:
        if (named := _rule_set_named(value)) is None:
            return await rules_in(context, chat, game_id if game_id in BOARDS else None, words)
        game, rule_set = named
        return menus.rules_post(game.id, words, game.rule_sets[rule_set])

    if isinstance(chat, Group) and (game_id not in BOARDS or tapper.whisper_id is not None):
        return await answer_in_a_whisper(context, tapper, chat, wording)

    async def post() -> Post:
        return await wording(await context.words_in(chat))

    async def send() -> None:
        if game_id not in BOARDS:
            await context.replies.send(chat, await post())
        elif tapper.message_id and await context.replies.may_speak(chat, f"rules of {value}"):
            await context.replies.edit(chat, tapper.message_id, post)

    return Answer(tapper.words("chat-rules"), then=send)


async def _choose_rule_set(context: Context, tapper: Tapper, chat: Chat, value: str) -> Answer | None:
    named, message_id = _rule_set_named(value), tapper.message_id
    if named is None or isinstance(chat, Group) or message_id is None:
        return None
    game, rule_set = named
    await choices.choose_rules(context.world, tapper.person.id, game, rule_set)
    return Answer(
        f"✓ {rule_set_line(game, rule_set, tapper.words, marked=False)}",
        then=lambda: context.replies.edit(chat, message_id, lambda: games_post(context, chat, MORE)),
    )


def _rule_set_named(value: str) -> tuple[AnyGame, RuleSet] | None:
    named = (
        (game, each) for game in GAMES.values() for each in offered(game) if value == f"{game.id}/{each}"
    )
    return next(named, None)


async def _setting(context: Context, tapper: Tapper, chat: Chat, tap: MenuTap) -> Answer | None:
    change: dict[str, Any]
    if tap.action == MenuAction.LANGUAGE and tap.value in LANGUAGES:
        change = {"language": tap.value}
    elif tap.action in menus.GROUP_SWITCHES and isinstance(chat, Group):
        change = {menus.GROUP_SWITCHES[tap.action]: tap.value == "1"}
    elif tap.action == MenuAction.TALK:
        change = {"mutes_talk": tap.value != "1"}
    else:
        return None

    words = tapper.words
    if isinstance(chat, Private):
        await accounts.change_profile(context.world, chat.chat_id, **change)
        words = await context.words_in(chat)
    elif await groups.change_settings(context.world, chat, tapper.person, **change):
        return Answer(words("chat-admins-only"))
    return Answer(words("chat-saved"), then=_redraw_settings(context, chat, tapper.message_id))


def _redraw_settings(context: Context, chat: Chat, message_id: int | None) -> Callable[[], Awaitable[None]]:
    async def redraw() -> None:
        if message_id is not None:
            await context.replies.edit(chat, message_id, lambda: settings_post(context, chat))

    return redraw
