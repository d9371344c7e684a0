"""The board of a table that has ended: with a result, or closed."""

from itertools import chain

from aiogram.types import InlineKeyboardButton

from bot.boards.frame import Frame
from bot.boards.game_board import TellsLastRound
from bot.boards.registry import BOARDS, game_title, scene_of
from bot.buttons import MOST_KEYS, Keyboard, MenuAction, MenuTap, TableAction, button, in_pairs
from bot.text import LONGEST_CAPTION, Post, escaped, telegram_length
from engine.table.placing import is_scoreless, placings
from engine.table.record import steps_of
from engine.table.state import Table
from infra.accounts.people import FORGOTTEN
from infra.chat.places import Private
from infra.table_store.origin import FromGroup, FromQueue
from infra.table_store.stored_table import StoredTable
from locales.story import phrase_text
from locales.words import Words


def result_post(frame: Frame, under_picture: bool = False) -> Post:
    stored, words = frame.stored, frame.words
    table, game_board, scene = stored.table, BOARDS[stored.table.game.id], scene_of(stored, None, words)
    winners = [seat for seat, placing in enumerate(scene.placings) if placing.won]
    verdict = _verdict(table, len(winners), scene.listed(winners), words)
    heading = words("chat-game-over", game=game_title(table.game.id, words))
    lines = [
        f"🏆 {verdict}" if winners else verdict,
        *frame.added.heading,
        "",
        *game_board.final_rows(scene),
        "",
    ]
    story = game_board.last_round(scene) if isinstance(game_board, TellsLastRound) else []
    if not (story and under_picture) and not is_for_players_only(stored):
        story = [*story, *best_moment_lines(stored, words)]
    news = [*frame.added.news, *series_lines(stored, words)]
    if table.rematch is not None:
        news.append(words("chat-rematch-open"))
    lines += [*story, *news]
    # The story gives way first, and then what comes last.
    if under_picture and _is_too_long(heading, lines):
        del lines[len(lines) - len(news) - len(story) : len(lines) - len(news)]
    while under_picture and _is_too_long(heading, lines):
        lines.pop()
    html = "\n".join([frame.title(heading), *map(escaped, lines)]).rstrip()
    return Post(html, _result_keys(frame))


def _verdict(table: Table, winners: int, names: str, words: Words) -> str:
    assert table.result is not None
    if winners or not table.result.winners:
        return words(f"chat-{table.game.id}-winners", count=winners, names=names)
    return words("chat-nobody-scored" if is_scoreless(table.game, table.state) else "chat-leavers-cannot-win")


def is_for_players_only(stored: StoredTable) -> bool:
    """Its result gets no picture and no best moment, which would be forwarded, and give its cards away."""
    return stored.table.terms.who_watches != "anybody"


def _is_too_long(heading: str, lines: list[str]) -> bool:
    return telegram_length("\n".join([heading, *lines])) > LONGEST_CAPTION


def _result_keys(frame: Frame) -> Keyboard:
    """One way on stands out. The others come by their worth, as far as there is room."""
    table, words, added = frame.stored.table, frame.words, frame.added
    again = [frame.button(_rematch_label(frame), TableAction.REMATCH)] if table.terms.rematch else []
    keys = [
        *chain(*(added.ways_on or [again]), *added.rows),
        InlineKeyboardButton(text=words("chat-replay"), url=frame.links.replay_link(frame.stored.code)),
        *added.beside_replay,
    ]
    if not added.offers_no_other_game:
        keys += [*new_games(frame, but=table.game.id), *frame.open_table(), *_into_a_group(frame)]
    first, *others = (
        key.model_copy(update={"style": None if place else "primary"})
        for place, key in enumerate(keys[:MOST_KEYS])
    )
    return [[first], *in_pairs(others)]


def _rematch_label(frame: Frame) -> str:
    stored, rematch = frame.stored, frame.rematch
    people = {stored.person_at(seat) for seat in range(len(stored.table.players))}
    ids = [person.id for person in people - {FORGOTTEN} if person is not None]
    come = 0 if rematch is None else sum(rematch.seat_of(each) is not None for each in ids)
    if not come or len(ids) < 2:
        return frame.words("chat-rematch")
    return frame.words("chat-rematch-count", come=come, of=len(ids))


def _into_a_group(frame: Frame) -> list[InlineKeyboardButton]:
    """After a good game in private: one played to its end, and won or shared with friends."""
    stored, place, link = frame.stored, frame.board.place, frame.links.group_link()
    if link is None or not isinstance(place, Private) or isinstance(stored.origin, FromGroup):
        return []
    if (seat := stored.seat_of(place.chat_id)) is None or (own := placings(stored.table)[seat]).left:
        return []
    with_friends = len(stored.table.people) > 1 and not isinstance(stored.origin, FromQueue)
    key = InlineKeyboardButton(text=frame.words("chat-play-in-group"), url=link)
    return [key] if own.won or with_friends else []


def closed_post(frame: Frame) -> Post:
    table, words = frame.stored.table, frame.words
    why = words("chat-stopped" if table.stopped else "chat-closed-idle")
    return Post(
        f"{frame.title(game_title(table.game.id, words))}\n{escaped(why)}",
        list(frame.added.ways_on) or [new_games(frame)],
    )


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
