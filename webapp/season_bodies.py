"""What the route of a person's seasons gives."""

from msgspec import Struct


class LeagueRow(Struct):
    name: str
    place: int
    score: float
    """In a season, 0 to 100 with one decimal; for all time, whole points."""
    won: int
    played: int
    you: bool


class LeagueTable(Struct):
    game: str | None
    """Null for the all-time list, which is of all games."""
    rows: list[LeagueRow]
    """The best ten, then the caller's own if it is not among them."""
    people: int


class Champion(Struct):
    month: str
    game: str
    name: str
    score: float
    you: bool


class GroupSeasons(Struct):
    title: str
    tables: list[LeagueTable]
    """This month's for each game, then the all-time list."""
    champions: list[Champion]
    """Newest first."""


class SeasonsPage(Struct):
    """GET /api/me/seasons"""

    month: str
    """In UTC, as `2026-12`."""
    groups: list[GroupSeasons]
    """The last played in first."""
    incomplete: bool
    """A group is left out because Telegram did not say whether the caller is in it."""
    season_rule: str
    """How a season is scored, in the caller's language."""
    all_time_rule: str
