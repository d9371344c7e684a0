"""The board of a table that has ended: with a result, or closed."""

from aiogram.types import InlineKeyboardButton

from bot.boards.frame import Frame
from bot.boards.game_board import TellsLastRound
from bot.boards.registry import BOARDS, game_title, scene_of
from bot.buttons import MenuAction, MenuTap, TableAction, button
from bot.text import Post, escaped
from engine.table.record import rematch_offer, steps_of
from infra.table_store.stored_table import StoredTable
from locales.story import phrase_text
from locales.words import Words


def result_post(frame: Frame) -> Post:
    stored, words = frame.stored, frame.words
    table, game_board, scene = stored.table, BOARDS[stored.table.game.id], scene_of(stored, None, words)
    winners = [seat for seat, placing in enumerate(scene.placings) if placing.won]
    verdict = words(f"chat-{table.game.id}-winners", count=len(winners), names=scene.listed(winners))
    lines = [f"🏆 {verdict}" if winners else verdict, "", *game_board.final_rows(scene), ""]
    if isinstance(game_board, TellsLastRound):
        lines += game_board.last_round(scene)
    lines += [*best_moment_lines(stored, words), *series_lines(stored, words)]
    if table.rematch is not None:
        lines.append(words("chat-rematch-open"))
    if offer := rematch_offer(table):
        lines.append(words("chat-club-offer"))
    title = frame.title(words("chat-game-over", game=game_title(table.game.id, words)))
    rematch = frame.button(words("chat-rematch"), TableAction.REMATCH, style="primary")
    replay = InlineKeyboardButton(text=words("chat-replay"), url=frame.links.replay_link(stored.code))
    under_club = [frame.button(words("chat-rematch-club"), TableAction.REMATCH, offer)] if offer else []
    keyboard = [
        [rematch, replay] if table.terms.rematch else [replay],
        under_club,
        [*new_games(frame, but=table.game.id), *frame.open_table()],
    ]
    html = "\n".join([title, *map(escaped, lines), frame.deal_hash("chat-deal-hash")])
    return Post(html, [row for row in keyboard if row])


def closed_post(frame: Frame) -> Post:
    table, words = frame.stored.table, frame.words
    why = words("chat-stopped" if table.stopped else "chat-closed-idle")
    return Post(f"{frame.title(game_title(table.game.id, words))}\n{escaped(why)}", [new_games(frame)])


def best_moment_lines(stored: StoredTable, words: Words) -> list[str]:
    game, names = stored.table.game, scene_of(stored, None, words).names
    moment = game.best_moment(steps_of(stored.table))
    return [] if moment is None else [f"✨ {phrase_text(moment.phrase, game.id, names, words)}"]


def series_lines(stored: StoredTable, words: Words) -> list[str]:
    """The score of a run of rematches; nothing at its first table."""
    if stored.origin.series is None:
        return []
    series, names = stored.series, scene_of(stored, None, words).names
    wins = [(name, won) for name, won in zip(names, stored.series_wins, strict=True) if won is not None]
    if series.computer_wins:
        wins.append(("🤖", series.computer_wins))
    if stored.other_series_wins:
        wins.append((words("chat-series-others"), stored.other_series_wins))
    score = " · ".join(f"{name} {count}" for name, count in sorted(wins, key=lambda each: -each[1]))
    return [words("chat-series", count=series.games, score=score)] if wins else []


def new_games(frame: Frame, but: str | None = None) -> list[InlineKeyboardButton]:
    return [
        button(game_title(game_id, frame.words), MenuTap(action=MenuAction.NEW_GAME, value=game_id))
        for game_id in BOARDS
        if game_id != but
    ]
