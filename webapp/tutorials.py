"""A tutorial as the snapshots that its learner would get, with the lessons in words."""

from msgspec.structs import replace

from engine.game import AnyGame, RuleSet
from engine.table.rehearsal import rehearse
from infra.accounts.people import Person
from infra.clock import now_ms
from infra.table_store.stored_table import OffLog, StoredTable
from locales.words import Words
from webapp.bodies import Tutorial, TutorialStep
from webapp.snapshots import Viewer


def tutorial(game: AnyGame, learner: Person, words: Words, rule_set: RuleSet = "rulebook") -> Tutorial:
    steps, viewer = [], Viewer(learner.id, words)
    for table, lesson, task in rehearse(game, rule_set):
        stored = StoredTable("", table, OffLog("", (learner,)), b"", b"", ())
        seen = viewer.snapshot(stored, now_ms())
        names = {f"seat{seat}": player.name for seat, player in enumerate(seen.players)}
        steps.append(
            TutorialStep(
                snapshot=seen if task else replace(seen, legal=()),
                lesson=words(f"lesson-{game.id}-{lesson.name}", **names) if lesson else None,
                move=task.move if task else None,
                task=words(f"task-{game.id}-{task.name}", **names) if task else None,
            )
        )
    return Tutorial(steps)
