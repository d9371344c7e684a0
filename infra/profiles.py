"""What we remember about a person between tables."""

from msgspec import Struct

from engine.game import OptionValue


class Profile(Struct, frozen=True):
    language: str | None = None
    """Their own choice. Until they make one, Telegram's setting counts."""
    telegram_language: str | None = None
    """As last seen, for messages that we send first."""
    utc_offset_minutes: int | None = None
    may_write: bool = False
    learned: tuple[str, ...] = ()
    options: dict[str, dict[str, OptionValue]] = {}
    """The last chosen for each game."""
