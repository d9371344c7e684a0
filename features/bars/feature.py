"""What the rest of the product must know of this feature."""

from features.bars.actions import REPEAT_BAR, repeat_bar
from features.bars.seats import keep_barred_out, unseat
from features.bars.store import Bars
from features.events import Barred
from features.feature import Feature, Hears

FEATURE = Feature(
    "bars",
    jobs={REPEAT_BAR: repeat_bar},
    gate=keep_barred_out,
    hears=[Hears(Barred, unseat)],
    personal_data={"bars": Bars},
)
