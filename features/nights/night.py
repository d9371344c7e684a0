"""A weekly night as Redis holds it. It names no person, so it outlasts the admin who set it."""

from datetime import date, time, timedelta, tzinfo

from msgspec import Struct
from msgspec.structs import replace

from engine.game import RuleSet
from engine.table.facts import Millis
from infra.chat.places import Group
from infra.redis.keys import new_code
from locales.moments import moment_of, next_weekday, zone_called

MOST_EMPTY = 3
"""Nights in a row to which nobody came. Then it ends."""


class Night(Struct, frozen=True, omit_defaults=True):
    """A stored format: add to it, never change it."""

    group: Group
    """Where its sign-ups are posted."""
    day: date
    """That of the next one, by its own clock."""
    on_the_clock: time
    code: str
    """That of the next one's tournament. It is chosen beforehand, so that opening it twice opens one."""
    game: str
    rounds: int
    rule_set: RuleSet | None = None
    """None is what the group plays that week."""
    zone: str | None = None
    """None is the group's, and follows it."""
    planned_at: Millis | None = None
    """The start that its sign-up was last given. Until this changes, one that an admin gave there stands."""
    skipped: date | None = None
    empty: int = 0
    """The latest nights in a row to which nobody came."""


class LocalNight(Struct, frozen=True):
    """A night, with the zone that it goes by now."""

    night: Night
    zone: str

    @property
    def time_zone(self) -> tzinfo:
        return zone_called(self.zone)

    @property
    def starts_at(self) -> Millis:
        return self.moment_on(self.night.day)

    @property
    def opens_at(self) -> Millis:
        return self.moment_on(self.night.day - timedelta(1))

    def moment_on(self, day: date) -> Millis:
        return moment_of(day, self.night.on_the_clock, self.time_zone)

    def skipped_ahead(self, now: Millis) -> date | None:
        """The night that is skipped, while it could still be brought back."""
        skipped = self.night.skipped
        return skipped if skipped is not None and self.moment_on(skipped) > now else None

    def following(self, now: Millis) -> Night:
        """With the next one behind it, and any others that are past."""
        night, after = self.night, max(now, self.starts_at)
        day = next_weekday(night.day.weekday(), night.on_the_clock, self.time_zone, after)
        return replace(night, day=day, code=new_code(), planned_at=None)
