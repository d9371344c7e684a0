"""All that a picture shows, as plain data. Equal podiums give equal pictures."""

from msgspec import Struct

PIXELS = 864
"""The side of a picture, which is square."""


class Row(Struct, frozen=True):
    name: str
    look: int
    score: int
    place: int
    won: bool = False
    remark: str = ""
    """Why the score alone would mislead. Such a row gets no step, unless nobody won."""
    is_out: bool = False
    """Drawn with the game's sign for that."""


class Podium(Struct, frozen=True):
    game_id: str
    """Chooses the art. A game that has none gets neutral art."""
    title: str
    headline: str
    rows: tuple[Row, ...]
    """Best first. There is room for the steps and six more."""
    line: str
    signature: str = ""
    """Where to find the bot."""
