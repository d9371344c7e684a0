"""Routes of the coach: a review in words, with the table at each decision that it marks, and a retry."""

from typing import Any

from fastapi import APIRouter, Request, Response
from msgspec import Struct
from msgspec.structs import replace

from engine.review import Judged, chances_by_round
from engine.table.commands import Refusal
from engine.table.record import steps_of
from engine.table.state import Table
from features.coach.actions import BeingMade, Reviewed, ask_for_review, send_if_slow
from features.coach.retry import retry
from infra.clock import now_ms
from infra.table_store.stored_table import OffLog
from locales.coaching import move_text, verdict_text, why_text
from locales.words import Words
from webapp.http import AppContext, SignedIn, compressed, json_response, read_body, refused
from webapp.messages import Snapshot
from webapp.snapshots import Viewer
from webapp.tables import seated

router = APIRouter(prefix="/api")


class Retry(Struct):
    """POST /api/tables/{code}/retry"""

    move: int
    """An index into the record's `moves`."""


class ReviewDecision(Struct):
    """As `firefrost review` prints it."""

    move: int
    """An index into the record's `moves`."""
    played: Any
    best: Any
    chance: float
    """To win, with the best move."""
    loss: float
    """What the move played gave up."""


class ReviewRound(Struct):
    round: int
    chance: float


class ReviewMoment(Struct):
    """A decision of your own that is worth a look."""

    move: int
    round: int
    is_mistake: bool
    played: str
    """The move, in words."""
    chance: float
    """To win, after it."""
    other: str
    """The better move; for the best decision, the next best."""
    other_chance: float
    why: str | None
    best: Any
    """The move to point at on the table."""
    snapshot: Snapshot
    """The table as you saw it just before, with all events so far."""


class GameReview(Struct):
    """GET /api/tables/{code}/review"""

    decisions: list[ReviewDecision]
    """One for each move of your seat that had a choice."""
    not_yours: list[int]
    """Those made by the clock or a computer, or before a retry began. The verdict leaves them out."""
    game: str
    verdict: str
    """In words."""
    rounds: int
    """How many were begun."""
    chances: list[ReviewRound]
    """To win, at the seat's first choice in each round that had one."""
    moments: list[ReviewMoment]
    """Up to three that cost most, and then the best one."""


class ReviewWait(Struct):
    """GET /api/tables/{code}/review, with status 202"""

    minutes: int
    """About how long it will take, the queue included. 0 is under 20 seconds."""
    will_send: bool
    """The bot will also send it to your own chat."""


def review_body(reviewed: Reviewed, words: Words) -> GameReview:
    whole = reviewed.whole
    return GameReview(
        decisions=[
            ReviewDecision(each.move, each.played, each.best, each.chance, each.loss)
            for each in whole.decisions
        ],
        not_yours=reviewed.not_own,
        game=reviewed.stored.table.game.id,
        verdict=verdict_text(reviewed.own, words),
        rounds=whole.rounds,
        chances=[ReviewRound(each.round, each.chance) for each in chances_by_round(whole)],
        moments=[_moment(reviewed, each, words) for each in reviewed.marked],
    )


def _moment(reviewed: Reviewed, judged: Judged[Any], words: Words) -> ReviewMoment:
    stored, game = reviewed.stored, reviewed.stored.table.game
    person = stored.person_at(reviewed.seat)
    assert person is not None
    aside = OffLog("", stored.aside.people, language=stored.aside.language)
    then = replace(stored, table=_table_before(stored.table, judged.move), aside=aside)
    seen = Viewer(person.id, words).snapshot(then, now_ms())
    names = [player.name for player in seen.players]
    return ReviewMoment(
        move=judged.move,
        round=judged.round,
        is_mistake=judged.is_clear,
        played=move_text(judged.played, game, names, words),
        chance=round(judged.chance - judged.loss, 3),
        other=move_text(judged.best if judged.is_clear else judged.next_best, game, names, words),
        other_chance=round(judged.chance - judged.lead, 3),
        why=None if judged.why is None else why_text(judged.why, game, names, words),
        best=judged.best,
        snapshot=replace(seen, plannable=()),
    )


def _table_before(table: Table, move: int) -> Table:
    assert table.match is not None
    steps = steps_of(table)[: move + 1]
    return replace(
        table,
        status="playing",
        players=tuple(replace(player, away=False) for player in table.players),
        match=replace(table.match, state=steps[-1].state, moves=table.match.moves[:move]),
        events=tuple(event for step in steps for event in step.events),
        stop_votes=frozenset(),
        result=None,
        ended_at=None,
        rematch=None,
    )


@router.get("/tables/{code}/review")
async def review(code: str, request: Request, visitor: SignedIn, context: AppContext) -> Response:
    if isinstance(answer := await ask_for_review(context.services, visitor.person.id, code), BeingMade):
        will_send = await send_if_slow(context.services, visitor.person.id, code, answer)
        return json_response(ReviewWait(answer.minutes, will_send), 202)
    words = await context.words_of(visitor)
    if isinstance(answer, Refusal):
        raise refused(answer, words)
    return compressed(json_response(review_body(answer, words)), request)


@router.post("/tables/{code}/retry")
async def try_again(code: str, request: Request, visitor: SignedIn, context: AppContext) -> Response:
    body = await read_body(request, Retry)
    return await seated(await retry(context.services, visitor.person, code, body.move), visitor, context)
