"""Commands before the first card: sitting down, options, and the start."""

import msgspec
from msgspec import UNSET

from engine.game import Level
from engine.games import GAMES
from engine.records import RULES_REVISION
from engine.table import facts as f
from engine.table.clock import HOST_PATIENCE, TURN_SECONDS
from engine.table.commands import AddComputer, ChooseLook, Configure, Join, Refusal, Remove, Start
from engine.table.decision import Decision
from engine.table.facts import Member
from engine.table.state import DEFAULT_LEVEL, LOOKS, Player, Table

QUICK_SEATS = 4
"""The size of a table that is made up with computers."""


def is_full(table: Table) -> bool:
    return len(table.players) >= table.seat_range[-1]


def opening_fault(opening: f.Opened) -> Refusal | None:
    if opening.game not in GAMES:
        return Refusal("bad_message", f"`game` must be one of {', '.join(GAMES)}")
    try:
        GAMES[opening.game].read_options(opening.options)
    except msgspec.ValidationError as error:
        return Refusal("bad_message", str(error))
    return _pace_fault(opening.turn_seconds)


def _pace_fault(turn_seconds: int | None) -> Refusal | None:
    if turn_seconds is not None and turn_seconds not in TURN_SECONDS:
        return Refusal("bad_message", f"`turn_seconds` must be from {TURN_SECONDS[0]} to {TURN_SECONDS[-1]}")
    return None


def join(decision: Decision, member: Member, command: Join) -> Refusal | None:
    table = decision.table
    if member in table.removed:
        return Refusal("removed")
    if is_full(table):
        return Refusal("table_full")
    decision.add(f.Sat(member, table.free_looks[0], command.newcomer))
    if table.opening.public and len(decision.table.players) >= min(QUICK_SEATS, table.seat_range[-1]):
        deal_cards(decision)
    return None


def leave(decision: Decision, player: Player) -> None:
    decision.add(f.StoodUp(player.look))


def choose_look(decision: Decision, player: Player, command: ChooseLook) -> Refusal | None:
    if command.look not in LOOKS:
        return Refusal("bad_message", f"`look` must be from 0 to {LOOKS[-1]}")
    if command.look == player.look:
        return None
    if any(other.look == command.look for other in decision.table.people):
        return Refusal("look_taken")
    decision.add(f.LookChanged(player.look, command.look))
    return None


def add_computer(decision: Decision, command: AddComputer) -> Refusal | None:
    if is_full(decision.table):
        return Refusal("table_full")
    seat_computer(decision, command.level)
    return None


def remove(decision: Decision, host: Player, command: Remove) -> Refusal | None:
    if command.look in decision.table.free_looks or command.look not in LOOKS:
        return Refusal("no_such_player")
    decision.add(f.StoodUp(command.look, removed=command.look != host.look))
    return None


def configure(decision: Decision, command: Configure) -> Refusal | None:
    table = decision.table
    turn_seconds = table.turn_seconds if command.turn_seconds is UNSET else command.turn_seconds
    if refusal := _pace_fault(turn_seconds):
        return refusal
    try:
        options = table.game.read_options({**msgspec.structs.asdict(table.options), **command.options})
    except msgspec.ValidationError as error:
        return Refusal("bad_message", str(error))
    if len(table.players) > table.game.seats(options)[-1]:
        return Refusal("too_many_players")
    if (options, turn_seconds) != (table.options, table.turn_seconds):
        decision.add(f.Configured(msgspec.structs.asdict(options), turn_seconds))
    return None


def start(decision: Decision, player: Player, command: Start) -> Refusal | None:
    host_dawdles = decision.now >= player.sat_at + HOST_PATIENCE
    if player.member != decision.table.host and not host_dawdles:
        return Refusal("not_host")
    fill_with_computers(decision, command.fill_to, command.level)
    if len(decision.table.players) not in decision.table.seat_range:
        return Refusal("too_few_players")
    deal_cards(decision)
    return None


def seat_computer(decision: Decision, level: Level) -> None:
    decision.add(f.ComputerSat(decision.table.free_looks[0], level))


def fill_with_computers(decision: Decision, seats: int, level: Level = DEFAULT_LEVEL) -> None:
    while len(decision.table.players) < seats and not is_full(decision.table):
        seat_computer(decision, level)


def deal_cards(decision: Decision) -> None:
    table, chance = decision.table, decision.chance
    # Seat 0 may have an edge, so seats are drawn.
    seating = chance.sample([player.look for player in table.players], len(table.players))
    deal = table.game.deal(table.options, chance)
    decision.add(f.Started(tuple(seating), deal, chance.randbytes(16).hex(), RULES_REVISION))
    decision.begin_turn()
