"""What the rest of the product must know of this feature."""

from features.events import GroupZoneChanged
from features.feature import Feature, Hears
from features.nights.jobs import HOLD_NIGHT
from features.nights.weeks import follow_zone, hold

FEATURE = Feature("nights", jobs={HOLD_NIGHT: hold}, hears=[Hears(GroupZoneChanged, follow_zone)])
