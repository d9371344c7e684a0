"""Two rounds that show a bid, a steal, resting cards, a pass and the joker."""

from engine.script import Lesson, Rivals, Script, Task
from engine.tails.cards import JOKER, Deal
from engine.tails.moves import Bid, Guard, Pass, Pick

SCRIPT = Script(
    seats=3,
    deal=Deal(iguana=(4, 3, 5, 1, 9, 2, 8, 6, 7)),
    beats=(
        Lesson("goal"),
        Lesson("guard"),
        Task("guard", Guard(2)),
        Rivals({1: Guard(7), 2: Guard(5)}),
        Lesson("pick"),
        Task("pick", Pick((4, 7, 8))),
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
        Rivals({1: Pick((1, 3, 9)), 2: Pick((1, 2, 7))}),
        Lesson("pass"),
        Task("pass", Pass()),
        Rivals({1: Bid(3)}),
        Rivals({2: Bid(7)}),
        Lesson("defend"),
        Task("defend", Bid(8)),
        Rivals({1: Bid(9)}),
        Rivals({2: Pass()}),
        Lesson("joker"),
        Task("joker", Bid(JOKER)),
        Lesson("end"),
    ),
)
