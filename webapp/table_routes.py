"""Routes that make a table, or tell about one."""

from fastapi import APIRouter, Request, Response

from actions import opening
from actions.choices import public_rule_set
from actions.retry import retry
from actions.review import BeingMade, ask_for_review
from actions.tables import look_at
from actions.world import Outcome
from engine.table.commands import Refusal
from engine.table.record import record_of
from engine.table.terms import Terms
from infra.table_store.stored_table import StoredTable
from locales.telling import player_names
from webapp.bodies import FindPlayers, NewTable, PreparedShare, TableLink
from webapp.context import Context
from webapp.daily_bodies import Retry
from webapp.http import (
    AppContext,
    SignedIn,
    compressed,
    game_named,
    json_response,
    qr_response,
    read_body,
    refused,
)
from webapp.replays import replay_of
from webapp.reviews import review_body
from webapp.sign_in import Visitor

router = APIRouter(prefix="/api")


@router.post("/tables")
async def new_table(request: Request, visitor: SignedIn, context: AppContext) -> Response:
    body = await read_body(request, NewTable)
    now = body.play_now
    outcome = await opening.open_by_link(
        context.services,
        game_named(body.game),
        visitor.person,
        rule_set=body.rule_set,
        options=body.options,
        terms=Terms(body.turn_seconds, body.quick_hunts),
        rivals=None if now is None else opening.Rivals(now.seats, now.level, now.ladder),
        newcomer=body.newcomer,
        as_chosen=body.as_chosen,
    )
    return await _seated(outcome, visitor, context)


@router.post("/public-tables")
async def find_players(request: Request, visitor: SignedIn, context: AppContext) -> Response:
    body = await read_body(request, FindPlayers)
    game, rule_set, options = game_named(body.game), body.rule_set, body.options if body.rule_set else {}
    if body.as_chosen:
        rule_set, options = await public_rule_set(context.services, visitor.person.id, game.id), {}
    outcome = await opening.find_players(
        context.services, game, visitor.person, rule_set, options, newcomer=body.newcomer
    )
    return await _seated(outcome, visitor, context)


@router.get("/tables/{code}")
async def table_link(code: str, visitor: SignedIn, context: AppContext) -> Response:
    await _table(code, visitor, context)
    return json_response(TableLink(code, context.links.table_link(code)))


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


@router.get("/tables/{code}/review")
async def review(code: str, request: Request, visitor: SignedIn, context: AppContext) -> Response:
    if isinstance(answer := await ask_for_review(context.services, visitor.person.id, code), BeingMade):
        return json_response({}, 202)
    words = await context.words_of(visitor)
    if isinstance(answer, Refusal):
        raise refused(answer, words)
    return compressed(json_response(review_body(answer, words)), request)


@router.post("/tables/{code}/retry")
async def try_again(code: str, request: Request, visitor: SignedIn, context: AppContext) -> Response:
    body = await read_body(request, Retry)
    return await _seated(await retry(context.services, visitor.person, code, body.move), visitor, context)


@router.get("/tables/{code}/qr")
async def qr_code(code: str, visitor: SignedIn, context: AppContext) -> Response:
    await _table(code, visitor, context)
    return qr_response(context.links.table_link(code))


@router.post("/tables/{code}/share")
async def share(code: str, visitor: SignedIn, context: AppContext) -> Response:
    stored = await _table(code, visitor, context)
    message_id = await context.links.prepare_share(visitor.person.id, stored, await context.words_of(visitor))
    return json_response(PreparedShare(message_id))


async def finished_table(code: str, visitor: Visitor, context: Context) -> StoredTable:
    stored = await _table(code, visitor, context)
    if stored.table.status != "over":
        raise refused(Refusal("wrong_status"), await context.words_of(visitor))
    return stored


async def _table(code: str, visitor: Visitor, context: Context) -> StoredTable:
    if isinstance(stored := await look_at(context.services, visitor.person.id, code), Refusal):
        raise refused(stored, await context.words_of(visitor))
    return stored


async def _seated(outcome: Outcome, visitor: Visitor, context: Context) -> Response:
    if isinstance(outcome, Refusal):
        raise refused(outcome, await context.words_of(visitor))
    code = outcome.stored.code
    return json_response(TableLink(code, context.links.table_link(code)), 201)
