"""A game's tutorial in a private chat: one message that shows the real board, a step at a time."""

from functools import cache

from aiogram.filters.callback_data import CallbackData

from bot.boards.answers import own_cards
from bot.boards.registry import BOARDS, game_title, scene_of
from bot.buttons import MenuAction, button
from bot.menus import menu_button
from bot.text import Post, bold, escaped
from engine.game import AnyGame, RuleSet
from engine.script import LEARNER_SEAT, Lesson, Task
from engine.table.rehearsal import rehearse
from engine.table.state import Table
from infra.accounts.people import Person
from infra.table_store.stored_table import OffLog, StoredTable
from locales.words import Words


class LessonTap(CallbackData, prefix="l"):
    code: str
    """The table at which the learner waits."""
    game: str
    rule_set: RuleSet
    step: int
    """One past the last leads back to the table."""


@cache
def lesson_steps(game: AnyGame, rule_set: RuleSet) -> list[tuple[Table, Lesson | None, Task | None]]:
    """Those at which the learner reads or moves. The board tells what the rivals did in between."""
    return [(table, lesson, task) for table, lesson, task in rehearse(game, rule_set) if lesson or task]


def lesson_post(game: AnyGame, tap: LessonTap, learner: Person, words: Words) -> Post:
    steps, board = lesson_steps(game, tap.rule_set), BOARDS[game.id]
    table, lesson, task = steps[tap.step]
    stored = StoredTable("", table, OffLog("", (learner,)), b"", b"", ())
    scene = scene_of(stored, None, words)
    lines = [bold(f"🎓 {game_title(game.id, words)} · {tap.step + 1}/{len(steps)}")]
    # The opening words come before the table means anything.
    if any(task for _, _, task in steps[: tap.step + 1]):
        shown = [board.heading(scene), *board.lines(scene)]
        if task is not None:
            shown.append(f"👁 {own_cards(stored, LEARNER_SEAT, words)}")
        lines.append("<blockquote>" + escaped("\n".join(shown)) + "</blockquote>")
    names = {f"seat{seat}": name for seat, name in enumerate(scene.names)}
    lines.append(
        escaped(words(f"lesson-{game.id}-{lesson.name}", **names) if lesson else board.prompt(scene))
    )

    back = button(words("chat-lesson-back"), tap.model_copy(update={"step": len(steps)}))
    if tap.step == len(steps) - 1:
        return Post("\n".join(lines), [[back]])
    label = words("chat-lesson-next")
    if task is not None:
        label = f"▶️ {board.advice(scene_of(stored, LEARNER_SEAT, words), task.move)}"
    onward = button(label, tap.model_copy(update={"step": tap.step + 1}), "primary")
    return Post("\n".join(lines), [[onward], [back]])


def lesson_over_post(game_id: str, words: Words) -> Post:
    """For a learner whose table is gone."""
    play = menu_button(words("chat-play-now", game=game_title(game_id, words)), MenuAction.PLAY_NOW, game_id)
    return Post(escaped(words("chat-lesson-table-gone")), [[play]])
