"""Routes that make a tournament, change one, or tell about it."""

from typing import Annotated, Literal

from fastapi import APIRouter, Request, Response
from msgspec import UNSET, Meta, Struct, UnsetType

from engine.game import OptionValue, RuleSet
from engine.games import GAMES
from engine.table.clock import TURN_SECONDS
from engine.table.commands import Refusal
from engine.table.facts import Millis
from engine.table.state import Status
from engine.tournament.standings import champions
from engine.tournament.state import (
    DEFAULT_ROUNDS,
    ROUNDS,
    ClosedBecause,
    Meeting,
    Tournament,
    TournamentStatus,
)
from features.results.sharing import asker_of
from features.tournaments import actions as tournaments
from features.tournaments.messages import open_again, open_next
from features.tournaments.podium import champions_podium
from features.tournaments.stored_tournament import StoredTournament
from infra.accounts.people import PersonId
from infra.clock import now_ms
from locales.names import told_apart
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

router = APIRouter(prefix="/api/tournaments")


class NewTournament(Struct):
    """POST /api/tournaments"""

    game: str
    rule_set: RuleSet | None = None
    rounds: Annotated[int, Meta(ge=ROUNDS[0], le=ROUNDS[-1])] = DEFAULT_ROUNDS
    turn_seconds: Annotated[int, Meta(ge=TURN_SECONDS[0], le=TURN_SECONDS[-1])] | None = None
    starts_at: Millis | None = None
    """Within 30 days. Without it, the host starts the tournament."""
    after: str | None = None
    """A tournament's code. If that was held in a group of yours, so is this one."""


class TournamentChange(Struct):
    """PATCH /api/tournaments/{code}. What is left out stays as it is."""

    game: str | None = None
    rule_set: RuleSet | None = None
    rounds: Annotated[int, Meta(ge=ROUNDS[0], le=ROUNDS[-1])] | None = None
    turn_seconds: Annotated[int, Meta(ge=TURN_SECONDS[0], le=TURN_SECONDS[-1])] | None = None
    starts_at: Millis | UnsetType | None = UNSET
    """Null leaves the start to the host."""


class TournamentTable(Struct):
    code: str
    status: Status
    names: list[str]


class TournamentRow(Struct):
    name: str
    points: int
    place: int
    you: bool
    strength: int
    """The mean points of the rivals met, rounded. It breaks a tie."""
    entered: bool
    """They have not left, nor been left out."""


class TournamentGame(Struct):
    round: int
    table: str
    points: int | None
    """Once it is counted."""


class TournamentPage(Struct):
    """GET /api/tournaments/{code}, and the answer to `join`, `leave`, `start` and `stop`."""

    status: TournamentStatus
    game: str
    round: int
    """The one that was dealt last; 0 before the first."""
    rounds: int
    tables: list[TournamentTable]
    """That round's, or the ordinary one that two or three people get on a weekly night."""
    your_table: str | None
    standings: list[TournamentRow]
    """Best first."""
    code: str
    link: str
    rule_set: RuleSet | Literal["custom"]
    turn_seconds: int
    host: str | None
    you_host: bool
    your_entry: Literal["entered", "absent"] | None
    """`absent`: you missed a whole round, and are left out until you `join` again."""
    takes_entries: bool
    starts_at: Millis | None
    next_round_at: Millis | None
    """During a break."""
    champions: list[str]
    """Once it is over."""
    closed_because: ClosedBecause | None
    now: Millis
    options: dict[str, OptionValue]
    people_needed: int
    """How many more must enter before it can start, or go on after this break."""
    your_games: list[TournamentGame]
    nearest_rule_set: RuleSet = "rulebook"
    """That of its tutorial: `rule_set`, or for a custom mix the recommended one."""
    quick_hunts: bool = False
    group: str | None = None
    """Once it has ended: the title of the group that held it, if you are a member."""
    weekly: bool = False
    """It is a group's weekly night."""


class RunningTournament(Struct):
    code: str
    game: str
    status: TournamentStatus
    round: int
    rounds: int
    starts_at: Millis | None


class FinishedTournament(Struct):
    code: str
    game: str
    ended_at: Millis
    people: int
    place: int | None
    """Yours, unless you only hosted it."""


class FinishedTournaments(Struct):
    """GET /api/tournaments"""

    tournaments: list[FinishedTournament]
    """Newest first."""


