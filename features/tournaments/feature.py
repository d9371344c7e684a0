"""What the rest of the product must know of this feature."""

from features.events import (
    Barred,
    GroupReached,
    GroupUpgraded,
    LanguageChanged,
    LeftGroup,
    NameHiddenOrShown,
    Renamed,
)
from features.feature import Feature, Hears
from features.tournaments.director import count_table, direct, promised_starts
from features.tournaments.entrants import (
    in_latest,
    leave_with_group,
    rename,
    rename_in_group,
    returns,
    take_back,
    take_barred_out,
)
from features.tournaments.jobs import DIRECT, TAKE_BACK
from features.tournaments.messages import follow_group, redraw_in_group, redraw_in_language
from features.tournaments.store import Tournaments
from infra.table_store.ending import TableEnded

FEATURE = Feature(
    "tournaments",
    jobs={DIRECT: direct, TAKE_BACK: take_back},
    follow_ups=returns,
    hears=[
        Hears(TableEnded, count_table),
        Hears(GroupUpgraded, follow_group),
        Hears(GroupReached, redraw_in_group),
        Hears(LeftGroup, leave_with_group),
        Hears(Barred, take_barred_out),
        Hears(Renamed, rename),
        Hears(NameHiddenOrShown, rename_in_group),
        Hears(LanguageChanged, redraw_in_language),
    ],
    people_in=in_latest,
    personal_data={"tournaments": Tournaments},
    promised_starts=promised_starts,
)
