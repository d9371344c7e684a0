"""A table as Redis holds it: the fold of its log, and what lies beside the log."""

from hashlib import blake2b

from msgspec import Struct, field
from msgspec.structs import replace

from engine.game import Seat
from engine.table.facts import Entry, Look, Member
from engine.table.notes import Note
from engine.table.state import Table
from infra.accounts.people import FORGOTTEN, Person, PersonId
from infra.table_store.origin import FromGroup, FromLadder, FromLink, FromQueue, Origin
from infra.table_store.series import Series

Receipt = int
"""Stands for one person's command id."""


def receipt_for(person: Person, command_id: str) -> Receipt:
    text = f"{person.id}:{command_id}".encode(errors="surrogatepass")
    return int.from_bytes(blake2b(text, digest_size=8).digest())


class Line(Struct, frozen=True, array_like=True):
    """One item of the log in Redis."""

    nonce: bytes
    receipt: Receipt | None
    entry: Entry


class OffLog(Struct, frozen=True, omit_defaults=True):
    """What the log must not hold, because it is personal or private."""

    rematch_code: str
    """Chosen in advance, so that people who ask at once open the same table."""
    people: tuple[Person, ...] = ()
    """By member number."""
    notes: dict[Member, Note] = {}
    quiet_receipts: tuple[tuple[Receipt, int], ...] = ()
    """The latest accepted commands that added no entry, with the version that each was told."""
    origin: Origin | None = field(default=None, name="other_origin")
    """Without its series. Read `StoredTable.origin`, which also knows the older forms."""
    series: Series | None = None
    language: str | None = None
    """That in which computers are named, at a table whose people read one chat."""
    expected: dict[str, Look] = {}
    """At a rematch, the look of each person who played before, by their pseudonym."""
    learning: tuple[Member, ...] = ()
    """Those who are doing the tutorial while the lobby fills."""
    waiting: tuple[Member, ...] = ()
    """Watchers who have asked for a place in the next game, first come first."""
    moved_to: dict[Member, str] = {}
    """The tables to which a split has taken people from this one."""
    league: int | None = None
    ladder_step: int | None = None
    """These two are only read. Release 0.1.0 stored them in place of an origin."""


class StoredTable(Struct, frozen=True):
    code: str
    table: Table
    aside: OffLog
    """What is kept beside the log."""
    tag: bytes
    """Changes with every write, to the log or beside it."""
    last_line: bytes
    receipts: tuple[Receipt | None, ...]
    """One for each entry."""
    history: int = 0
    """Goes up when Redis turns out to have lost entries that this process had seen."""

    @property
    def origin(self) -> Origin:
        aside, terms = self.aside, self.table.opening.terms
        if aside.origin is not None:
            return replace(aside.origin, series=aside.series)
        if aside.ladder_step is not None:
            return FromLadder(aside.ladder_step, series=aside.series)
        if aside.league is not None or terms.brief_lobby:
            return FromGroup(aside.league, series=aside.series)
        return (FromQueue if terms.started_by == "itself" else FromLink)(series=aside.series)

    @property
    def names(self) -> dict[Member, str]:
        return {Member(member): person.name for member, person in enumerate(self.aside.people)}

    @property
    def series(self) -> Series:
        """The run of rematches so far, this game included once it is over."""
        series = self.aside.series or Series(self.code)
        return series.after(self.table, self.aside.people) if self.table.status == "over" else series

    @property
    def series_wins(self) -> list[int | None]:
        """By seat; None for a computer."""
        series, people = self.series, map(self.person_at, range(len(self.table.players)))
        return [None if person is None else series.wins_of(person) for person in people]

    @property
    def other_series_wins(self) -> int:
        """Those of people who are not at this table, so that the score adds up."""
        series = self.series
        return sum(series.wins.values()) + series.forgotten_wins - sum(filter(None, self.series_wins))

    @property
    def seated(self) -> list[Person]:
        """Also those for whom a computer is playing."""
        return [self.aside.people[each.member] for each in self.table.players if each.member is not None]

    @property
    def learners(self) -> list[Seat]:
        if self.table.status != "lobby":
            return []
        return [
            seat for seat, player in enumerate(self.table.players) if player.member in self.aside.learning
        ]

    @property
    def waiting(self) -> list[Person]:
        """For the next game. Whoever has taken over a seat meanwhile waits no more."""
        return [
            self.aside.people[member] for member in self.aside.waiting if self.table.seat_of(member) is None
        ]

    @property
    def removed(self) -> dict[Member, Person]:
        """Those whom the host can let back."""
        people = {member: self.aside.people[member] for member in sorted(self.table.removed)}
        return {member: person for member, person in people.items() if person != FORGOTTEN}

    def member_of(self, person_id: PersonId) -> Member | None:
        for member, person in enumerate(self.aside.people):
            if person.id == person_id:
                return Member(member)
        return None

    def seat_of(self, person_id: PersonId) -> Seat | None:
        return self.table.seat_of(self.member_of(person_id))

    def person_at(self, seat: Seat) -> Person | None:
        member = self.table.players[seat].member
        return None if member is None else self.aside.people[member]

    def version_acked_for(self, receipt: Receipt) -> int | None:
        if receipt in self.receipts:
            return self.receipts.index(receipt) + 1
        return next((version for known, version in self.aside.quiet_receipts if known == receipt), None)
