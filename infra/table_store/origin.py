"""Where a table came from. Its rules never ask; features and doors do."""

from datetime import date

from msgspec import Struct

from infra.table_store.series import Series


class _Origin(Struct, frozen=True, kw_only=True, omit_defaults=True, tag_field="kind"):
    """A stored format. A rematch has the origin of the table before it."""

    series: Series | None = None
    """The games before this one, if it is a rematch."""


class FromLink(_Origin, frozen=True, tag="link"):
    """One person opened it, and others come by its link."""


class FromGroup(_Origin, frozen=True, tag="group"):
    league: int | None
    """The group's first id, which outlasts its becoming a supergroup."""


class FromInlineMessage(_Origin, frozen=True, tag="inline"):
    pass


class FromQueue(_Origin, frozen=True, tag="queue"):
    """Strangers who looked for players."""


class FromTournament(_Origin, frozen=True, tag="tournament"):
    code: str
    round: int
    """From 1."""
    table: int
    """From 0."""
    league: int | None = None
    """That of the group in which the tournament is held."""


class FromLadder(_Origin, frozen=True, tag="ladder"):
    step: int
    """From 1."""


class FromDailyDeal(_Origin, frozen=True, tag="daily"):
    day: date
    """That on which it was dealt, in UTC."""


class FromRetry(_Origin, frozen=True, tag="retry"):
    """A finished game, taken up again before one of its moves."""

    code: str
    move: int


Origin = (
    FromLink
    | FromGroup
    | FromInlineMessage
    | FromQueue
    | FromTournament
    | FromLadder
    | FromDailyDeal
    | FromRetry
)


def league_of(origin: Origin) -> int | None:
    """That of the group in which the table was opened, where its origin names one."""
    return origin.league if isinstance(origin, FromGroup | FromTournament) else None


def seats_strangers(origin: Origin) -> bool:
    """Its people did not choose each other."""
    return isinstance(origin, FromQueue | FromTournament)
