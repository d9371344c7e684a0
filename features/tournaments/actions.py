"""Opening a tournament, entering it, and running it."""

from functools import partial
from random import SystemRandom
from typing import Any

from msgspec import UNSET, Struct, UnsetType

from engine.game import AnyGame, OptionValue, RuleSet
from engine.games import GAMES
from engine.table.clock import DEFAULT_PACE, HOUR, SECOND, SLOW_PACE
from engine.table.commands import Leave, Refusal
from engine.table.facts import Millis
from engine.table.lobby import options_under
from engine.tournament import rules
from engine.tournament.state import DEFAULT_ROUNDS, ClosedBecause, Tournament
from features.bars.actions import bar_on
from features.groups.members import title_for_member
from features.groups.topics import kept_to_admins, runs_group
from features.tables.actions import come_back
from features.tables.choices import options_in
from features.tournaments.director import advance
from features.tournaments.store import Tournaments
from features.tournaments.stored_tournament import StoredTournament
from features.world import World
from infra.accounts.people import Person, PersonId, pseudonym
from infra.chat.places import Group, Private
from infra.clock import now_ms
from infra.config import lifetimes
from infra.redis.keys import new_code

LINK = "tournament-"
"""Before a tournament's code, in place of a table's in a link."""
MOST_HOSTED = 5
"""Live tournaments of one host."""
MOST_OPENED_AN_HOUR = 10
"""By one host, and in one group."""

_PAGE_OPEN_FOR = 10 * SECOND
_ONE_OFF, _WEEKLY = "tournament", "weekly_tournament"
"""The two places that a group has for one."""

Outcome = StoredTournament | Refusal


class Plan(Struct, frozen=True):
    rule_set: RuleSet | None = None
    """None is what the group plays, or else Rulebook."""
    rounds: int = DEFAULT_ROUNDS
    turn_seconds: int | None = None
    """None is the group's pace, or else the usual one."""
    starts_at: Millis | None = None
    options: dict[str, OptionValue] | None = None
    """In place of a rule set, those of an earlier tournament."""


class Changes(Struct, frozen=True):
    """What is not given stays as it is."""

    game: AnyGame | None = None
    rule_set: RuleSet | None = None
    rounds: int | None = None
    turn_seconds: int | None = None
    starts_at: Millis | UnsetType | None = UNSET
    """None leaves the start to the host."""


async def look_at(world: World, code: str) -> Outcome:
    return await world[Tournaments].get(code) or Refusal("no_such_tournament")


async def note_page_open(world: World, code: str, person_id: PersonId) -> None:
    """The Mini App asks for a tournament's page every few seconds while it shows it."""
    await world.store.redis.set(_page_key(world, code, person_id), 1, px=_PAGE_OPEN_FOR)


async def has_page_open(world: World, code: str, person_id: PersonId) -> bool:
    return await world.store.text(_page_key(world, code, person_id)) is not None


async def running_for(world: World, person_id: PersonId) -> list[StoredTournament]:
    return await world[Tournaments].running_for(person_id)


async def finished_for(world: World, person_id: PersonId) -> list[StoredTournament]:
    return await world[Tournaments].finished_for(person_id)


async def in_group(world: World, group: Group) -> list[StoredTournament]:
    """A group holds one at a time, and after it comes its weekly night's."""
    return [stored for stored in await latest_in_group(world, group) if stored.state.is_live]


async def last_in_group(world: World, group: Group) -> StoredTournament | None:
    """Of its latest and its weekly night's, the newer one that has results to show."""
    latest = await latest_in_group(world, group)
    return max(latest, key=lambda each: (each.state.has_scores, each.state.opened_at), default=None)


async def latest_in_group(world: World, group: Group) -> list[StoredTournament]:
    found = []
    for kind in (_ONE_OFF, _WEEKLY):
        code = await world.store.text(key := await _group_key(world, group, kind))
        if stored := await world[Tournaments].get(code or ""):
            world.store.keys_in_use.note(key, lifetimes.PROFILE)
            found.append(stored)
    return found


async def kept_in_group(world: World, group: Group) -> list[StoredTournament]:
    """Newest first. Release 0.1.0 noted only the latest."""
    noted = await world[Tournaments].held_in(await world.groups.league_of(group.chat_id))
    found = {stored.code: stored for stored in (*noted, *await latest_in_group(world, group))}
    return sorted(found.values(), key=lambda stored: -stored.state.opened_at)


