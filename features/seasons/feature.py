"""What the rest of the product must know of this feature."""

from features.events import FoundAbsent, JoinedGroup, LeftGroup, Renamed
from features.feature import Feature, Hears
from features.seasons.absences import drop_from_lists, list_again
from features.seasons.actions import in_lists
from features.seasons.counting import add_to_lists, rename_in_lists
from features.seasons.store.seasons import Seasons
from infra.table_store.ending import TableEnded

FEATURE = Feature(
    "seasons",
    hears=[
        Hears(TableEnded, add_to_lists),
        Hears(Renamed, rename_in_lists),
        Hears(LeftGroup, drop_from_lists),
        Hears(FoundAbsent, drop_from_lists),
        Hears(JoinedGroup, list_again),
    ],
    people_in=in_lists,
    personal_data={"titles": Seasons},
)
