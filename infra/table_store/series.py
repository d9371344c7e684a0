"""The score of a run of rematches."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from engine.table.placing import placings
from engine.table.state import Table
from infra.accounts.people import FORGOTTEN, Person, pseudonym


class Series(Struct, frozen=True):
    first_code: str
    games: int = 0
    wins: dict[str, int] = {}
    """By pseudonym, since people who sit out a game keep their score."""
    computer_wins: int = 0
    """Games that a computer won, alone or not."""
    forgotten_wins: int = 0
    """Those of people who have had their data deleted."""

    def wins_of(self, person: Person) -> int:
        return self.wins.get(pseudonym(self.first_code, person.id), 0)

    def without(self, person: Person) -> "Series":
        gone = pseudonym(self.first_code, person.id)
        wins = {who: wins for who, wins in self.wins.items() if who != gone}
        return replace(self, wins=wins, forgotten_wins=self.forgotten_wins + self.wins_of(person))

    def after(self, table: Table, people: Sequence[Person]) -> "Series":
        """With a finished table's game counted."""
        won = [player for player, placing in zip(table.players, placings(table), strict=True) if placing.won]
        winners = [people[player.member] for player in won if player.member is not None]
        wins = Counter(self.wins)
        wins.update(pseudonym(self.first_code, person.id) for person in winners if person != FORGOTTEN)
        return Series(
            self.first_code,
            self.games + 1,
            dict(wins),
            self.computer_wins + any(player.member is None for player in won),
            self.forgotten_wins + winners.count(FORGOTTEN),
        )
