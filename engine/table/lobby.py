"""Commands before the first card: sitting down, options, and the start."""

from collections.abc import Mapping, Sequence
from typing import Any

import msgspec
from msgspec import UNSET
from msgspec.structs import replace

from engine.game import AnyGame, Level, OptionValue, RuleSet, Seat
from engine.games import GAMES
from engine.table import facts as f
from engine.table.clock import HOST_PATIENCE, TURN_SECONDS, looks_kept_at
from engine.table.commands import AddComputer, ChooseLook, Configure, Join, Readmit, Refusal, Remove, Start
from engine.table.decision import Decision
from engine.table.facts import Look, Member
from engine.table.state import DEFAULT_LEVEL, LOOKS, Player, Table, is_full, most_seats
from engine.table.terms import Terms


def suggests_other_rules(table: Table) -> bool:
    """Rulebook would give those who have sat down a poor game, and a host can still change it."""
    is_open = table.status == "lobby" and table.has_host and table.rule_set == "rulebook"
    return is_open and table.game.is_swingy(table.options, len(table.players))


def opening_fault(opening: f.Opened) -> Refusal | None:
    if opening.game not in GAMES:
        return Refusal("bad_message", f"`game` must be one of {', '.join(GAMES)}")
    game = GAMES[opening.game]
    if isinstance(refusal := options_under(game, None, opening.options), Refusal):
        return refusal
    return _terms_fault(game, opening.options, opening.terms)


def options_under(
    game: AnyGame,
    rule_set: RuleSet | None,
    options: Mapping[str, Any],
    before: Mapping[str, Any] | None = None,
) -> dict[str, OptionValue] | Refusal:
    """`options`, laid over a rule set, laid over the choice before or else Rulebook; as they are stored."""
    if rule_set is not None and rule_set not in game.rule_sets:
        return Refusal("bad_message", f"`rule_set` must be one of {', '.join(game.rule_sets)}")
    try:
        fixed = {} if rule_set is None else game.rule_sets[rule_set]
        return game.filled_in({**(game.rulebook if before is None else before), **fixed, **options})
    except msgspec.ValidationError as error:
        return Refusal("bad_message", f"Bad `options`: {error}")


def quick_hunts_fault(game: AnyGame, quick_hunts: bool | None) -> Refusal | None:
    if quick_hunts and game.pass_move is None:
        return Refusal("bad_message", f"`quick_hunts` does not go with {game.id}, in which nobody passes")
    return None


def _terms_fault(game: AnyGame, options: Mapping[str, OptionValue], terms: Terms) -> Refusal | None:
    if terms.turn_seconds is not None and terms.turn_seconds not in TURN_SECONDS:
        return Refusal("bad_message", f"`turn_seconds` must be from {TURN_SECONDS[0]} to {TURN_SECONDS[-1]}")
    if refusal := quick_hunts_fault(game, terms.quick_hunts):
        return refusal
    if terms.deal is None:
        return None
    try:
        fault = game.deal_fault(game.read_options(options), msgspec.convert(terms.deal, game.deal_type))
    except msgspec.ValidationError as error:
        fault = str(error)
    return None if fault is None else Refusal("bad_message", f"Bad `deal`: {fault}")


def join(decision: Decision, member: Member, command: Join) -> Refusal | None:
    table = decision.table
    if member in table.removed:
        return Refusal("removed")
    if table.terms.who_sits == "invited":
        return Refusal("not_invited")
    return _kept_seats_fault(decision, command.look) or seat_person(
        decision, member, newcomer=command.newcomer, look=command.look
    )


def _kept_seats_fault(decision: Decision, own: Look | None = None) -> Refusal | None:
    table, kept = decision.table, looks_kept_at(decision.table, decision.now) - {own}
    if not is_full(table) and len(table.players) + len(kept) >= most_seats(table):
        return Refusal("seats_kept")
    return None


def seat_person(
    decision: Decision, member: Member, *, newcomer: bool = False, look: Look | None = None
) -> Refusal | None:
    """With that look, if it is free."""
    table = decision.table
    if is_full(table):
        return Refusal("table_full")
    decision.add(f.Sat(member, _next_look(table, look), newcomer))
    return None


def _next_look(table: Table, wanted: Look | None) -> Look:
    return min(table.free_looks, key=lambda look: (look != wanted, look in table.kept_looks))


def leave(decision: Decision, player: Player) -> None:
    decision.add(f.StoodUp(player.look))


