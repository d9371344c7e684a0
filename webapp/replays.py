"""A finished game, step by step, with all cards face up."""

from collections.abc import Sequence
from typing import Any

from fastapi import APIRouter, Request, Response
from msgspec import Struct
from msgspec.structs import replace

from engine.game import Seat
from engine.table.record import record_of, steps_of
from infra.accounts.people import PersonId
from infra.clock import now_ms
from infra.table_store.stored_table import StoredTable
from locales.story import phrase_text
from locales.telling import player_names
from locales.words import Words
from webapp.http import AppContext, SignedIn, compressed, json_response
from webapp.messages import Snapshot
from webapp.snapshots import Viewer
from webapp.tables import finished_table

router = APIRouter(prefix="/api")


class ReplayStep(Struct):
    """The start of the game, or one move and what it set off."""

    seat: Seat | None
    round: int
    to_move: Sequence[Seat]
    scores: Sequence[int]
    view: Any
    """A watcher's."""
    reveal: Any
    """The cards that the view leaves out."""
    events: Sequence[Any]
    told: list[str]
    """The step in words."""


class BestMoment(Struct):
    step: int
    """An index into the replay's `steps`."""
    text: str


class Replay(Struct):
    """GET /api/tables/{code}/replay, once the game is over."""

    link: str
    """Opens this replay, for anybody."""
    end: Snapshot
    """The finished table, with no events."""
    steps: list[ReplayStep]
    best_moment: BestMoment | None


def replay_of(stored: StoredTable, viewer_id: PersonId, link: str, words: Words) -> Replay:
    game, steps = stored.table.game, steps_of(stored.table)
    end = Viewer(viewer_id, words).snapshot(stored, now_ms())
    names = [player.name for player in end.players]
    moment = game.best_moment(steps)
    return Replay(
        link=link,
        end=replace(end, events=()),
        steps=[
            ReplayStep(
                seat=step.seat,
                round=game.round(step.state),
                to_move=game.to_move(step.state),
                scores=game.scores(step.state),
                view=game.view(step.state, None),
                reveal=game.reveal(step.state),
                events=step.events,
                told=[phrase_text(phrase, game.id, names, words) for phrase in game.tell(step)],
            )
            for step in steps
        ],
        best_moment=BestMoment(moment.step, phrase_text(moment.phrase, game.id, names, words))
        if moment
        else None,
    )


@router.get("/tables/{code}/record")
async def record(code: str, visitor: SignedIn, context: AppContext) -> Response:
    stored = await finished_table(code, visitor, context)
    names = player_names(
        stored.table, stored.names, await context.words_of(visitor), computers_in=stored.aside.language
    )
    return json_response(record_of(stored.table, names))


@router.get("/tables/{code}/replay")
async def replay(code: str, request: Request, visitor: SignedIn, context: AppContext) -> Response:
    stored, words = await finished_table(code, visitor, context), await context.words_of(visitor)
    body = replay_of(stored, visitor.person.id, context.links.replay_link(code), words)
    return compressed(json_response(body), request)
