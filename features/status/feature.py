"""What the rest of the product must know of this feature."""

from features.feature import Feature, Hears
from features.status.counting import count_table
from features.status.store import Counts
from infra.table_store.ending import TableEnded

FEATURE = Feature(
    "status",
    hears=[Hears(TableEnded, count_table)],
    personal_data={"last_played_on": Counts},
)