def choose_look(decision: Decision, player: Player, command: ChooseLook) -> Refusal | None:
    if command.look not in LOOKS:
        return Refusal("bad_message", f"`look` must be from 0 to {LOOKS[-1]}")
    if command.look == player.look:
        return None
    if command.look in {
        *looks_kept_at(decision.table, decision.now),
        *(other.look for other in decision.table.people),
    }:
        return Refusal("look_taken")
    decision.add(f.LookChanged(player.look, command.look))
    return None


def add_computer(decision: Decision, command: AddComputer) -> Refusal | None:
    if is_full(decision.table):
        return Refusal("table_full")
    if refusal := _kept_seats_fault(decision):
        return refusal
    seat_computer(decision, command.level, command.look)
    return None


def remove(decision: Decision, host: Player, command: Remove) -> Refusal | None:
    meant = [
        p for p in decision.table.players if p.look == command.look and command.member in (UNSET, p.member)
    ]
    if not meant:
        return Refusal("no_such_player")
    decision.add(f.StoodUp(command.look, removed=command.look != host.look))
    return None


def readmit(decision: Decision, command: Readmit) -> None:
    if command.member in decision.table.removed:
        decision.add(f.Readmitted(command.member))


def configure(decision: Decision, command: Configure) -> Refusal | None:
    table = decision.table
    game, before = table.game, _as_configured(table)
    options = options_under(game, command.rule_set, command.options, before.options)
    if isinstance(options, Refusal):
        return options
    keeps_hunts = command.quick_hunts is None and command.rule_set is None
    wanted = f.Configured(
        options,
        before.turn_seconds if command.turn_seconds is UNSET else command.turn_seconds,
        before.quick_hunts if keeps_hunts else command.quick_hunts,
        before.leader if command.leader is UNSET else command.leader,
        before.latecomers if command.latecomers is None else command.latecomers,
    )
    terms = replace(table.terms, turn_seconds=wanted.turn_seconds, quick_hunts=wanted.quick_hunts)
    if refusal := _terms_fault(game, options, terms):
        return refusal
    if wanted.leader is not None and not game.oldest_leads:
        return Refusal("bad_message", f"`leader` does not go with {game.id}, whose seats go by lot")
    if wanted.leader not in (None, *(player.look for player in table.players)):
        return Refusal("no_such_player")
    if len(table.players) > game.seats(game.read_options(options))[-1]:
        return Refusal("too_many_players")
    for player in table.players:
        if player.member is None and command.level not in (None, player.level):
            decision.add(f.StoodUp(player.look))
            decision.add(f.ComputerSat(player.look, command.level or player.level))
    if wanted != _as_configured(decision.table):
        decision.add(wanted)
    return None


def _as_configured(table: Table) -> f.Configured:
    return f.Configured(
        table.stored_options,
        table.turn_seconds,
        table.terms.quick_hunts,
        table.leader,
        table.terms.latecomers,
    )


def start(decision: Decision, player: Player, command: Start) -> Refusal | None:
    host_dawdles = decision.table.has_host and decision.now >= player.sat_at + HOST_PATIENCE
    if player.member != decision.table.host and not host_dawdles:
        return Refusal("not_host")
    fill_with_computers(decision, command.fill_to, command.level)
    table = decision.table
    if len(table.players) not in table.seat_range:
        return Refusal("too_few_players")
    if command.quick_if_alone and table.quick_hunts_if_alone and not table.quick_hunts:
        decision.add(replace(_as_configured(table), quick_hunts=True))
    deal_cards(decision, command.played)
    return None


def seat_computer(decision: Decision, level: Level, look: Look | None = None) -> None:
    decision.add(f.ComputerSat(_next_look(decision.table, look), level))


def fill_with_computers(decision: Decision, seats: int, level: Level | None = None) -> None:
    """Unless a level is given, they are like the last computer that was seated."""
    seated = [player.level for player in decision.table.players if player.member is None]
    level = level or (seated[-1] if seated else DEFAULT_LEVEL)
    while len(decision.table.players) < seats and not is_full(decision.table):
        seat_computer(decision, level)


def deal_cards(decision: Decision, played: Sequence[tuple[Seat, Any]] = ()) -> None:
    table, chance = decision.table, decision.chance
    seating = [player.look for player in table.players]
    # Seat 0 may have an edge.
    if table.terms.seating:
        seating.sort(key=table.terms.seating.index)
    elif table.terms.seats_by_lot:
        seating = chance.sample(seating, len(seating))
    seating.sort(key=lambda look: look != table.leader)
    deal = table.game.deal(table.options, chance) if table.terms.deal is None else table.terms.deal
    salt = table.terms.salt or chance.randbytes(16).hex()
    decision.add(f.Started(tuple(seating), deal, salt, table.game.revision))
    for seat, move in played:
        decision.add(f.MovedFor(seat, move))
    decision.begin_turn()
