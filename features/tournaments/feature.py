"""What the rest of the product must know of this feature."""

from features.events import GroupReached, GroupUpgraded
from features.feature import Feature, Hears
from features.tournaments.director import count_table, direct
from features.tournaments.jobs import DIRECT
from features.tournaments.messages import follow_group, redraw_in_group
from features.tournaments.store import Tournaments
from infra.table_store.ending import TableEnded

FEATURE = Feature(
    "tournaments",
    jobs={DIRECT: direct},
    hears=[
        Hears(TableEnded, count_table),
        Hears(GroupUpgraded, follow_group),
        Hears(GroupReached, redraw_in_group),
    ],
    personal_data={"tournaments": Tournaments},
)
