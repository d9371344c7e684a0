"""Fixed habits for Cold Games. Each keeps to its one idea, and otherwise plays plain, sensible moves."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from engine.cold.computer.reading import ColdSight, duels, own, rivals, threats
from engine.cold.moves import Aim, Fight, Move, Steward, Surrender, Take
from engine.cold.view import Own, View
from engine.game import Seat


def _leader(sight: ColdSight, rival: Seat) -> int:
    return sight.view.players[rival].points


def _most_frozen(sight: ColdSight, rival: Seat) -> int:
    return sight.view.players[rival].freezes


def _last_to_aim_at_me(sight: ColdSight, rival: Seat) -> int:
    return [wands[rival] for wands, _ in duels(sight.events)][-1:] == [own(sight.view).seat]


def _neighbour(sight: ColdSight, rival: Seat) -> int:
    return rival == rivals(sight.view, own(sight.view).seat)[0]


def _could_be_put_out(view: View) -> bool:
    seat = own(view).seat
    return view.players[seat].freezes + sum(map(bool, threats(view, seat))) >= view.freeze_limit


@dataclass(frozen=True)
class Habit:
    appeal: Callable[[ColdSight, Seat], int] = lambda sight, rival: 0
    """The wand goes to the rival with most, and equals are drawn by lot."""
    attack_chance: Callable[[Own], float] = lambda me: me.attacks / (me.attacks + me.blanks)
    surrenders: Callable[[View], bool] = _could_be_put_out
    takes_steward: bool = False

    def __call__(self, sight: ColdSight, rng: Random) -> Move:
        view, me = sight.view, own(sight.view)
        if view.phase == "aim":
            target = max(rivals(view, me.seat), key=lambda rival: (self.appeal(sight, rival), rng.random()))
            return Aim("attack" if rng.random() < self.attack_chance(me) else "blank", target)
        if view.phase == "stance":
            return Surrender() if self.surrenders(view) else Fight()
        wanted = self.takes_steward and view.steward != me.seat and view.round < view.rounds
        return Steward() if wanted and view.steward_on_offer else Take(view.row[0])


HABITS: dict[str, Callable[[ColdSight, Random], Move]] = {
    "always-fight": Habit(surrenders=lambda view: False),
    "always-surrender": Habit(surrenders=lambda view: True),
    "surrender-when-aimed-at": Habit(surrenders=lambda view: bool(view.aiming_at(own(view).seat))),
    "attack-the-leader": Habit(appeal=_leader),
    "attack-the-weakest": Habit(appeal=_most_frozen),
    "attack-the-neighbour": Habit(appeal=_neighbour),
    "attacks-first": Habit(attack_chance=lambda me: me.attacks > 0),
    "attacks-last": Habit(attack_chance=lambda me: me.blanks == 0),
    "revenge": Habit(appeal=_last_to_aim_at_me),
    "always-take-the-steward": Habit(takes_steward=True),
}
