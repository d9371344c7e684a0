"""What a rematch takes over from the table before it."""

from collections.abc import Collection

from msgspec import Struct
from msgspec.structs import replace

from engine.game import RuleSet
from engine.table.commands import AddComputer, Refusal
from engine.table.facts import Look, Opened
from engine.table.lobby import options_under
from engine.table.state import LOOKS
from infra.accounts.people import FORGOTTEN, PersonId
from infra.table_store.origin import FromLadder, FromLink, FromQueue, Origin
from infra.table_store.stored_table import StoredTable


class NextTable(Struct, frozen=True):
    opening: Opened
    origin: Origin
    computers: list[AddComputer]
    looks: dict[PersonId, Look]
    """Of those for whom a seat is kept: the players, and then whoever asked, even in a computer's place."""


def next_table(
    finished: StoredTable, rule_set: RuleSet | None, kept_out: Collection[PersonId]
) -> NextTable | Refusal:
    table = finished.table
    options = options_under(table.game, rule_set, {}, table.game.as_chosen(table.stored_options))
    if isinstance(options, Refusal):
        return options
    players = ((finished.person_at(seat), player.look) for seat, player in enumerate(table.players))
    gone = {FORGOTTEN.id, *kept_out}
    looks = {person.id: look for person, look in players if person is not None and person.id not in gone}
    waiting = [person for person in finished.waiting if person.id not in gone]
    computers = [player.level for player in table.players if player.member is None]
    seats = table.game.seats(table.game.read_options(options))[-1]
    free = [Look(look) for look in LOOKS if look not in looks.values()][: seats - len(looks)]
    looks |= {person.id: look for person, look in zip(waiting, free, strict=False)}
    # Those who come again are no strangers, and want new cards.
    terms = replace(
        table.terms,
        quick_hunts=None if rule_set else table.terms.quick_hunts,
        started_by="host",
        who_sits="anybody",
        kept_looks=tuple(looks.values()),
        seats_by_lot=True,
        deal=None,
    )
    origin = FromLink() if isinstance(finished.origin, FromQueue | FromLadder) else finished.origin
    return NextTable(
        Opened.on_terms(table.game.id, options, terms),
        replace(origin, series=finished.series),
        [AddComputer(level) for level in computers[: seats - len(looks)]],
        looks,
    )
