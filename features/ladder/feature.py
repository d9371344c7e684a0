"""What the rest of the product must know of this feature."""

from features.feature import Feature, Hears
from features.ladder.steps import climb_ladder
from infra.table_store.ending import TableEnded

FEATURE = Feature(
    "ladder",
    hears=[Hears(TableEnded, climb_ladder)],
)
