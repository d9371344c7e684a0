"""A group's tables without their keys: a game that is played elsewhere, and a list to choose from."""

from collections.abc import Sequence

from aiogram.types import InlineKeyboardButton

from bot.boards.frame import Frame, owner_of
from bot.boards.registry import BOARDS, game_title, scene_of
from bot.buttons import TableAction, TableTap, button
from bot.text import Post, escaped
from infra.table_store.stored_table import StoredTable
from locales.words import Words


def elsewhere_post(frame: Frame) -> Post:
    """Nothing in it changes with a move."""
    stored, words = frame.stored, frame.words
    scene = scene_of(stored, None, words)
    lines = [
        " · ".join(f"{look} {name}" for look, name in zip(scene.looks, scene.names, strict=True)),
        "",
        words("chat-played-elsewhere", where=where_else(frame)),
    ]
    title = frame.title(game_title(stored.table.game.id, words))
    return Post("\n".join([title, *map(escaped, lines)]), [ways_to_table(frame)])


def where_else(frame: Frame) -> str:
    return frame.words("chat-in-app-or-private" if frame.links.app_link() else "chat-in-private")


def ways_to_table(frame: Frame) -> list[InlineKeyboardButton]:
    """Links, which also work for somebody who has never started the bot."""
    if not frame.links.opens_app:
        return frame.open_table()
    in_private = f"{frame.links.bot_link()}?start={frame.stored.code}"
    return [
        *frame.open_table(),
        InlineKeyboardButton(text=frame.words("chat-open-in-private"), url=in_private),
    ]


def table_name(stored: StoredTable, words: Words) -> str:
    game, owner = game_title(stored.table.game.id, words), owner_of(stored, words)
    return f"{game} · {words('chat-whose-table', name=owner)}" if owner else game


def choice_of_tables(question: str, tables: Sequence[StoredTable], action: TableAction, words: Words) -> Post:
    keyboard = []
    for stored in reversed(tables):
        table, owner = stored.table, owner_of(stored, words)
        whose = words("chat-whose-table", name=owner) if owner else words(f"{table.game.id}-name")
        label = f"{BOARDS[table.game.id].icon} {whose} · {words(f'chat-listed-{table.status}')}"
        style = "danger" if action == TableAction.STOP else None
        keyboard.append([button(label, TableTap(code=stored.code, action=action), style)])
    return Post(escaped(question), keyboard)
