"""What an attentive player reads off the table, and remembers of earlier rounds."""

from collections import defaultdict
from collections.abc import Sequence

from engine.cold.computer.features import Record, attack_chance
from engine.cold.events import Duel, Event, FrozenOut, StewardTaken, Took, WandsShown
from engine.cold.moves import Move
from engine.cold.view import Own, View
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
    aimers = (view.players[other] for other in view.aiming_at(seat))
    return [attack_chance(aimer.attacks_shown, aimer.blanks_shown) for aimer in aimers]


class Memory:
    """The duels that have been fought, as each player's habits."""

    def __init__(self, events: Sequence[Event], seats: int) -> None:
        self.wands: list[Wands] = []
        self.last_wands: Wands = (None,) * seats
        self._counts: list[defaultdict[str, int]] = [defaultdict(int) for _ in range(seats)]
        self._points = dict.fromkeys(range(seats), 0)
        raised: Wands = ()
        # Every choice reads all events, and `isinstance` is slow to say no of a struct.
        for event in events:
            if type(event) is Took:
                self._points[event.seat] += event.points
            elif type(event) is WandsShown:
                raised = event.targets
            elif type(event) is Duel:
                self._note(event, raised)
            elif type(event) is StewardTaken:
                self._counts[event.seat]["took_steward"] += 1
            elif type(event) is FrozenOut:
                del self._points[event.seat]

    def record(self, seat: Seat) -> Record:
        return Record(*map(self._counts[seat].__getitem__, Record._fields))

    def _note(self, duel: Duel, wands: Wands) -> None:
        shown = {shot.seat: shot.card for shot in duel.shown}
        for seat, (target, counts) in enumerate(zip(wands, self._counts, strict=True)):
            counts["just_attacked"] = shown.get(seat) == "attack"
            counts["just_bluffed"] = shown.get(seat) == "blank"
            if target is None:
                continue
            best = max(points for other, points in self._points.items() if other != seat)
            counts["duels"] += 1
            counts["aimed_at_leader"] += self._points[target] == best
            counts["aimed_back"] += self.last_wands[target] == seat
            counts["aimed_again"] += self.last_wands[seat] == target
            if seat in wands:
                counts["fled" if seat in duel.surrendered else "stood"] += 1
            elif seat in duel.surrendered:
                counts["fled_unthreatened"] += 1
        self.wands.append(wands)
        self.last_wands = wands
