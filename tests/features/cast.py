"""The people and the group of the features' tests. Their ids and names occur in Redis by no accident."""

from infra.accounts.people import Person
from infra.chat.places import Group
from infra.table_store.origin import FromGroup
from tests.support.games import play_to_the_end, started

ANN = Person(7_000_000_001, "Annabel")
BOB = Person(7_000_000_002, "Bartholomew")
EVE = Person(7_000_000_003, "Evelyn")
DAN = Person(7_000_000_004, "Danylo")
LEAGUE = -100
GROUP = Group(LEAGUE)


async def won_by(services, winner, people=(ANN, BOB)):
    return await play_to_the_end(services, await started(services, people, origin=FromGroup(LEAGUE)), winner)
