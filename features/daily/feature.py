"""What the rest of the product must know of this feature."""

from features.daily.actions import in_todays_lists
from features.daily.listeners import count_score, hide_barred, hide_in_group, rename_in_groups, show_in_group
from features.daily.reminder import follow_zone
from features.daily.store.groups import DailyGroups
from features.daily.store.reminders import DailyReminders
from features.daily.store.scores import DailyScores
from features.events import Barred, FoundAbsent, JoinedGroup, LeftGroup, Renamed, ZoneChanged
from features.feature import Feature, Hears
from infra.table_store.ending import TableEnded

FEATURE = Feature(
    "daily",
    hears=[
        Hears(TableEnded, count_score),
        Hears(Renamed, rename_in_groups),
        Hears(JoinedGroup, show_in_group),
        Hears(LeftGroup, hide_in_group),
        Hears(Barred, hide_barred),
        Hears(FoundAbsent, hide_in_group),
        Hears(ZoneChanged, follow_zone),
    ],
    people_in=in_todays_lists,
    personal_data={"daily": DailyScores, "daily_groups": DailyGroups, "daily_reminder": DailyReminders},
)
