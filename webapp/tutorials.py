"""A tutorial as the snapshots that its learner would get, with the lessons in words."""

from typing import Any

from fastapi import APIRouter, Response
from msgspec import Struct
from msgspec.structs import replace

from engine.game import AnyGame, RuleSet
from engine.table.rehearsal import rehearse
from infra.accounts.people import Person
from infra.clock import now_ms
from infra.table_store.stored_table import OffLog, StoredTable
from locales.words import Words
from webapp.http import ApiError, AppContext, SignedIn, game_named, json_response
from webapp.messages import Snapshot
from webapp.snapshots import Viewer

router = APIRouter()


class TutorialStep(Struct):
    snapshot: Snapshot
    """Its `events` are those since the step before."""
    lesson: str | None
    """What to explain before going on."""
    move: Any
    """What the learner must play to go on. When null, the next step follows by itself."""
    task: str | None
    """That move, in a few words."""


class Tutorial(Struct):
    """GET /api/tutorials/{game}: the first rounds of a game with a fixed deal, in the person's language."""

    steps: list[TutorialStep]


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


@router.get("/tutorials/{game_id}")
async def teach(game_id: str, visitor: SignedIn, context: AppContext, rule_set: str = "rulebook") -> Response:
    game = game_named(game_id)
    if rule_set not in game.rule_sets:
        raise ApiError(422, "bad_message", f"`rule_set` must be one of {', '.join(game.rule_sets)}.")
    return json_response(tutorial(game, visitor.person, await context.words_of(visitor), rule_set))
