"""Playing again with the same people, in the same place."""

from actions.boards import bring_down
from actions.choices import remember_rules
from actions.inline import inline_table_key, pass_home_on
from actions.topics import Occupied, group_of, kept_to_admins, may_open
from actions.world import Accepted, Outcome, World
from engine.game import RuleSet
from engine.table.commands import Refusal
from infra.accounts.people import Person
from infra.chat.boards import Board
from infra.chat.groups import is_inline
from infra.chat.places import Group, Inline, Private
from infra.config import lifetimes
from infra.table_store.stored_table import StoredTable


async def rematch(
    world: World,
    person: Person,
    code: str,
    command_id: str | None = None,
    rule_set: RuleSet | None = None,
    *,
    with_board: bool = False,
    topic: int | None = None,
) -> Outcome:
    """Seat a player at their table's rematch. Whoever asks first opens it, and so must be allowed to."""
    if (stored := await world.tables.get(code)) is None:
        return Refusal("no_such_table")
    table = stored.table
    opens = table.status == "over" and table.rematch is None and stored.seat_of(person.id) is not None
    group = await group_of(world, stored) if opens else None
    if group is not None and (refusal := await _may_open_rematch(world, group, person, stored)):
        return refusal
    outcome = await world.tables.rematch(code, person, command_id, rule_set)
    if isinstance(outcome, Accepted):
        next_code = stored.aside.rematch_code
        if with_board:
            await world.boards.show(next_code, Board(Private(person.id, topic)), keep_existing=True)
        if opens and rule_set and (opened := await world.tables.get(next_code)):
            chooser = Private(person.id) if group is None or is_inline(stored) else group
            await remember_rules(world, chooser, opened.table)
    return outcome


async def _may_open_rematch(
    world: World, group: Group, person: Person, stored: StoredTable
) -> Refusal | None:
    """It gives way to a lobby only if that has room for all its people, and then the lobby is shown."""
    if is_inline(stored):
        return await kept_to_admins(world, group, person)
    obstacle = await may_open(world, group, person, party=len(stored.table.people))
    if not isinstance(obstacle, Occupied):
        return obstacle
    if obstacle.code == stored.aside.rematch_code:
        return None
    await bring_down(world, obstacle.code, group)
    return obstacle.refusal


async def hand_board_on(world: World, code: str, rematch_code: str, board: Board) -> None:
    """Give a rematch a board in the place of the finished table's."""
    place = board.place
    if isinstance(place, Inline):
        # The one message cannot show two tables.
        await pass_home_on(world, code, rematch_code)
        key = inline_table_key(world, place)
        if await world.store.swap(key, code, rematch_code, lifetimes.LIVE_TABLE) == rematch_code:
            await world.boards.show(rematch_code, Board(place, board.language), keep_existing=True)
        await world.boards.remove(code, place)
    elif isinstance(place, Group):
        await world.groups.list_table(place, rematch_code)
        await world.groups.claim_topic(place, rematch_code)
        await world.boards.show(rematch_code, Board(place, follows=code), keep_existing=True)


async def recount_rematch(world: World, code: str) -> None:
    """Somebody has come to this table's rematch, or gone."""
    await world.boards.redraw(code)
