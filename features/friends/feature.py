"""What the rest of the product must know of this feature."""

from features.events import Renamed
from features.feature import Feature, Hears
from features.friends import calling, counting
from features.friends.store.friendships import Friendships
from features.friends.store.invitations import Invitations
from infra.table_store.ending import TableEnded

FEATURE = Feature(
    "friends",
    jobs={counting.LOOK_BACK: counting.look_further_back, calling.CALL_TO_REMATCH: calling.call_to_rematch},
    follow_ups=calling.follow_ups,
    hears=[Hears(TableEnded, counting.count_game), Hears(Renamed, counting.rename)],
    personal_data={"friends": Friendships, "invitations": Invitations},
)