async def group_title(world: World, stored: StoredTournament, person_id: PersonId) -> str | Refusal:
    """Empty if it has no group, and for an outsider, who may have entered by its link."""
    return "" if stored.league is None else await title_for_member(world, stored.league, person_id)


async def open_tournament(
    world: World,
    game: AnyGame,
    host: Person | None,
    plan: Plan,
    group: Group | None = None,
    *,
    as_admin: bool = False,
) -> Outcome:
    """The host is entered. With none, as from an anonymous admin, the first to enter is host."""
    now = now_ms()
    if isinstance(options := await _options_of(world, game, plan, group), Refusal):
        return options
    if refusal := rules.start_fault(plan.starts_at, now):
        return refusal
    code, league, pace = new_code(), None, plan.turn_seconds
    async with world[Tournaments].turn(f"host {host.id}" if host else code):
        if refusal := await _may_not_open(world, host, group, as_admin):
            return refusal
        if group is not None:
            code, league = await _claim_group(world, group, code), await world.groups.league_of(group.chat_id)
            pace = pace or (await world.groups.settings.get(group.chat_id)).turn_seconds
        state = Tournament(game.id, options, plan.rounds, pace or DEFAULT_PACE, now, plan.starts_at)
        return await world[Tournaments].open(
            StoredTournament.new(code, state, new_code(), group, league), host
        )


async def open_weekly(world: World, code: str, game: AnyGame, plan: Plan, group: Group) -> Outcome:
    """A weekly night's, beside any other that the group holds. A `code` that is in use is refused."""
    if isinstance(options := await _options_of(world, game, plan, group), Refusal):
        return options
    pace = (await world.groups.settings.get(group.chat_id)).turn_seconds
    # It is one evening, whatever pace the group's last game had.
    pace = pace if pace is not None and pace < SLOW_PACE else DEFAULT_PACE
    state = Tournament(game.id, options, plan.rounds, pace, now_ms(), plan.starts_at, weekly=True)
    await world.store.redis.set(await _group_key(world, group, _WEEKLY), code, px=lifetimes.PROFILE)
    league = await world.groups.league_of(group.chat_id)
    return await world[Tournaments].open(StoredTournament.new(code, state, new_code(), group, league), None)


async def call_off(world: World, code: str, because: ClosedBecause) -> None:
    """Close a sign-up. A tournament that has begun goes on."""

    def close_if_open(state: Tournament) -> Tournament:
        return rules.close(state, because, now_ms()) if state.status == "open" else state

    await world[Tournaments].change(code, close_if_open)


async def join(world: World, person: Person, code: str) -> Outcome:
    """Sign up, come late, or come back, to a table that a computer is playing for them too."""
    if isinstance(stored := await look_at(world, code), Refusal):
        return stored
    if barred := await bar_on(world, person.id, stored.league):
        return barred
    stored = await world[Tournaments].join(code, person)
    if isinstance(stored, StoredTournament) and (
        table := await world.tables.get(stored.table_of(person.id) or "")
    ):
        await come_back(world, person, table)
    return stored


async def leave(world: World, person: Person, code: str) -> Outcome:
    stored = await look_at(world, code)
    if isinstance(stored, Refusal) or (entrant := stored.entrant_of(person.id)) is None:
        return stored
    # The seat goes first, since whoever has returned to theirs is entered again.
    if table := stored.table_of(person.id):
        await world.tables.submit(table, person, Leave())
    after = await world[Tournaments].change(code, partial(rules.leave, entrant=entrant))
    dealt_since = after.table_of(person.id) if isinstance(after, StoredTournament) else None
    if dealt_since and dealt_since != table:
        await world.tables.submit(dealt_since, person, Leave())
    return after


async def configure(
    world: World, person: Person | None, code: str, changes: Changes, *, as_admin: bool = False
) -> Outcome:
    """Before the start. Another game comes with the options that its group or its host last chose."""
    if refusal := await may_not_run(world, person, code, as_admin):
        return refusal
    if isinstance(stored := await look_at(world, code), Refusal):
        return stored
    fields: dict[str, Any] = {
        name: value for name in ("rounds", "turn_seconds") if (value := getattr(changes, name)) is not None
    }
    if changes.starts_at is not UNSET:
        fields["starts_at"] = changes.starts_at
    if changes.game or changes.rule_set:
        game, before = changes.game or GAMES[stored.state.game], stored.state.options
        if game.id != stored.state.game:
            chat = (
                await world.groups.where_now(stored.group) if stored.group else person and Private(person.id)
            )
            before = await options_in(world, chat, game.id) if chat else dict(game.rulebook)
        if isinstance(options := options_under(game, changes.rule_set, {}, before), Refusal):
            return options
        fields |= {"game": game.id, "options": options}
    by = stored.entrant_of(person.id) if person else None
    return await world[Tournaments].change(
        code, partial(rules.configure, changes=fields, now=now_ms(), by=by)
    )


