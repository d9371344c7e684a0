"""What the rest of the product must know of this feature."""

from features.events import LanguageChanged, Renamed
from features.feature import Feature, Hears
from features.tables.actions import rename
from features.tables.language import follow_language
from features.tables.notices import notices
from features.tables.waker import wake_table
from infra.table_store.log import WAKE

FEATURE = Feature(
    "tables",
    jobs={WAKE: wake_table},
    follow_ups=notices,
    hears=[Hears(Renamed, rename), Hears(LanguageChanged, follow_language)],
)
