"""Routes that make a table, or tell about one."""

import io
from typing import Any

import segno
from fastapi import APIRouter, Request, Response

from engine.game import AnyGame, OptionValue, RuleSet
from engine.table.commands import Command, Join, Refusal, Start
from engine.table.facts import Opened
from engine.table.lobby import QUICK_SEATS, options_under
from engine.table.record import record_of
from infra.stored_table import StoredTable
from infra.tables import Outcome
from locales.telling import player_names
from webapp.bodies import FindPlayers, NewTable, PreparedShare, TableLink
from webapp.context import Context
from webapp.http import (
    ApiError,
    AppContext,
    SignedIn,
    compressed,
    game_named,
    json_response,
    read_body,
    refused,
)
from webapp.replays import replay_of
from webapp.sign_in import Visitor

router = APIRouter(prefix="/api")


@router.post("/tables")
async def new_table(request: Request, visitor: SignedIn, context: AppContext) -> Response:
    body = await read_body(request, NewTable)
    game = game_named(body.game)
    options = _options(game, body.rule_set, body.options)
    commands: list[Command] = [Join(body.newcomer)]
    if body.play_now is not None:
        most = game.seats(game.read_options(options))[-1]
        if (body.play_now.seats or 0) > most:
            raise ApiError(
                422, "bad_message", f"`play_now.seats` can be {most} at most with these `options`."
            )
        commands.append(Start(body.play_now.seats or QUICK_SEATS, body.play_now.level))
    services, person = context.services, visitor.person
    opening = Opened(game.id, options, body.turn_seconds, quick_hunts=body.quick_hunts)
    outcome = await services.tables.open(opening, person, commands)
    if (body.options or body.rule_set) and not isinstance(outcome, Refusal):
        await services.profiles.remember_rules(person.id, game.id, options)
    return await _seated(outcome, visitor, context)


@router.post("/public-tables")
async def find_players(request: Request, visitor: SignedIn, context: AppContext) -> Response:
    body = await read_body(request, FindPlayers)
    game = game_named(body.game)
    options = _options(game, body.rule_set, body.options) if body.rule_set else {}
    outcome = await context.services.matchmaking.find(game.id, visitor.person, Join(body.newcomer), options)
    return await _seated(outcome, visitor, context)


@router.get("/tables/{code}")
async def table_link(code: str, visitor: SignedIn, context: AppContext) -> Response:
    await _table(code, visitor, context)
    return json_response(TableLink(code, context.links.table_link(code)))


@router.get("/tables/{code}/record")
async def record(code: str, visitor: SignedIn, context: AppContext) -> Response:
    stored = await finished_table(code, visitor, context)
    names = player_names(stored.table, stored.names, await context.words_of(visitor))
    return json_response(record_of(stored.table, names))


@router.get("/tables/{code}/replay")
async def replay(code: str, request: Request, visitor: SignedIn, context: AppContext) -> Response:
    stored, words = await finished_table(code, visitor, context), await context.words_of(visitor)
    body = replay_of(stored, visitor.person.id, context.links.replay_link(code), words)
    return compressed(json_response(body), request)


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


async def finished_table(code: str, visitor: Visitor, context: Context) -> StoredTable:
    stored = await _table(code, visitor, context)
    if stored.table.status != "over":
        raise refused(Refusal("wrong_status"), await context.words_of(visitor))
    return stored


def _options(game: AnyGame, rule_set: RuleSet | None, options: dict[str, Any]) -> dict[str, OptionValue]:
    if isinstance(chosen := options_under(game, rule_set, options), Refusal):
        raise ApiError(422, chosen.code, chosen.reason or "")
    return chosen


async def _table(code: str, visitor: Visitor, context: Context) -> StoredTable:
    if (stored := await context.services.tables.get(code)) is None:
        raise refused(Refusal("no_such_table"), await context.words_of(visitor))
    return stored


async def _seated(outcome: Outcome, visitor: Visitor, context: Context) -> Response:
    if isinstance(outcome, Refusal):
        raise refused(outcome, await context.words_of(visitor))
    code = outcome.stored.code
    return json_response(TableLink(code, context.links.table_link(code)), 201)
