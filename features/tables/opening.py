"""Opening a table in each kind of place, so that two who ask at once get one table."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct

from engine.game import AnyGame, Level, RuleSet
from engine.games import GAMES
from engine.table.clock import DAY
from engine.table.commands import Command, Join, Refusal, Start
from engine.table.facts import Opened
from engine.table.lobby import options_under
from engine.table.state import DEFAULT_LEVEL, QUICK_SEATS, Table
from engine.table.terms import USUAL_TERMS, Terms
from features.groups.evidence import NO_EVIDENCE, ChatEvidence
from features.groups.inline import find_home, inline_table_key, may_open_on, pass_home_on
from features.groups.store.listings import Listings
from features.groups.topics import Occupied, may_open
from features.ladder.steps import ladder_table
from features.tables.choices import options_in, own_terms, remember_rules
from features.tables.resuming import running_like
from features.world import World
from infra.accounts.people import Person, pseudonym
from infra.chat.boards import Placement
from infra.chat.places import Group, Inline, Private
from infra.config import lifetimes
from infra.redis.keys import new_code
from infra.table_store.origin import FromGroup, FromInlineMessage, FromLink, Origin
from infra.table_store.tables import Accepted, Outcome
from locales.languages import language_for

_IN_A_CHAT = Terms(time_for_lag=True)


class Rivals(Struct, frozen=True):
    """Computers against whom to start at once."""

    seats: int | None = None
    """In all. None is four, or as many as the options allow."""
    level: Level | None = None
    ladder: bool = False
    """Those of the person's step on the ladder, in place of both."""


async def open_by_link(
    world: World,
    game: AnyGame,
    person: Person,
    *,
    rule_set: RuleSet | None = None,
    options: Mapping[str, Any] = {},
    terms: Terms = USUAL_TERMS,
    rivals: Rivals | None = None,
    newcomer: bool = False,
    as_chosen: bool = False,
    resume: bool = False,
) -> Outcome:
    """With no board in a chat. It is under Rulebook, unless rules are named or it is `as_chosen` before."""
    if as_chosen:
        rule_set, options = None, await options_in(world, Private(person.id), game.id)
        terms = await own_terms(world, person.id, game.id, terms)
    if isinstance(chosen := options_under(game, rule_set, options), Refusal):
        return chosen
    commands: list[Command] = [Join(newcomer)]
    origin: Origin = FromLink()
    levels: list[Level] = []
    if rivals is not None and rivals.ladder:
        origin, computers = await ladder_table(world, game, chosen, person.id)
        commands += [*computers, Start(quick_if_alone=as_chosen)]
        levels = [computer.level for computer in computers]
    elif rivals is not None:
        most = game.seats(game.read_options(chosen))[-1]
        if (rivals.seats or 0) > most:
            return Refusal("bad_message", f"`play_now.seats` can be {most} at most with these `options`")
        seats = rivals.seats or min(QUICK_SEATS, most)
        commands.append(Start(seats, rivals.level, quick_if_alone=as_chosen))
        levels = [rivals.level or DEFAULT_LEVEL] * (seats - 1)
    if resume and (running := await running_like(world, person.id, game, chosen, origin, levels)):
        return Accepted(running, running.table.version)
    outcome = await world.tables.open(
        Opened.on_terms(game.id, chosen, terms), person, commands, origin=origin
    )
    if isinstance(outcome, Accepted) and (rule_set or options):
        await remember_rules(world, Private(person.id), outcome.stored.table)
    return outcome


async def open_in_group(
    world: World,
    group: Group,
    game_id: str,
    opener: Person | None,
    takes_over: int | None = None,
    *,
    as_admin: bool = False,
    like: Table | None = None,
) -> Outcome | Occupied:
    """`opener` is None for an anonymous admin or a channel: whoever joins first is then the host.

    It gets the options and the pace of the table that it is `like`, else the group's.
    """
    # Read before the check: a table that opens after it is the one that this opener asks for too.
    seen = [stored.code for stored in await world[Listings].tables_in(group)]
    if obstacle := await may_open(world, group, opener, as_admin=as_admin):
        return obstacle
    code = await world[Listings].claim_topic(group, new_code(), passing=seen)
    settings = await world.groups.settings.get(group.chat_id)
    terms = Terms((like or settings).turn_seconds, time_for_lag=True, brief_lobby=True)
    options = like.game.as_chosen(like.stored_options) if like else await options_in(world, group, game_id)
    opening = Opened.on_terms(game_id, options, terms)
    origin = FromGroup(await world.groups.league_of(group.chat_id))
    outcome = await world.tables.open(
        opening,
        opener,
        [Join()] if opener else [],
        code,
        origin=origin,
        language=language_for(settings.language),
    )
    if isinstance(outcome, Refusal):
        if outcome.code != "wrong_status" or (first := await world.tables.get(code)) is None:
            return outcome
        return Occupied(code, opener is not None and first.seat_of(opener.id) is not None)
    await world.boards.show(code, Placement(group, takes_over=takes_over))
    return outcome


async def open_in_private(
    world: World,
    game_id: str,
    person: Person,
    takes_over: int | None = None,
    *,
    play_now: bool = False,
    topic: int | None = None,
) -> Outcome:
    place, code = Private(person.id, topic), new_code()
    if takes_over is not None:
        # A second tap on one menu must not open a second table.
        menu = world.store.keys.named("message", pseudonym("menu", person.id), takes_over)
        code = await world.store.swap(menu, None, code, DAY)
    opening = await _own_opening(world, game_id, person)
    origin: Origin = FromLink()
    then: list[Command] = []
    if play_now:
        origin, computers = await ladder_table(world, GAMES[game_id], opening.options, person.id)
        then = [*computers, Start(quick_if_alone=True)]
    outcome = await world.tables.open_or_join(code, opening, person, Join(), then, origin=origin)
    if isinstance(outcome, Accepted):
        await world.boards.show(code, Placement(place, takes_over=takes_over), keep_existing=True)
    return outcome


async def open_inline(
    world: World,
    place: Inline,
    game_id: str,
    person: Person,
    language: str,
    evidence: ChatEvidence = NO_EVIDENCE,
) -> Outcome:
    """The table is keyed on the message, since one inline result can be sent to many chats."""
    key = inline_table_key(world, place)
    code = await world.store.text(key)
    shown = await world.tables.get(code) if code else None
    has_expired = shown is None and await world.store.age(key, lifetimes.LIVE_TABLE) > lifetimes.OPENING
    if code is None or has_expired or (shown is not None and not shown.table.is_live):
        # Asked here, since the table before is about to lose its board.
        if refusal := await world.maintenance.refusal() or await may_open_on(
            world, place, evidence, person, shown
        ):
            return refusal
        code = await world.store.swap(key, code, new_code(), lifetimes.LIVE_TABLE)
        if shown is not None:
            await pass_home_on(world, shown.code, code)
            await world.boards.remove(shown.code, place)
    opening = await _own_opening(world, game_id, person)
    outcome = await world.tables.open_or_join(
        code, opening, person, Join(), origin=FromInlineMessage(), language=language
    )
    if isinstance(outcome, Refusal):
        return outcome
    # Before the board, which must show no name that the group hides.
    refusal = await find_home(world, outcome.stored, place, evidence)
    await world.boards.show(code, Placement(place, language), keep_existing=True)
    return refusal or outcome


async def _own_opening(world: World, game_id: str, person: Person) -> Opened:
    options = await options_in(world, Private(person.id), game_id)
    return Opened.on_terms(game_id, options, await own_terms(world, person.id, game_id, _IN_A_CHAT))
