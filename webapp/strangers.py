"""Routes to report a name, and to block a person or let them back."""

from fastapi import APIRouter, Response
from msgspec import Struct

from engine.game import Seat
from engine.table.commands import Refusal
from engine.table.facts import Millis
from engine.table.state import LOOKS
from features.strangers import actions as strangers
from locales.names import names_by_id
from webapp.context import Context
from webapp.http import ApiError, AppContext, SignedIn, json_response, refused
from webapp.sign_in import Visitor
from webapp.tables import visible_table

router = APIRouter(prefix="/api")


class StrangerRow(Struct):
    seat: Seat
    blocked: bool
    """By you."""
    reported: bool
    """By you, under this name."""


class Strangers(Struct):
    """GET /api/tables/{code}/strangers: the other people at your table."""

    strangers: list[StrangerRow]


class BlockRow(Struct):
    id: str
    """Means something to this caller alone, and is no Telegram id."""
    name: str
    since: Millis


class BlocksPage(Struct):
    """GET /api/me/blocks"""

    blocks: list[BlockRow]
    """Latest first."""


@router.get("/tables/{code}/strangers")
async def at_table(code: str, visitor: SignedIn, context: AppContext) -> Response:
    stored = await visible_table(code, visitor, context)
    if isinstance(
        found := await strangers.strangers_at(context.services, visitor.person.id, stored), Refusal
    ):
        raise refused(found, await context.words_of(visitor))
    return json_response(
        Strangers([StrangerRow(each.seat, each.is_blocked, each.is_reported) for each in found])
    )


@router.post("/tables/{code}/strangers/{seat}/report")
async def report(code: str, seat: str, visitor: SignedIn, context: AppContext) -> Response:
    stored = await visible_table(code, visitor, context)
    return await _done(
        await strangers.report(context.services, visitor.person, stored, _seat(seat)), visitor, context
    )


@router.post("/tables/{code}/strangers/{seat}/block")
async def block(code: str, seat: str, visitor: SignedIn, context: AppContext) -> Response:
    return await _set_blocked(code, seat, visitor, context, is_blocked=True)


@router.delete("/tables/{code}/strangers/{seat}/block")
async def unblock_at_table(code: str, seat: str, visitor: SignedIn, context: AppContext) -> Response:
    return await _set_blocked(code, seat, visitor, context, is_blocked=False)


@router.get("/me/blocks")
async def own_blocks(visitor: SignedIn, context: AppContext) -> Response:
    blocked = await strangers.blocked_by(context.services, visitor.person.id)
    names = names_by_id((each.person for each in blocked), await context.words_of(visitor))
    return json_response(
        BlocksPage([BlockRow(each.handle, names[each.person.id], each.since) for each in blocked])
    )


@router.delete("/me/blocks/{handle}")
async def unblock(handle: str, visitor: SignedIn, context: AppContext) -> Response:
    await strangers.unblock(context.services, visitor.person.id, handle)
    return Response(status_code=204)


async def _set_blocked(
    code: str, seat: str, visitor: Visitor, context: Context, *, is_blocked: bool
) -> Response:
    stored = await visible_table(code, visitor, context)
    refusal = await strangers.set_blocked(
        context.services, visitor.person, stored, _seat(seat), is_blocked=is_blocked
    )
    return await _done(refusal, visitor, context)


async def _done(refusal: Refusal | None, visitor: Visitor, context: Context) -> Response:
    if refusal is not None:
        raise refused(refusal, await context.words_of(visitor))
    return Response(status_code=204)


def _seat(text: str) -> Seat:
    if text not in map(str, LOOKS):
        raise ApiError(422, "bad_message", f"A seat is a number from 0 to {LOOKS[-1]}.")
    return int(text)
