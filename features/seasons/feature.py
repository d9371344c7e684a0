"""What the rest of the product must know of this feature."""

from features.events import Renamed
from features.feature import Feature, Hears
from features.seasons.counting import add_to_lists, rename_in_lists
from features.seasons.store.seasons import Seasons
from infra.table_store.ending import TableEnded

FEATURE = Feature(
    "seasons",
    hears=[Hears(TableEnded, add_to_lists), Hears(Renamed, rename_in_lists)],
    personal_data={"titles": Seasons},
)