async def start(world: World, person: Person | None, code: str, *, as_admin: bool = False) -> Outcome:
    """Its first tables are dealt by the time that this returns. A second start changes nothing."""
    if refusal := await may_not_run(world, person, code, as_admin):
        return refusal
    on_hold = await world.maintenance.refusal()

    def start_unless_held(state: Tournament) -> Tournament | Refusal:
        return on_hold if on_hold and state.status == "open" else rules.start(state, SystemRandom())

    stored = await world[Tournaments].change(code, start_unless_held)
    return stored if isinstance(stored, Refusal) else await advance(world, code)


async def stop(world: World, person: Person | None, code: str, *, as_admin: bool = False) -> Outcome:
    """Its running tables close too."""
    if refusal := await may_not_run(world, person, code, as_admin):
        return refusal
    stored = await world[Tournaments].change(code, partial(rules.close, because="stopped", now=now_ms()))
    return stored if isinstance(stored, Refusal) else await advance(world, code)


async def may_not_run(
    world: World, person: Person | None, code: str, as_admin: bool = False
) -> Refusal | None:
    """It is for the host, and for the admins of its group."""
    if isinstance(stored := await look_at(world, code), Refusal):
        return stored
    if person is not None and (barred := await bar_on(world, person.id, stored.league)):
        return barred
    if person is not None and stored.is_host(person.id):
        return None
    group = stored.group and await world.groups.where_now(stored.group)
    return None if group and await runs_group(world, group, person, as_admin) else Refusal("not_host")


async def _options_of(
    world: World, game: AnyGame, plan: Plan, group: Group | None
) -> dict[str, OptionValue] | Refusal:
    if plan.options is not None:
        return options_under(game, None, game.as_chosen(plan.options))
    usual = await options_in(world, group, game.id) if group and plan.rule_set is None else {}
    return options_under(game, plan.rule_set, usual)


async def _may_not_open(
    world: World, host: Person | None, group: Group | None, as_admin: bool
) -> Refusal | None:
    if host is not None and (barred := await bar_on(world, host.id, group.chat_id if group else None)):
        return barred
    if group is not None and await kept_to_admins(world, group, host, as_admin=as_admin):
        return Refusal("admins_only", "tournament")
    if group is not None and any(not each.state.weekly for each in await in_group(world, group)):
        return Refusal("table_exists", "tournament")
    if refusal := await world.maintenance.refusal() or await _hosts_too_many(world, host):
        return refusal
    for opener in filter(None, (host.id if host else None, group.chat_id if group else None)):
        opened = world.store.keys.named("tournaments", pseudonym("tournaments", opener), now_ms() // HOUR)
        if await world.store.count(opened, HOUR) > MOST_OPENED_AN_HOUR:
            return Refusal("rate_limited", "tournaments")
    return None


async def _hosts_too_many(world: World, host: Person | None) -> Refusal | None:
    if host is None:
        return None
    hosted = sum(stored.is_host(host.id) for stored in await world[Tournaments].running_for(host.id))
    return Refusal("too_many_tables", "tournaments") if hosted >= MOST_HOSTED else None


async def _claim_group(world: World, group: Group, code: str) -> str:
    """Gives the code of the group's live tournament, which may be this one, or be on its way."""
    key, lifetime = await _group_key(world, group, _ONE_OFF), lifetimes.PROFILE
    if (holder := await world.store.text(key)) is not None:
        stored = await world[Tournaments].get(holder)
        if stored.state.is_live if stored else await world.store.age(key, lifetime) <= lifetimes.OPENING:
            return holder
    return await world.store.swap(key, holder, code, lifetime)


async def _group_key(world: World, group: Group, kind: str) -> str:
    """By its league's id, which outlasts its becoming a supergroup."""
    return world.store.keys.named("group", await world.groups.league_of(group.chat_id), kind)


def _page_key(world: World, code: str, person_id: PersonId) -> str:
    return world.store.keys.of_table(f"page:{pseudonym(code, person_id)}", code)
