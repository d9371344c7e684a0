"""A tournament as Redis holds it: the engine's, and who its entrants are."""

from msgspec import Struct, field
from msgspec.structs import replace

from engine.table.facts import Millis
from engine.tournament.standings import Standing, standings
from engine.tournament.state import Entrant, Tournament
from infra.accounts.people import Person, PersonId
from infra.chat.boards import Drawn
from infra.chat.places import Group
from infra.redis.keys import FORMAT, derived_code


class StoredTournament(Struct, frozen=True, omit_defaults=True):
    code: str
    state: Tournament
    secret: str
    """Its tables' codes follow from it, so that a round that is dealt twice is dealt once."""
    format: int
    people: tuple[Person, ...] = ()
    """By entrant number."""
    group: Group | None = None
    """Where it was opened, if in a group."""
    league: int | None = None

    @classmethod
    def new(
        cls, code: str, state: Tournament, secret: str, group: Group | None, league: int | None
    ) -> "StoredTournament":
        return cls(code, state, secret, FORMAT, group=group, league=league)

    @property
    def standings(self) -> list[Standing]:
        return standings(self.state.entered, self.state.drawn[: self.state.dealt])

    @property
    def table_codes(self) -> list[str]:
        """Of the round that was dealt last."""
        return [self.table_code(self.state.dealt, table) for table in range(len(self.state.meetings))]

    @property
    def one_table(self) -> str | None:
        """The code of the ordinary table at which a weekly night's two or three people play."""
        return derived_code(self.secret, "one table") if self.state.closed_because == "one_table" else None

    def table_code(self, round: int, table: int) -> str:
        return derived_code(self.secret, f"{round}:{table}")

    def table_of(self, person_id: PersonId) -> str | None:
        table = self.state.table_of(self.entrant_of(person_id))
        return None if table is None else self.table_code(self.state.dealt, table)

    def table_in_play(self, person_id: PersonId) -> str | None:
        """Their table, until it has been counted."""
        table = self.state.table_of(self.entrant_of(person_id))
        return self.table_of(person_id) if table in self.state.tables_in_play else None

    def is_entered(self, person_id: PersonId) -> bool:
        return self.entrant_of(person_id) in self.state.entered

    def entrant_of(self, person_id: PersonId) -> Entrant | None:
        return next(
            (Entrant(number) for number, each in enumerate(self.people) if each.id == person_id), None
        )

    def is_host(self, person_id: PersonId) -> bool:
        return self.state.host is not None and self.people[self.state.host].id == person_id

    def with_state(self, state: Tournament) -> "StoredTournament":
        return replace(self, state=state)


class DrawnStandings(Drawn, omit_defaults=True):
    """With what has been said under a tournament's message in a group."""

    champion_id: int | None = field(default=None, name="reminder_id")
    """The message that names the champion."""
    called_round: int = field(default=0, name="reminded_turn")
    has_named_champion: bool = field(default=False, name="announced")
    champion_has_picture: bool = field(default=False, name="has_picture")
    people_named: int = field(default=0, name="people_shown")
    """Those who had not deleted their data when the champion's message was last written."""
    called_plan: Millis = 0
    """When the change was made that `calls` tell of, if they tell of one."""

    def __post_init__(self) -> None:
        # Release 0.1.0 stored its one call in the same field.
        if self.champion_id is not None and not self.has_named_champion:
            self.calls, self.champion_id = (self.champion_id,), None
