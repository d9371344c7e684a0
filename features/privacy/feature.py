"""What the rest of the product must know of this feature."""

from features.feature import Feature
from features.privacy.requests import GO_ON_ERASING, MAKE_FILE
from features.privacy.store import DataRequests

FEATURE = Feature(
    "privacy",
    jobs={
        GO_ON_ERASING: lambda world, job: world[DataRequests].go_on_erasing(job),
        MAKE_FILE: lambda world, job: world[DataRequests].make_file(job),
    },
)
