"""The one list of features. The owner's commands use it, so it loads neither door."""

from collections.abc import Sequence

import features.bars.feature
import features.coach.feature
import features.daily.feature
import features.friends.feature
import features.groups.feature
import features.ladder.feature
import features.moderation.feature
import features.nights.feature
import features.privacy.feature
import features.results.feature
import features.seasons.feature
import features.status.feature
import features.strangers.feature
import features.tables.feature
import features.tournaments.feature
from features.feature import Feature

FEATURES: Sequence[Feature] = (
    features.tables.feature.FEATURE,
    features.groups.feature.FEATURE,
    features.results.feature.FEATURE,
    features.tournaments.feature.FEATURE,
    features.nights.feature.FEATURE,
    features.seasons.feature.FEATURE,
    features.daily.feature.FEATURE,
    features.ladder.feature.FEATURE,
    features.coach.feature.FEATURE,
    features.friends.feature.FEATURE,
    features.status.feature.FEATURE,
    features.bars.feature.FEATURE,
    features.moderation.feature.FEATURE,
    features.strangers.feature.FEATURE,
    features.privacy.feature.FEATURE,
)