@router.get("")
async def finished(visitor: SignedIn, context: AppContext) -> Response:
    person_id, found = visitor.person.id, []
    for stored in await tournaments.finished_for(context.services, person_id):
        state, standings, you = stored.state, stored.standings, stored.entrant_of(person_id)
        place = next((each.place for each in standings if each.entrant == you), None)
        found.append(FinishedTournament(stored.code, state.game, state.ended_at or 0, len(standings), place))
    return json_response(FinishedTournaments(found))


@router.post("")
async def new_tournament(request: Request, visitor: SignedIn, context: AppContext) -> Response:
    body = await read_body(request, NewTournament)
    plan = tournaments.Plan(body.rule_set, body.rounds, body.turn_seconds, body.starts_at)
    world, game = context.services, game_named(body.game)
    if body.after is None:
        stored = await tournaments.open_tournament(world, game, visitor.person, plan)
    else:
        stored = await open_next(world, game, visitor.person, plan, body.after)
    return await _opened(stored, visitor, context)


@router.post("/{code}/again")
async def again(code: str, visitor: SignedIn, context: AppContext) -> Response:
    return await _opened(await open_again(context.services, visitor.person, code), visitor, context)


async def _opened(stored: tournaments.Outcome, visitor: Visitor, context: Context) -> Response:
    if isinstance(stored, Refusal):
        raise refused(stored, await context.words_of(visitor))
    return json_response(
        TableLink(stored.code, context.links.table_link(tournaments.LINK + stored.code)), 201
    )


@router.get("/{code}")
async def look(code: str, request: Request, visitor: SignedIn, context: AppContext) -> Response:
    page = await _answer(await tournaments.look_at(context.services, code), visitor, context)
    return compressed(page, request)


@router.patch("/{code}")
async def change(code: str, request: Request, visitor: SignedIn, context: AppContext) -> Response:
    body = await read_body(request, TournamentChange)
    game = None if body.game is None else game_named(body.game)
    changes = tournaments.Changes(game, body.rule_set, body.rounds, body.turn_seconds, body.starts_at)
    return await _answer(
        await tournaments.configure(context.services, visitor.person, code, changes), visitor, context
    )


@router.get("/{code}/qr")
async def qr_code(code: str, visitor: SignedIn, context: AppContext) -> Response:
    if isinstance(stored := await tournaments.look_at(context.services, code), Refusal):
        raise refused(stored, await context.words_of(visitor))
    return qr_response(context.links.table_link(tournaments.LINK + code))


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
    if outcome.state.is_live and outcome.is_entered(visitor.person.id):
        await tournaments.note_page_open(context.services, outcome.code, visitor.person.id)
    page = _page(outcome, visitor.person.id, context.links.table_link(tournaments.LINK + outcome.code), words)
    if not outcome.state.is_live:
        title = await tournaments.group_title(context.services, outcome, visitor.person.id)
        page.group = None if isinstance(title, Refusal) else title or None
    if table := await context.services.tables.get(outcome.one_table or ""):
        page.tables = [TournamentTable(table.code, table.table.status, [row.name for row in page.standings])]
        page.your_table = None if table.seat_of(visitor.person.id) is None else table.code
    return json_response(page)


def _page(stored: StoredTournament, person_id: PersonId, link: str, words: Words) -> TournamentPage:
    state, you, standings = stored.state, stored.entrant_of(person_id), stored.standings
    game, entered = GAMES[state.game], set(state.entered)
    names = told_apart((person.name for person in stored.people), words)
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
        weekly=state.weekly,
        now=now_ms(),
        options=state.options,
        people_needed=state.people_needed,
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


@router.get("/{code}/picture")
async def picture(code: str, visitor: SignedIn, context: AppContext) -> Response:
    stored, words = await tournaments.look_at(context.services, code), await context.words_of(visitor)
    if isinstance(stored, Refusal):
        raise refused(stored, words)
    if stored.state.status != "over":
        raise refused(Refusal("wrong_status", "no_champion"), words)
    podium = champions_podium(stored, words, context.links.bot_link())
    if isinstance(jpeg := await context.pictures.requested(podium, asker_of(visitor.person.id)), Refusal):
        raise refused(jpeg, words)
    return Response(jpeg, headers={"Cache-Control": "no-store"}, media_type="image/jpeg")


def summary_of(stored: StoredTournament) -> RunningTournament:
    state = stored.state
    return RunningTournament(
        stored.code, state.game, state.status, state.dealt, state.rounds, state.starts_at
    )
