"""Questions about a move that are answered from a view alone, so the answers can leak nothing."""

from collections.abc import Sequence
from random import Random

from engine.cold.cards import ATTACKS, BLANKS
from engine.cold.moves import Aim, Fight, Move, Steward, Surrender, Take
from engine.cold.view import Own, View
from engine.game import Seat


def why_not(view: View, move: Move) -> str | None:
    own = view.own
    if own is None or own.seat not in view.to_move:
        return "not_your_turn"
    match view.phase, move:
        case "aim", Aim() as aim:
            return _aim_fault(view, own, aim)
        case "stance", Fight() | Surrender():
            return None
        case "sharing", Take(points):
            return None if points in view.row else "not_in_row"
        case "sharing", Steward():
            return None if view.steward_on_offer else "steward_taken"
    return "wrong_phase"


def forced(view: View, seat: Seat) -> Move | None:
    if view.phase == "sharing" and not view.steward_on_offer and view.row[0] == view.row[-1]:
        return Take(view.row[0])
    if view.phase == "aim":
        targets = [other for other, player in enumerate(view.players) if other != seat and not player.out]
        if len(targets) == 1 and view.players[seat].attacks_shown == ATTACKS:
            return Aim("blank", targets[0])
        if len(targets) == 1 and view.players[seat].blanks_shown == BLANKS:
            return Aim("attack", targets[0])
    return None


def fallback(view: View, legal: Sequence[Move], rng: Random) -> Move:
    if view.phase == "aim":
        return rng.choice(legal)
    return Surrender() if view.phase == "stance" else Take(view.row[0])


def standing_order(view: View, legal: Sequence[Move]) -> Move | None:
    """Take the best card."""
    return Take(view.row[0]) if view.phase == "sharing" else None


def _aim_fault(view: View, own: Own, aim: Aim) -> str | None:
    if aim.target == own.seat:
        return "own_target"
    if aim.target not in range(len(view.players)):
        return "no_such_target"
    if view.players[aim.target].out:
        return "target_out"
    if aim.card == "attack":
        return None if own.attacks else "no_attacks"
    return None if own.blanks else "no_blanks"
