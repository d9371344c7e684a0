"""What several features' routes take and give. The rest is beside its routes."""

from typing import Annotated

from msgspec import Meta, Struct

from engine.table.clock import TURN_SECONDS

TurnSeconds = Annotated[int, Meta(ge=TURN_SECONDS[0], le=TURN_SECONDS[-1])]


class TableLink(Struct):
    """The answer to both of those, and to GET /api/tables/{code}."""

    code: str
    link: str


class PreparedShare(Struct):
    """POST /api/tables/{code}/share: an id for the bridge's `shareMessage`, or null if Telegram gave none."""

    message_id: str | None
