"""Short-lived passes for downloads, which Telegram fetches with no header of ours."""

import base64
import hashlib
import hmac

import msgspec
from msgspec import Struct

from engine.table.clock import MINUTE
from engine.table.facts import Millis
from infra.accounts.people import PersonId
from infra.clock import now_ms

LIFETIME = 5 * MINUTE


class Ticket(Struct, frozen=True, array_like=True):
    person_id: PersonId
    language: str
    code: str | None
    """The table whose record it is for; None for the person's own data."""
    issued_at: Millis


class Tickets:
    def __init__(self, bot_token: str) -> None:
        self._key = hmac.digest(b"Downloads", bot_token.encode(), hashlib.sha256)

    def write(self, ticket: Ticket) -> str:
        text = base64.urlsafe_b64encode(msgspec.msgpack.encode(ticket)).decode().rstrip("=")
        return f"{text}.{self.signature(text)}"

    def read(self, signed: str) -> Ticket | None:
        """None for one that is forged or too old."""
        text, _, signature = signed.partition(".")
        if not signed.isascii() or not hmac.compare_digest(signature, self.signature(text)):
            return None
        ticket = msgspec.msgpack.decode(base64.urlsafe_b64decode(text + "=="), type=Ticket)
        return ticket if now_ms() < ticket.issued_at + LIFETIME else None

    def signature(self, text: str) -> str:
        return hmac.digest(self._key, text.encode(), hashlib.sha256).hex()
