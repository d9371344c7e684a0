"""Routes about the visitor: their home screen and their settings."""

import asyncio
from collections.abc import Sequence
from typing import Annotated, Any, Literal

import msgspec
from fastapi import APIRouter, Request, Response
from msgspec import UNSET, Meta, Struct, UnsetType

from engine.game import AnyGame, OptionValue, RuleSet
from engine.games import GAMES
from engine.table.clock import DEFAULT_PACE, PACES
from engine.table.facts import Millis
from engine.table.ladder import LADDER, next_step
from engine.table.state import Status
from features.daily import reminder as daily_reminder
from features.ladder.steps import ladder_step
from features.people import actions as accounts
from features.results.actions import careers_of
from features.results.career import recent_games
from features.tables.choices import choose_rules, preselected
from features.tables.queue import busiest_queue, people_waiting
from features.tournaments import actions as tournaments
from infra.accounts.people import PersonId
from infra.accounts.profiles import Profile
from infra.table_store.origin import FromDailyDeal, FromRetry, FromTournament
from infra.table_store.stored_table import StoredTable
from locales.languages import Language, language_for
from locales.telling import phrases_of, player_names
from locales.words import Words, words_for
from locales.zones import zone_named
from webapp.context import Context
from webapp.daily import Daily, daily_of
from webapp.friends import LastParty, last_party_of
from webapp.http import ApiError, AppContext, SignedIn, game_named, json_response, read_body, refused
from webapp.ladder import Ladder, LadderRival
from webapp.tournaments import RunningTournament, summary_of

router = APIRouter(prefix="/api")

TableKind = Literal["people", "computers", "ladder", "daily", "retry", "tournament"]


class SeatLimit(Struct):
    """An option's value with which fewer can play."""

    option: str
    value: OptionValue
    max_seats: int


class RuleSetOffer(Struct):
    id: RuleSet
    options: dict[str, OptionValue]
    """Those that it fixes."""
    waiting: int
    """People at its public table."""


class GameOffer(Struct):
    id: str
    choices: dict[str, tuple[OptionValue, ...]]
    """The values of each option. The first is what a record means that leaves it out."""
    options: dict[str, OptionValue]
    """What this person chose last, else what the owner preselects."""
    min_seats: int
    max_seats: int
    waiting: int
    """People at the public table that is gathering under Rulebook."""
    rule_sets: Sequence[RuleSetOffer] = ()
    rule_set: RuleSet | Literal["custom"] = "rulebook"
    """That of `options`."""
    recommended: RuleSet = "rulebook"
    rules_chosen: bool = False
    """This person has chosen between the rule sets before."""
    has_quick_hunts: bool = False
    oldest_leads: bool = False
    """The host may name who leads round 1."""
    seat_limits: Sequence[SeatLimit] = ()
    phrases: dict[str, str] = {}
    """What `say` takes, each with its text."""
    has_played: bool = False
    """This person has finished a game of it."""
    daily: Daily | None = None
    ladder: Ladder | None = None
    nearest_rule_set: RuleSet = "rulebook"
    """`rule_set`, or for a custom mix the recommended one. The tutorial goes by it."""
    quick_hunts: bool = False
    """At this person's next table with friends."""
    quick_hunts_if_alone: bool = False
    """At their next table against computers."""
    queue_rule_set: RuleSet = "rulebook"
    """Where Find players leads: `nearest_rule_set`, unless people wait only under the other."""


class RulesChange(Struct):
    """PATCH /api/me/rules/{game}: a choice for your next table. The answer is that game's `GameOffer`."""

    rule_set: RuleSet | None = None
    options: dict[str, Any] = {}
    """Laid over `rule_set`, which is laid over what you chose before."""
    quick_hunts: bool | None = None
    """It holds until you choose another rule set."""
    earlier_options: dict[str, OptionValue] | None = None
    """In place of `options`: those that an earlier Mini App kept on the device. A stored choice wins."""


class RunningTable(Struct):
    code: str
    game: str
    status: Status
    names: list[str]
    round: int | None
    your_turn: bool
    deadline: Millis | None
    kind: TableKind = "people"
    ladder_step: int | None = None
    options: dict[str, OptionValue] = {}
    away: bool = False
    """This person has left it, and can come back."""


class Home(Struct):
    """GET /api/me"""

    name: str
    language: Language
    learned: list[str]
    """The games that this person has played or been taught."""
    paces: tuple[int, ...]
    """The `turn_seconds` that our screens offer."""
    games: list[GameOffer]
    tables: list[RunningTable]
    """Those that await this person come first."""
    mutes_talk: bool = False
    offered: Sequence[str] = ()
    """What has been suggested to this person, and is not to be again."""
    last_played: Millis | None = None
    """When their latest game ended."""
    group_link: str | None = None
    """Adds the bot to a group."""
    tournaments: Sequence[RunningTournament] = ()
    """Those that this person hosts, plays in, or can come back to."""
    daily_reminder: bool = False
    default_pace: int = DEFAULT_PACE
    """The seconds of a turn at a table whose `turn_seconds` is null."""
    last_party: LastParty | None = None
    zone: str | None = None
    """This person's time zone, by its IANA name."""
    may_write: bool = False
    """This person has let the bot write to them."""
    has_main_app: bool = False
    """The bot has a main Mini App, which a shortcut on the home screen opens."""


