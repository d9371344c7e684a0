"""Routes that make a table, or tell about one."""

import io

import msgspec
import segno
from fastapi import APIRouter, Request, Response

from engine.table.commands import Command, Join, Refusal, Start
from engine.table.facts import Opened
from engine.table.record import record_of
from infra.stored_table import StoredTable
from infra.tables import Outcome
from locales.telling import player_names, refusal_text
from webapp.bodies import FindPlayers, NewTable, PreparedShare, TableLink
from webapp.context import Context
from webapp.http import ApiError, AppContext, SignedIn, game_named, json_response, read_body
from webapp.sign_in import Visitor

router = APIRouter(prefix="/api")

_STATUS_OF_REFUSAL = {"no_such_table": 404, "wrong_status": 409, "too_many_tables": 429, "unavailable": 503}


@router.post("/tables")
async def new_table(request: Request, visitor: SignedIn, context: AppContext) -> Response:
    body = await read_body(request, NewTable)
    game = game_named(body.game)
    try:
        options = msgspec.structs.asdict(game.read_options(body.options))
    except msgspec.ValidationError as error:
        raise ApiError(422, "bad_message", f"Bad options: {error}") from None

    commands: list[Command] = [Join(body.newcomer)]
    if body.play_now is not None:
        commands.append(Start(body.play_now.seats, body.play_now.level))
    services, person = context.services, visitor.person
    outcome = await services.tables.open(Opened(game.id, options, body.turn_seconds), person, commands)
    if body.options:
        remembered = (await services.profiles.get(person.id)).options
        await services.profiles.change(person.id, options={**remembered, game.id: options})
    return await _seated(outcome, visitor, context)


@router.post("/public-tables")
async def find_players(request: Request, visitor: SignedIn, context: AppContext) -> Response:
    body = await read_body(request, FindPlayers)
    outcome = await context.services.matchmaking.find(
        game_named(body.game).id, visitor.person, Join(body.newcomer)
    )
    return await _seated(outcome, visitor, context)


@router.get("/tables/{code}")
async def table_link(code: str, visitor: SignedIn, context: AppContext) -> Response:
    await _table(code, visitor, context)
    return json_response(TableLink(code, context.links.table_link(code)))


@router.get("/tables/{code}/record")
async def record(code: str, visitor: SignedIn, context: AppContext) -> Response:
    stored = await _table(code, visitor, context)
    names = player_names(stored.table, stored.names, await context.words_of(visitor))
    if (finished := record_of(stored.table, names)) is None:
        raise await _error(Refusal("wrong_status"), visitor, context)
    return json_response(finished)


@router.get("/tables/{code}/qr")
async def qr_code(code: str, visitor: SignedIn, context: AppContext) -> Response:
    await _table(code, visitor, context)
    picture = io.BytesIO()
    segno.make_qr(context.links.table_link(code)).save(picture, kind="svg", light="#fff", omitsize=True)
    return Response(picture.getvalue(), media_type="image/svg+xml")


@router.post("/tables/{code}/share")
async def share(code: str, visitor: SignedIn, context: AppContext) -> Response:
    stored = await _table(code, visitor, context)
    message_id = await context.links.prepare_share(visitor.person.id, stored, await context.words_of(visitor))
    return json_response(PreparedShare(message_id))


async def _table(code: str, visitor: Visitor, context: Context) -> StoredTable:
    if (stored := await context.services.tables.get(code)) is None:
        raise await _error(Refusal("no_such_table"), visitor, context)
    return stored


async def _seated(outcome: Outcome, visitor: Visitor, context: Context) -> Response:
    if isinstance(outcome, Refusal):
        raise await _error(outcome, visitor, context)
    code = outcome.stored.code
    return json_response(TableLink(code, context.links.table_link(code)), 201)


async def _error(refusal: Refusal, visitor: Visitor, context: Context) -> ApiError:
    detail = refusal_text(refusal, "", await context.words_of(visitor))
    return ApiError(_STATUS_OF_REFUSAL.get(refusal.code, 422), refusal.code, detail)
