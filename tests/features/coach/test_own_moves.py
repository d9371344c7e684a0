from random import Random

from engine.games import GAMES
from engine.table import facts as f
from features.coach.own_moves import own_moves

GAME = GAMES["cold"]


def test_nobody_answers_for_the_clock_a_stand_in_or_the_computer_whose_seat_they_took():
    def round_of(made_by):
        aims = [made_by(0, {"type": "aim", "card": "blank", "target": 1})]
        aims += [f.MovedFor(seat, {"type": "aim", "card": "blank", "target": 0}) for seat in (1, 2)]
        return [*aims, *(made_by(seat, {"type": "surrender"}) for seat in range(3))]

    facts = [
        f.Opened("cold", {}),
        f.ComputerSat(0, "easy"),
        f.Sat(0, 1),
        f.ComputerSat(2, "easy"),
        f.Started((0, 1, 2), GAME.deal(GAME.read_options({}), Random(0)), "salt", GAME.revision),
        *round_of(f.MovedFor),
        f.TookOver(1, 0),
        *round_of(f.Moved),
        *round_of(f.ClockMoved),
        f.Replaced(0),
        *round_of(f.MovedFor),
        f.Returned(0),
        *round_of(f.MovedFor),
    ]

    assert own_moves([f.Entry(0, tuple(facts))], 0) == [6, 9, 24, 27]
