"""What the rest of the product must know of this feature."""

from features.feature import Feature
from features.strangers.apart import keep_apart
from features.strangers.store.blocks import Blocks
from features.strangers.store.reports import Reports

FEATURE = Feature("strangers", gate=keep_apart, personal_data={"blocks": Blocks, "reports": Reports})
