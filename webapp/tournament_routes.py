"""Routes that make a tournament, change one, or tell about it."""

from fastapi import APIRouter, Request, Response

from actions import tournaments
from engine.games import GAMES
from engine.table.commands import Refusal
from engine.table.state import Status
from engine.tournament.standings import champions
from engine.tournament.state import ENTRANTS, Meeting, Tournament
from infra.accounts.people import PersonId
from infra.clock import now_ms
from infra.tournaments.stored_tournament import StoredTournament
from locales.words import Words
from webapp.bodies import TableLink
from webapp.context import Context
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
from webapp.sign_in import Visitor
from webapp.tournament_bodies import (
    NewTournament,
    TournamentGame,
    TournamentPage,
    TournamentRow,
    TournamentTable,
)

router = APIRouter(prefix="/api/tournaments")


@router.post("")
async def new_tournament(request: Request, visitor: SignedIn, context: AppContext) -> Response:
    body = await read_body(request, NewTournament)
    plan = tournaments.Plan(body.rule_set, body.rounds, body.turn_seconds, body.starts_at)
    stored = await tournaments.open_tournament(context.services, game_named(body.game), visitor.person, plan)
    if isinstance(stored, Refusal):
        raise refused(stored, await context.words_of(visitor))
    return json_response(TableLink(stored.code, context.links.tournament_link(stored.code)), 201)


@router.get("/{code}")
async def look(code: str, request: Request, visitor: SignedIn, context: AppContext) -> Response:
    page = await _answer(await tournaments.look_at(context.services, code), visitor, context)
    return compressed(page, request)


@router.get("/{code}/qr")
async def qr_code(code: str, visitor: SignedIn, context: AppContext) -> Response:
    if isinstance(stored := await tournaments.look_at(context.services, code), Refusal):
        raise refused(stored, await context.words_of(visitor))
    return qr_response(context.links.tournament_link(code))


@router.post("/{code}/join")
async def join(code: str, visitor: SignedIn, context: AppContext) -> Response:
    return await _answer(await tournaments.join(context.services, visitor.person, code), visitor, context)


@router.post("/{code}/leave")
async def leave(code: str, visitor: SignedIn, context: AppContext) -> Response:
    return await _answer(await tournaments.leave(context.services, visitor.person, code), visitor, context)


@router.post("/{code}/start")
async def start(code: str, visitor: SignedIn, context: AppContext) -> Response:
    return await _answer(await tournaments.start(context.services, visitor.person, code), visitor, context)


@router.post("/{code}/stop")
async def stop(code: str, visitor: SignedIn, context: AppContext) -> Response:
    return await _answer(await tournaments.stop(context.services, visitor.person, code), visitor, context)


async def _answer(outcome: tournaments.Outcome, visitor: Visitor, context: Context) -> Response:
    words = await context.words_of(visitor)
    if isinstance(outcome, Refusal):
        raise refused(outcome, words)
    return json_response(
        _page(outcome, visitor.person.id, context.links.tournament_link(outcome.code), words)
    )


def _page(stored: StoredTournament, person_id: PersonId, link: str, words: Words) -> TournamentPage:
    state, you, standings = stored.state, stored.entrant_of(person_id), stored.standings
    game, entered = GAMES[state.game], set(state.entered)
    names = [person.name or words("nameless-player") for person in stored.people]
    options = game.read_options(state.options)
    return TournamentPage(
        status=state.status,
        game=state.game,
        round=state.dealt,
        rounds=state.rounds,
        tables=[
            TournamentTable(code, _status(state, meeting), [names[each] for each in meeting.entrants])
            for code, meeting in zip(stored.table_codes, state.meetings, strict=True)
        ],
        your_table=stored.table_of(person_id),
        standings=[
            TournamentRow(
                names[each.entrant],
                each.points,
                each.place,
                each.entrant == you,
                round(each.strength),
                each.entrant in entered,
            )
            for each in standings
        ],
        code=stored.code,
        link=link,
        rule_set=game.rule_set_of(options),
        nearest_rule_set=game.nearest_rule_set(options),
        quick_hunts=game.quick_hunts(options),
        turn_seconds=state.turn_seconds,
        host=None if state.host is None else names[state.host],
        you_host=stored.is_host(person_id),
        your_entry="entered" if you in entered else "absent" if you in state.absent else None,
        takes_entries=state.takes_entries,
        starts_at=state.starts_at,
        next_round_at=state.next_round_at,
        champions=[names[each] for each in champions(standings)] if state.status == "over" else [],
        closed_because=state.closed_because,
        now=now_ms(),
        options=state.options,
        people_needed=max(0, ENTRANTS[0] - len(entered)) if state.status == "open" else 0,
        your_games=[
            TournamentGame(
                round,
                stored.table_code(round, table),
                meeting.points[meeting.entrants.index(you)] if meeting.points else None,
            )
            for round, meetings in enumerate(state.drawn[: state.dealt], start=1)
            for table, meeting in enumerate(meetings)
            if you in meeting.entrants
        ],
    )


def _status(state: Tournament, meeting: Meeting) -> Status:
    if meeting.points is not None:
        return "over"
    return "playing" if state.is_live else "closed"
