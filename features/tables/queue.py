"""Finding players. Strangers are dealt only those who are there."""

from collections.abc import Mapping
from typing import Any

from engine.game import AnyGame, RuleSet
from engine.table.clock import SECOND, is_from_wrong_clock
from engine.table.commands import Join, Leave, Refusal
from engine.table.facts import Millis
from engine.table.lobby import options_under
from features.tables.choices import choose_rules, options_in, public_rule_set
from features.tables.store.matchmaking import Matchmaking
from features.world import World
from infra.accounts.people import Person, PersonId
from infra.chat.boards import Placement
from infra.chat.places import Private
from infra.clock import now_ms
from infra.table_store.origin import FromQueue
from infra.table_store.stored_table import StoredTable
from infra.table_store.tables import Accepted, Outcome

ARRIVAL = 5 * SECOND
"""For the socket of somebody who has just sat down."""
_LOOK_AGAIN = SECOND // 5


async def find_players(
    world: World,
    game: AnyGame,
    person: Person,
    rule_set: RuleSet | None = None,
    options: Mapping[str, Any] = {},
    *,
    newcomer: bool = False,
    with_board: bool = False,
    topic: int | None = None,
) -> Outcome:
    """Sit at the public table that is gathering under these rules."""
    if isinstance(chosen := options_under(game, rule_set, options), Refusal):
        return chosen
    outcome = await world[Matchmaking].find(game.id, person, Join(newcomer), chosen)
    if isinstance(outcome, Refusal):
        return outcome
    if with_board:
        await world.boards.show(outcome.stored.code, Placement(Private(person.id, topic)), keep_existing=True)
    # A custom mix is no choice here, and must outlast a game among strangers.
    if (
        rule_set
        and game.rule_set_of(game.read_options(await options_in(world, Private(person.id), game.id)))
        != "custom"
    ):
        await choose_rules(world, person.id, game, rule_set)
    return outcome


async def people_waiting(world: World, person_id: PersonId, game: AnyGame, options: Mapping[str, Any]) -> int:
    """At the public table where this person would sit under these options."""
    return await world[Matchmaking].waiting(person_id, game.id, options)


def busiest_queue(own: RuleSet, waiting: Mapping[RuleSet, int]) -> RuleSet:
    """Find players leads to one's own rules, unless people wait only under others."""
    return own if waiting[own] else max(waiting, key=lambda each: (waiting[each], each == own))


async def find_anybody(
    world: World, game: AnyGame, person: Person, *, newcomer: bool = False, board_in: Private | None = None
) -> Outcome:
    """As our own Find players does. It is no choice of rules, so theirs stay as they were."""
    waiting = {
        each: await people_waiting(world, person.id, game, fixed) for each, fixed in game.rule_sets.items()
    }
    rule_set = busiest_queue(await public_rule_set(world, person.id, game.id), waiting)
    outcome = await world[Matchmaking].find(game.id, person, Join(newcomer), game.rule_sets[rule_set])
    if board_in is not None and isinstance(outcome, Accepted):
        await world.boards.show(outcome.stored.code, Placement(board_in), keep_existing=True)
    return outcome


async def leave_queue(world: World, person: Person, stored: StoredTable) -> None:
    """Unless they still have the table open, or have its board."""
    if await _is_gone(world, stored, person):
        await world.tables.submit_built(stored.code, person, _leave_if_gathering)


async def drop_the_absent(world: World, stored: StoredTable, outage_ended: Millis) -> Millis | None:
    """Before the deal. Gives when to look again, unless everybody who sits there is present."""
    look_at = None
    for seat, player in enumerate(stored.table.players):
        if (person := stored.person_at(seat)) and await _is_gone(world, stored, person):
            look_at = now_ms() + _LOOK_AGAIN
            since = max(player.sat_at, outage_ended)
            if now_ms() >= since + ARRIVAL or is_from_wrong_clock(since, now_ms()):
                await world.tables.submit_built(stored.code, person, _leave_if_gathering)
    return look_at


def is_gathering(stored: StoredTable) -> bool:
    return (
        stored.table.status == "lobby" and isinstance(stored.origin, FromQueue) and not stored.table.has_host
    )


async def _is_gone(world: World, stored: StoredTable, person: Person) -> bool:
    if not await world.presence.absent(stored.code, [person]):
        return False
    return (await world.boards.get(stored.code, Private(person.id).key))[0] is None


def _leave_if_gathering(stored: StoredTable) -> Leave | Refusal:
    return Leave() if is_gathering(stored) else Refusal("wrong_status")