class ProfileChange(Struct):
    """PATCH /api/me"""

    language: Language | UnsetType = UNSET
    utc_offset_minutes: Annotated[int, Meta(ge=-720, le=840)] | UnsetType = UNSET
    """It counts only until a `zone` is known."""
    may_write: bool | UnsetType = UNSET
    """The person let the bot write to them."""
    learned: str | UnsetType = UNSET
    """One more game that they have played or been taught."""
    mutes_talk: bool | UnsetType = UNSET
    offered: Literal["home_screen", "group"] | UnsetType = UNSET
    """One more thing that has been suggested to them."""
    daily_reminder: bool | UnsetType = UNSET
    """The bot reminds them of the deal of the day, if it may write."""
    zone: Annotated[str, Meta(max_length=64)] | UnsetType = UNSET
    """An IANA name, such as Europe/Kyiv, or that zone's city."""


class About(Struct):
    """GET /api/about, which needs no sign-in."""

    bot_link: str | None
    """Add `?start=<code>` for that table's board in the chat."""


@router.get("/about")
async def about(context: AppContext) -> Response:
    return json_response(About(context.links.bot_link()))


@router.get("/me")
async def home(request: Request, visitor: SignedIn, context: AppContext) -> Response:
    services, person = context.services, visitor.person
    profile = await services.profiles.get(person.id)
    # An app that was left open must not bring back a profile that its owner has deleted elsewhere.
    is_refresh = "refresh" in request.query_params
    if not is_refresh:
        await accounts.note_visit(
            services, person.id, visitor.language_code, may_write=visitor.allows_messages
        )
        await accounts.note_name(services, person)
    words = words_for(language_for(profile.language_code(visitor.language_code)))
    careers = await careers_of(services, person.id)
    offers = (_offer(game, person.id, profile, context, words, game.id in careers) for game in GAMES.values())
    # Together, since an open home screen asks every few seconds.
    games, tables, entered, is_reminded, party = await asyncio.gather(
        asyncio.gather(*offers),
        services.tables.running_for(person.id),
        tournaments.running_for(services, person.id),
        daily_reminder.is_on(services, person.id),
        last_party_of(services, person.id, words, only_reads=is_refresh),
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
            tournaments=[summary_of(stored) for stored in entered],
            daily_reminder=is_reminded,
            last_party=party,
            zone=profile.zone,
            may_write=profile.may_write,
            has_main_app=context.links.opens_app,
        )
    )


@router.patch("/me")
async def change_profile(request: Request, visitor: SignedIn, context: AppContext) -> Response:
    values: dict[str, Any] = msgspec.to_builtins(await read_body(request, ProfileChange))
    if "learned" in values:
        game_named(values["learned"])
    if "zone" in values:
        values["zone"] = _zone_named(values["zone"])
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
    profile, careers = await services.profiles.get(person_id), await careers_of(services, person_id)
    return json_response(await _offer(game, person_id, profile, context, words, game.id in careers))


def _zone_named(name: str) -> str:
    if (zone := zone_named(name)) is None:
        raise ApiError(422, "bad_message", f"Unknown `zone` {name!r}: expected a name such as Europe/Kyiv.")
    return zone


async def _offer(
    game: AnyGame, person_id: PersonId, profile: Profile, context: Context, words: Words, has_played: bool
) -> GameOffer:
    services = context.services
    options = game.read_options(preselected(services, game, profile.options))
    choices, seats = game.option_choices(), game.seats(game.read_options({}))
    rule_sets = [
        RuleSetOffer(rule_set, fixed, await people_waiting(services, person_id, game, fixed))
        for rule_set, fixed in game.rule_sets.items()
    ]
    won, quick_hunts = profile.ladder.get(game.id, 0), profile.quick_hunts.get(game.id)
    return GameOffer(
        id=game.id,
        queue_rule_set=busiest_queue(
            game.nearest_rule_set(options), {each.id: each.waiting for each in rule_sets}
        ),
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
    table, seat = stored.table, stored.seat_of(person_id)
    return RunningTable(
        code=stored.code,
        game=table.game.id,
        status=table.status,
        names=player_names(table, stored.names, words, computers_in=stored.aside.language),
        round=table.game.round(table.state) if table.match else None,
        your_turn=seat in table.to_move,
        deadline=table.deadline,
        kind=_kind_of(stored),
        ladder_step=ladder_step(stored),
        options=table.game.options_to_store(table.options),
        away=seat is not None and table.players[seat].away,
    )


def _kind_of(stored: StoredTable) -> TableKind:
    match stored.origin:
        case FromDailyDeal():
            return "daily"
        case FromRetry():
            return "retry"
        case FromTournament():
            return "tournament"
    if stored.table.status == "lobby" or len(stored.table.people) > 1:
        return "people"
    return "ladder" if ladder_step(stored) else "computers"
