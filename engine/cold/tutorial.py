"""Three rounds under each rule set, which show a hit, a sharing, the steward, a bluff and a surrender."""

from engine.cold.cards import Deal
from engine.cold.moves import Aim, Fight, Steward, Surrender, Take
from engine.script import Lesson, Rivals, Script, Task

_DEAL = Deal(points=(20, 10, 10, 5, 5, 5) * 4 + (20, 20, 10, 10, 10, 5) * 2 + (20, 20, 10, 10, 5, 5) * 2)

_FIRST_HIT = (
    Lesson("call"),
    Lesson("goal"),
    Lesson("aim"),
    Task("attack", Aim("attack", 1)),
    Rivals({1: Aim("blank", 2), 2: Aim("blank", 0)}),
    Lesson("stance"),
    Task("fight", Fight()),
    Rivals({1: Fight(), 2: Fight()}),
    Lesson("duel"),
    Task("take", Take(20)),
    Rivals({2: Steward()}),
)
_BLUFF_AND_SURRENDER = (
    Task("bluff", Aim("blank", 2)),
    Rivals({1: Aim("attack", 0), 2: Aim("attack", 0)}),
    Lesson("surrender"),
    Task("surrender", Surrender()),
    Rivals({1: Fight(), 2: Fight()}),
)
_STEWARD_HIT = (
    Task("attack-steward", Aim("attack", 2)),
    Rivals({1: Aim("blank", 2), 2: Aim("blank", 1)}),
    Task("fight-safe", Fight()),
    Rivals({1: Fight(), 2: Fight()}),
    Task("take", Take(20)),
)

SCRIPT = Script(
    seats=3,
    deal=_DEAL,
    beats=(
        *_FIRST_HIT,
        Lesson("bluff"),
        *_BLUFF_AND_SURRENDER,
        Lesson("forfeit"),
        *_STEWARD_HIT,
        Rivals({1: Take(10)}),
        Lesson("end"),
    ),
)

CLUB_SCRIPT = Script(
    seats=3,
    deal=_DEAL,
    beats=(
        *_FIRST_HIT,
        Lesson("club-row"),
        Task("club-take", Take(10)),
        Rivals({2: Take(10)}),
        Lesson("club-bluff"),
        *_BLUFF_AND_SURRENDER,
        Lesson("club-share"),
        Rivals({2: Take(20), 1: Take(10)}),
        Rivals({2: Steward(), 1: Take(10)}),
        Lesson("club-behind"),
        *_STEWARD_HIT,
        Lesson("club-end"),
    ),
)
