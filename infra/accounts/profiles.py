"""What we remember about a person between tables."""

from datetime import timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo

from msgspec import Struct

from engine.game import OptionValue


class Profile(Struct, frozen=True):
    language: str | None = None
    """Their own choice. Until they make one, Telegram's setting counts."""
    telegram_language: str | None = None
    """As last seen, for messages that we send first."""
    zone: str | None = None
    """An IANA name, such as Europe/Kyiv. Read `time_zone`."""
    utc_offset_minutes: int | None = None
    """It counts only until a zone is known."""
    may_write: bool = False
    learned: tuple[str, ...] = ()
    options: dict[str, dict[str, OptionValue]] = {}
    """The last chosen for each game."""
    rules_chosen: tuple[str, ...] = ()
    """The games whose rule sets they have seen, and chosen between."""
    quick_hunts: dict[str, bool] = {}
    """For each game in which they have switched quick hunts on or off since they chose a rule set."""
    mutes_talk: bool = False
    fast: bool = False
    """Their games against computers alone go fast."""
    offered: tuple[str, ...] = ()
    """What we suggest to a person only once, such as a shortcut on their home screen."""
    ladder: dict[str, int] = {}
    """For each game, how many steps they have won."""
    ladder_top: dict[str, str] = {}
    """For each game, the table at which they first won the last step."""

    @property
    def time_zone(self) -> tzinfo | None:
        if self.zone is not None:
            return ZoneInfo(self.zone)
        offset = self.utc_offset_minutes
        return None if offset is None else timezone(timedelta(minutes=offset))

    def language_code(self, telegram_language: str | None = None) -> str | None:
        """Their own choice, else Telegram's setting: as it is now if we are told, else as last seen."""
        return self.language or telegram_language or self.telegram_language
