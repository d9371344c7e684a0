"""What an attentive player reads off the table, and remembers of earlier rounds."""

from collections.abc import Iterator, Sequence

from engine.cold.cards import ATTACKS, ROUNDS
from engine.cold.events import Duel, Event, WandsShown
from engine.cold.moves import Move
from engine.cold.view import Own, PlayerView, View
from engine.game import Seat, Sight

ColdSight = Sight[View, Move, Event]
Wands = tuple[Seat | None, ...]


def own(view: View) -> Own:
    assert view.own is not None
    return view.own


def rivals(view: View, seat: Seat) -> list[Seat]:
    """Those still in, clockwise from `seat`."""
    seats = len(view.players)
    return [other % seats for other in range(seat + 1, seat + seats) if not view.players[other % seats].out]


def lead(view: View, seat: Seat) -> int:
    return view.players[seat].points - max(view.players[other].points for other in rivals(view, seat))


def threats(view: View, seat: Seat) -> list[float]:
    """For each wand that points at `seat`, the chance that an attack lies behind it."""
    return [attack_chance(view.players[other]) for other in view.aiming_at(seat)]


def attack_chance(player: PlayerView) -> float:
    """That a card is an Attack, if its owner plays the unseen ones in any order."""
    return (ATTACKS - player.attacks_shown) / (ROUNDS - player.attacks_shown - player.blanks_shown)


def duels(events: Sequence[Event]) -> Iterator[tuple[Wands, Duel]]:
    wands: Wands = ()
    # Every choice reads all events, and `isinstance` is slow to say no of a struct.
    for event in events:
        if type(event) is WandsShown:
            wands = event.targets
        elif type(event) is Duel:
            yield wands, event
