"""A computer player for Cold Games: it aims at the leaders and backs down when a hit would cost too much."""

from random import Random

from engine.cold.cards import ATTACKS, Card
from engine.cold.events import Event
from engine.cold.moves import Aim, Fight, Move, Surrender, Take
from engine.cold.view import Own, View
from engine.game import Level, Sight


def choose(sight: Sight[View, Move, Event], level: Level, rng: Random) -> Move:
    view = sight.view
    assert view.own is not None
    if view.phase == "aim":
        return _aim(view, view.own, rng)
    if view.phase == "stance":
        return _stance(view, view.own, rng)
    return Take(view.row[0])


def _aim(view: View, own: Own, rng: Random) -> Aim:
    rivals = [seat for seat, player in enumerate(view.players) if seat != own.seat and not player.out]
    target = rng.choices(rivals, [(10 + view.players[seat].points) ** 2 for seat in rivals])[0]
    cards: list[Card] = ["attack", "blank"]
    return Aim(rng.choices(cards, [own.attacks, own.blanks])[0], target)


def _stance(view: View, own: Own, rng: Random) -> Move:
    threats = sum(view.players[seat].attacks_shown < ATTACKS for seat in view.aiming_at(own.seat))
    hits_left = view.freeze_limit - view.players[own.seat].freezes
    if threats >= hits_left:
        return Surrender() if rng.random() < 0.85 else Fight()
    return Surrender() if rng.random() < 0.1 * threats else Fight()
