"""What the rest of the product must know of this feature."""

from features.events import GroupReached, GroupUpgraded, LeftGroup
from features.feature import Feature, Hears
from features.groups.actions import move_tables, redraw_boards
from features.groups.follow_ups import (
    HAND_BOARD_ON,
    SEATING_CHANGED,
    follow_seating,
    follow_ups,
    hand_board_on,
)
from features.groups.members import at_tables, leave_tables
from features.groups.splitting import FINISH_SPLIT, finish_cut_split

FEATURE = Feature(
    "groups",
    jobs={SEATING_CHANGED: follow_seating, HAND_BOARD_ON: hand_board_on, FINISH_SPLIT: finish_cut_split},
    follow_ups=follow_ups,
    people_in=at_tables,
    hears=[
        Hears(LeftGroup, leave_tables),
        Hears(GroupUpgraded, move_tables),
        Hears(GroupReached, redraw_boards),
    ],
)
