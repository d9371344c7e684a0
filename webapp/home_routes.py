"""Routes about the visitor: their home screen and their settings."""

from typing import Any

import msgspec
from fastapi import APIRouter, Request, Response

from engine.game import AnyGame
from engine.games import GAMES
from engine.table.clock import PACES
from infra.profiles import Profile
from infra.stored_table import StoredTable
from locales.languages import language_for
from locales.telling import player_names
from locales.words import Words, words_for
from webapp.bodies import About, GameOffer, Home, ProfileChange, RunningTable
from webapp.http import AppContext, SignedIn, game_named, json_response, read_body
from webapp.tutorials import tutorial

router = APIRouter(prefix="/api")


@router.get("/about")
async def about(context: AppContext) -> Response:
    return json_response(About(context.links.bot_link()))


@router.get("/me")
async def home(request: Request, visitor: SignedIn, context: AppContext) -> Response:
    services, person = context.services, visitor.person
    profile = await services.profiles.get(person.id)
    # An app that was left open must not bring back a profile that its owner has deleted elsewhere.
    if "refresh" not in request.query_params:
        await services.profiles.change(
            person.id,
            telegram_language=visitor.language_code,
            may_write=profile.may_write or visitor.allows_messages,
        )
    words = words_for(language_for(profile.language or visitor.language_code))
    games = [_offer(game, profile, await services.matchmaking.waiting(game.id)) for game in GAMES.values()]
    tables = [_summary(stored, person.id, words) for stored in await services.tables.running_for(person.id)]
    name = person.name or words("nameless-player")
    return json_response(Home(name, words.language, list(profile.learned), PACES, games, tables))


@router.patch("/me")
async def change_profile(request: Request, visitor: SignedIn, context: AppContext) -> Response:
    values: dict[str, Any] = msgspec.to_builtins(await read_body(request, ProfileChange))
    profiles, person_id = context.services.profiles, visitor.person.id
    if "learned" in values:
        values["learned"] = sorted(
            {*(await profiles.get(person_id)).learned, game_named(values["learned"]).id}
        )
    await profiles.change(person_id, **values)
    return Response(status_code=204)


@router.get("/tutorials/{game_id}")
async def teach(game_id: str, visitor: SignedIn, context: AppContext) -> Response:
    return json_response(tutorial(game_named(game_id), visitor.person, await context.words_of(visitor)))


def _offer(game: AnyGame, profile: Profile, waiting: int) -> GameOffer:
    defaults = game.read_options({})
    options = {**msgspec.structs.asdict(defaults), **profile.options.get(game.id, {})}
    seats = game.seats(defaults)
    return GameOffer(game.id, game.option_choices(), options, seats[0], seats[-1], waiting)


def _summary(stored: StoredTable, person_id: int, words: Words) -> RunningTable:
    table = stored.table
    return RunningTable(
        code=stored.code,
        game=table.game.id,
        status=table.status,
        names=player_names(table, stored.names, words),
        round=table.game.round(table.state) if table.match else None,
        your_turn=stored.seat_of(person_id) in table.to_move,
        deadline=table.deadline,
    )
