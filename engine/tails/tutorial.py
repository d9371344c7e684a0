"""Two rounds under each rule set, which show a bid, a steal, resting cards and the joker."""

from engine.script import Lesson, Rivals, Script, Task
from engine.tails.cards import JOKER, Deal
from engine.tails.moves import Bid, Guard, Pass, Pick

_SET_UP = (
    Lesson("tale"),
    Lesson("goal"),
    Lesson("guard"),
    Task("guard", Guard(2)),
    Rivals({1: Guard(7), 2: Guard(5)}),
    Lesson("pick"),
    Task("pick", Pick((4, 7, 8))),
)

SCRIPT = Script(
    seats=3,
    deal=Deal(iguana=(4, 3, 5, 1, 9, 2, 8, 6, 7)),
    beats=(
        *_SET_UP,
        Rivals({1: Pick((1, 3, 6)), 2: Pick((1, 2, 3))}),
        Lesson("hunt"),
        Task("open", Bid(4)),
        Rivals({1: Bid(6)}),
        Rivals({2: Pass()}),
        Lesson("steal"),
        Task("steal", Bid(7)),
        Rivals({1: Pass()}),
        Rivals({2: Pass()}),
        Lesson("won"),
        Task("pick-again", Pick((5, 8, JOKER))),
        Rivals({1: Pick((1, 3, 9)), 2: Pick((1, 7, JOKER))}),
        Lesson("pass"),
        Task("pass", Pass()),
        Rivals({1: Bid(3)}),
        Rivals({2: Bid(7)}),
        Lesson("defend"),
        Task("defend", Bid(8)),
        Rivals({1: Bid(9)}),
        Rivals({2: Bid(JOKER)}),
        Lesson("joker"),
        Task("joker", Bid(JOKER)),
        Rivals({1: Pass()}),
        Lesson("number"),
        Lesson("end"),
    ),
)

CLUB_SCRIPT = Script(
    seats=3,
    deal=Deal(iguana=(4, 9, 5, 1, 3, 2, 8, 6, 7)),
    beats=(
        *_SET_UP,
        Rivals({1: Pick((1, 3, 5)), 2: Pick((1, 2, 6))}),
        Lesson("club-hunt"),
        Task("open", Bid(4)),
        Rivals({1: Bid(5)}),
        Rivals({2: Bid(6)}),
        Lesson("club-steal"),
        Task("steal", Bid(7)),
        Rivals({1: Pass()}),
        Rivals({2: Pass()}),
        Lesson("won"),
        Task("club-pick-again", Pick((3, 9, JOKER))),
        Rivals({1: Pick((1, 4, 8)), 2: Pick((2, 3, 9))}),
        Lesson("club-wrap"),
        Task("club-open", Bid(9)),
        Rivals({1: Bid(1)}),
        Rivals({2: Bid(2)}),
        Lesson("club-defend"),
        Task("club-defend", Bid(3)),
        Rivals({1: Bid(4)}),
        Rivals({2: Pass()}),
        Lesson("club-joker"),
        Task("joker", Bid(JOKER)),
        Rivals({1: Pass()}),
        Lesson("club-number"),
        Lesson("club-end"),
    ),
)
