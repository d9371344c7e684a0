"""What the rest of the product must know of this feature."""

from features.coach.store import MAKE_REVIEW, Reviews
from features.feature import Feature

FEATURE = Feature(
    "coach",
    jobs={MAKE_REVIEW: lambda world, job: world[Reviews].make(job)},
)
