"""What the rest of the product must know of this feature."""

from features.events import NameHiddenOrShown
from features.feature import Feature, Hears
from features.moderation.names import name_at, rename_at_tables

FEATURE = Feature("moderation", naming=name_at, hears=[Hears(NameHiddenOrShown, rename_at_tables)])
