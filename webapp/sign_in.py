"""Checking the launch data that Telegram hands to the Mini App."""

import hashlib
import hmac
import time
from typing import Literal
from urllib.parse import parse_qsl

import msgspec
from msgspec import Struct

from infra.accounts.people import Person, PersonId, clean_name

LONGEST_AGE_SECONDS = 24 * 3600
"""Telegram does not renew launch data while the app stays open."""
_CLOCK_SKEW_SECONDS = 300


class SignInError(Exception):
    def __init__(self, code: Literal["invalid", "expired"], why: str) -> None:
        super().__init__(why)
        self.code = code


class Visitor(Struct, frozen=True):
    person: Person
    language_code: str | None
    allows_messages: bool


class _User(Struct):
    id: PersonId
    first_name: str = ""
    language_code: str | None = None
    allows_write_to_pm: bool = False


class SignIn:
    def __init__(self, bot_token: str) -> None:
        self._key = hmac.digest(b"WebAppData", bot_token.encode(), hashlib.sha256)

    def __call__(self, init_data: str) -> Visitor:
        fields = self._signed_fields(init_data)
        try:
            age = time.time() - int(fields["auth_date"])
            user = msgspec.json.decode(fields["user"], type=_User)
        except (KeyError, ValueError, OverflowError, msgspec.DecodeError):
            raise SignInError("invalid", "The launch data names no user or no date.") from None
        if age > LONGEST_AGE_SECONDS:
            raise SignInError("expired", "The launch data is more than a day old.")
        if age < -_CLOCK_SKEW_SECONDS:
            raise SignInError("invalid", "The launch data is dated in the future.")
        return Visitor(
            Person(user.id, clean_name(user.first_name)), user.language_code, user.allows_write_to_pm
        )

    def _signed_fields(self, init_data: str) -> dict[str, str]:
        try:
            pairs = parse_qsl(init_data, keep_blank_values=True, errors="strict", max_num_fields=64)
            signed = "\n".join(f"{name}={value}" for name, value in sorted(pairs) if name != "hash").encode()
            given = dict(pairs).get("hash", "").encode()
        except ValueError:
            raise SignInError("invalid", "The launch data cannot be read.") from None
        if not hmac.compare_digest(hmac.digest(self._key, signed, hashlib.sha256).hex().encode(), given):
            raise SignInError("invalid", "The launch data is not signed by Telegram for this bot.")
        return dict(pairs)
