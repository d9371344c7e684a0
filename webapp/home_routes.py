"""Routes about the visitor: their home screen and their settings."""

import asyncio
from typing import Any

import msgspec
from fastapi import APIRouter, Request, Response

from actions import accounts, daily_reminder
from actions.choices import choose_rules, preselected
from engine.game import AnyGame
from engine.games import GAMES
from engine.table.clock import PACES
from engine.table.ladder import LADDER, next_step
from infra.accounts.people import PersonId
from infra.accounts.profiles import Profile
from infra.results.statistics import recent_games
from infra.table_store.stored_table import StoredTable
from infra.tournaments.stored_tournament import StoredTournament
from locales.languages import language_for
from locales.telling import phrases_of, player_names
from locales.words import Words, words_for
from webapp.bodies import (
    About,
    GameOffer,
    Home,
    ProfileChange,
    RulesChange,
    RuleSetOffer,
    RunningTable,
    SeatLimit,
)
from webapp.context import Context
from webapp.daily_bodies import Ladder, LadderRival
from webapp.daily_routes import daily_of
from webapp.http import ApiError, AppContext, SignedIn, game_named, json_response, read_body, refused
from webapp.tournament_bodies import RunningTournament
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
        await accounts.note_visit(
            services, person.id, visitor.language_code, may_write=visitor.allows_messages
        )
        await accounts.note_name(services, person)
    words = words_for(language_for(profile.language_code(visitor.language_code)))
    careers = await services.statistics.of(person.id)
    offers = (_offer(game, person.id, profile, context, words, game.id in careers) for game in GAMES.values())
    # Together, since an open home screen asks every few seconds.
    games, tables, tournaments, is_reminded = await asyncio.gather(
        asyncio.gather(*offers),
        services.tables.running_for(person.id),
        services.tournaments.running_for(person.id),
        daily_reminder.is_on(services, person.id),
    )
    name = person.name or words("nameless-player")
    return json_response(
        Home(
            name,
            words.language,
            list(profile.learned),
            PACES,
            games,
            [_summary(stored, person.id, words) for stored in tables],
            mutes_talk=profile.mutes_talk,
            offered=profile.offered,
            last_played=next((game.ended_at for game in recent_games(careers)), None),
            group_link=context.links.group_link(),
            tournaments=[_tournament(stored) for stored in tournaments],
            daily_reminder=is_reminded,
        )
    )


@router.patch("/me")
async def change_profile(request: Request, visitor: SignedIn, context: AppContext) -> Response:
    values: dict[str, Any] = msgspec.to_builtins(await read_body(request, ProfileChange))
    if "learned" in values:
        game_named(values["learned"])
    reminds = values.pop("daily_reminder", None)
    await accounts.change_profile(context.services, visitor.person.id, **values)
    if reminds is not None:
        await daily_reminder.switch(context.services, visitor.person.id, on=reminds)
    return Response(status_code=204)


@router.patch("/me/rules/{game_id}")
async def change_rules(game_id: str, request: Request, visitor: SignedIn, context: AppContext) -> Response:
    services, person_id, game = context.services, visitor.person.id, game_named(game_id)
    body, words = await read_body(request, RulesChange), await context.words_of(visitor)
    options = body.options
    if body.earlier_options and game.id not in (await services.profiles.get(person_id)).rules_chosen:
        try:
            options = game.as_once_chosen(body.earlier_options)
        except msgspec.ValidationError as error:
            raise ApiError(422, "bad_message", f"Bad `earlier_options`: {error}") from None
    if refusal := await choose_rules(services, person_id, game, body.rule_set, options, body.quick_hunts):
        raise refused(refusal, words)
    profile, careers = await services.profiles.get(person_id), await services.statistics.of(person_id)
    return json_response(await _offer(game, person_id, profile, context, words, game.id in careers))


@router.get("/tutorials/{game_id}")
async def teach(game_id: str, visitor: SignedIn, context: AppContext, rule_set: str = "rulebook") -> Response:
    game = game_named(game_id)
    if rule_set not in game.rule_sets:
        raise ApiError(422, "bad_message", f"`rule_set` must be one of {', '.join(game.rule_sets)}.")
    return json_response(tutorial(game, visitor.person, await context.words_of(visitor), rule_set))


async def _offer(
    game: AnyGame, person_id: PersonId, profile: Profile, context: Context, words: Words, has_played: bool
) -> GameOffer:
    services = context.services
    options = game.read_options(preselected(services, game, profile.options))
    choices, seats = game.option_choices(), game.seats(game.read_options({}))
    rule_sets = [
        RuleSetOffer(rule_set, fixed, await services.matchmaking.waiting(game.id, fixed))
        for rule_set, fixed in game.rule_sets.items()
    ]
    won, quick_hunts = profile.ladder.get(game.id, 0), profile.quick_hunts.get(game.id)
    return GameOffer(
        id=game.id,
        choices=choices,
        options=msgspec.structs.asdict(options),
        min_seats=seats[0],
        max_seats=seats[-1],
        waiting=rule_sets[0].waiting,
        rule_sets=rule_sets,
        rule_set=game.rule_set_of(options),
        nearest_rule_set=game.nearest_rule_set(options),
        quick_hunts=game.quick_hunts(options, quick_hunts),
        quick_hunts_if_alone=game.quick_hunts(options, quick_hunts, alone=True),
        recommended=game.recommended,
        rules_chosen=game.id in profile.rules_chosen,
        has_quick_hunts=game.pass_move is not None,
        oldest_leads=game.oldest_leads,
        phrases=phrases_of(game.id, words),
        has_played=has_played,
        daily=await daily_of(context, game, person_id, words),
        ladder=Ladder(
            [
                [LadderRival(words(f"{game.id}-computer-{r.look}"), r.look, r.level) for r in step]
                for step in LADDER
            ],
            won,
            next_step(won),
        ),
        seat_limits=[
            SeatLimit(name, value, most)
            for name, values in choices.items()
            for value in values
            if (most := game.seats(game.read_options({name: value}))[-1]) < seats[-1]
        ],
    )


def _summary(stored: StoredTable, person_id: PersonId, words: Words) -> RunningTable:
    table = stored.table
    return RunningTable(
        code=stored.code,
        game=table.game.id,
        status=table.status,
        names=player_names(table, stored.names, words, computers_in=stored.aside.language),
        round=table.game.round(table.state) if table.match else None,
        your_turn=stored.seat_of(person_id) in table.to_move,
        deadline=table.deadline,
    )


def _tournament(stored: StoredTournament) -> RunningTournament:
    state = stored.state
    return RunningTournament(
        stored.code, state.game, state.status, state.dealt, state.rounds, state.starts_at
    )
