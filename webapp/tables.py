"""Routes that make a table, or tell about one."""

from typing import Annotated, Any

from fastapi import APIRouter, Request, Response
from msgspec import Meta, Struct

from engine.game import Level, RuleSet
from engine.table.commands import Refusal
from engine.table.state import DEFAULT_LEVEL
from engine.table.terms import Terms
from features.friends.calling import MOST_INVITED, invite
from features.tables import opening, queue
from features.tables.actions import look_at
from infra.table_store.stored_table import StoredTable
from infra.table_store.tables import Outcome
from webapp import tutorials
from webapp.bodies import PreparedShare, TableLink, TurnSeconds
from webapp.context import Context
from webapp.http import (
    AppContext,
    SignedIn,
    game_named,
    json_response,
    qr_response,
    read_body,
    refused,
)
from webapp.sign_in import Visitor

router = APIRouter(prefix="/api")


class PlayNow(Struct):
    seats: Annotated[int, Meta(ge=2, le=6)] | None = None
    """Unless it is given: four, or as many as the options allow."""
    level: Level = DEFAULT_LEVEL
    ladder: bool = False
    """In place of both: the rivals of your step on the ladder."""


class NewTable(Struct):
    """POST /api/tables"""

    game: str
    options: dict[str, Any] = {}
    """Laid over `rule_set`."""
    turn_seconds: TurnSeconds | None = None
    play_now: PlayNow | None = None
    """Start at once against computers."""
    newcomer: bool = False
    """Asks for twice the time in the first round."""
    rule_set: RuleSet | None = None
    quick_hunts: bool | None = None
    """Unless it is given, it is on under Club in a game that has hunts."""
    as_chosen: bool = False
    """In place of `rule_set`, `options` and `quick_hunts`: what you chose last, here or in the chat."""
    invite: Annotated[list[str], Meta(max_length=MOST_INVITED)] = []
    """Ids from GET /api/me/friends. Each gets one private message that leads to the table."""
    resume: bool = False
    """If you are alone at a running table of this kind and with these rules, the answer is that one."""


class FindPlayers(Struct):
    """POST /api/public-tables"""

    game: str
    newcomer: bool = False
    """Asks for twice the time in the first round."""
    rule_set: RuleSet | None = None
    options: dict[str, Any] = {}
    """Laid over `rule_set`, and not read without one. Only those who ask for the same options meet."""
    as_chosen: bool = False
    """In place of both: that game's `queue_rule_set` in GET /api/me."""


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
        resume=body.resume,
    )
    if not isinstance(outcome, Refusal):
        await invite(context.services, visitor.person, outcome.stored, body.invite)
    return await seated(outcome, visitor, context)


@router.post("/public-tables")
async def find_players(request: Request, visitor: SignedIn, context: AppContext) -> Response:
    body = await read_body(request, FindPlayers)
    world, game, person = context.services, game_named(body.game), visitor.person
    if body.as_chosen:
        outcome = await queue.find_anybody(world, game, person, newcomer=body.newcomer)
    else:
        options = body.options if body.rule_set else {}
        outcome = await queue.find_players(
            world, game, person, body.rule_set, options, newcomer=body.newcomer
        )
    return await seated(outcome, visitor, context)


@router.get("/tables/{code}")
async def table_link(code: str, visitor: SignedIn, context: AppContext) -> Response:
    await visible_table(code, visitor, context)
    return json_response(TableLink(code, context.links.table_link(code)))


@router.get("/tables/{code}/qr")
async def qr_code(code: str, visitor: SignedIn, context: AppContext) -> Response:
    await visible_table(code, visitor, context)
    return qr_response(context.links.table_link(code))


@router.post("/tables/{code}/share")
async def share(code: str, visitor: SignedIn, context: AppContext) -> Response:
    stored = await visible_table(code, visitor, context)
    message_id = await context.links.prepare_share(visitor.person.id, stored, await context.words_of(visitor))
    return json_response(PreparedShare(message_id))


async def finished_table(code: str, visitor: Visitor, context: Context) -> StoredTable:
    stored = await visible_table(code, visitor, context)
    if stored.table.status != "over":
        raise refused(Refusal("wrong_status"), await context.words_of(visitor))
    return stored


async def visible_table(code: str, visitor: Visitor, context: Context) -> StoredTable:
    if isinstance(stored := await look_at(context.services, visitor.person.id, code), Refusal):
        raise refused(stored, await context.words_of(visitor))
    return stored


async def seated(outcome: Outcome, visitor: Visitor, context: Context) -> Response:
    if isinstance(outcome, Refusal):
        raise refused(outcome, await context.words_of(visitor))
    code = outcome.stored.code
    return json_response(TableLink(code, context.links.table_link(code)), 201)


router.include_router(tutorials.router)
