"""Routes of the deal of the day."""

from datetime import date

import msgspec
from fastapi import APIRouter, Response

from actions import daily
from actions.world import World
from engine.game import AnyGame
from engine.table.commands import Refusal
from infra.accounts.people import PersonId
from webapp.bodies import TableLink
from webapp.daily_bodies import Daily
from webapp.http import ApiError, AppContext, SignedIn, game_named, json_response, refused

router = APIRouter(prefix="/api/daily")


@router.post("/{game_id}")
async def play(game_id: str, visitor: SignedIn, context: AppContext) -> Response:
    attempt = await daily.play(context.services, game_named(game_id), visitor.person)
    if isinstance(attempt, Refusal):
        raise refused(attempt, await context.words_of(visitor))
    code = attempt.stored.code
    return json_response(TableLink(code, context.links.table_link(code)), 201 if attempt.is_new else 200)


@router.get("/{game_id}")
async def look(game_id: str, visitor: SignedIn, context: AppContext, day: str | None = None) -> Response:
    try:
        asked = msgspec.convert(day, date) if day else None
    except msgspec.ValidationError:
        raise ApiError(422, "bad_message", "`day` must be a date such as 2026-12-25.") from None
    return json_response(await daily_of(context.services, game_named(game_id), visitor.person.id, asked))


async def daily_of(world: World, game: AnyGame, person_id: PersonId, day: date | None = None) -> Daily:
    standing = await daily.standing(world, game, person_id, day)
    return Daily(
        day=standing.day.isoformat(),
        status=standing.status,
        streak=standing.streak,
        score=None if standing.own is None else standing.own.score,
        place=None if standing.own is None else standing.own.place,
        of=standing.finishers,
        game=game.id,
        rule_set=game.recommended,
        code=None if standing.stored is None else standing.stored.code,
    )
