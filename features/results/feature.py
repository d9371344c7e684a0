"""What the rest of the product must know of this feature."""

from features.feature import Feature, Hears
from features.results.counting import add_to_statistics
from features.results.store import Statistics
from infra.table_store.ending import TableEnded

FEATURE = Feature(
    "results",
    hears=[Hears(TableEnded, add_to_statistics)],
    personal_data={"statistics": Statistics},
)
