"""Playing again with the same people, in the same place."""

from random import SystemRandom

from engine.game import RuleSet
from engine.table.commands import Join, Refusal, Rematch
from features.bars.seats import keep_barred_out
from features.groups.attention import is_inline
from features.groups.topics import Occupied, group_of, kept_to_admins, may_open
from features.tables.boards import bring_down
from features.tables.choices import remember_rules
from features.tables.next_table import next_table
from features.world import World
from infra.accounts.people import Person
from infra.chat.boards import Placement
from infra.chat.places import Group, Private
from infra.clock import now_ms
from infra.table_store.changes import change_for
from infra.table_store.gates import Seating
from infra.table_store.stored_table import StoredTable, receipt_for
from infra.table_store.tables import Accepted, Outcome
from locales.languages import language_for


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
    if barred := await keep_barred_out(world, person.id, Seating.at(stored)):
        return barred
    table = stored.table
    opens = table.status == "over" and table.rematch is None and stored.seat_of(person.id) is not None
    group = await group_of(world, stored) if opens else None
    if group is not None and (refusal := await _may_open_rematch(world, group, person, stored)):
        return refusal
    language = stored.aside.language
    if group is not None and not is_inline(stored):
        language = language_for((await world.groups.settings.get(group.chat_id)).language)
    outcome = await _seat_at_rematch(world, stored, person, command_id, rule_set, language)
    if isinstance(outcome, Accepted):
        next_code = stored.aside.rematch_code
        if with_board:
            await world.boards.show(next_code, Placement(Private(person.id, topic)), keep_existing=True)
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


async def _seat_at_rematch(
    world: World,
    stored: StoredTable,
    person: Person,
    command_id: str | None,
    rule_set: RuleSet | None,
    language: str | None,
) -> Outcome:
    """The next table is opened first, so that nobody is sent to nothing."""
    command = Rematch(stored.aside.rematch_code)
    if command_id is not None and (version := stored.version_acked_for(receipt_for(person, command_id))):
        return Accepted(stored, version)
    if isinstance(refusal := change_for(stored, person, command, now_ms(), SystemRandom()), Refusal):
        return refusal
    people, seating = (*stored.seated, *stored.waiting), Seating.at(stored)
    barred = [each.id for each in people if await keep_barred_out(world, each.id, seating)]
    if isinstance(again := next_table(stored, rule_set, barred), Refusal):
        return again
    seated = await world.tables.open_or_join(
        command.code,
        again.opening,
        person,
        Join(look=again.looks[person.id]),
        again.computers,
        origin=again.origin,
        language=language,
        expected=again.looks,
    )
    if isinstance(seated, Refusal):
        return seated
    return await world.tables.submit(stored.code, person, command, command_id)
