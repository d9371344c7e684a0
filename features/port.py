"""What features need to know that only Telegram can tell. The bot answers."""

from typing import Protocol

from msgspec import Struct

from engine.table.commands import Refusal
from engine.table.facts import Millis
from infra.accounts.people import PersonId
from infra.chat.places import Group


class MembersHidden(Struct, frozen=True):
    """We are in the group, and Telegram will not say who else is."""

    title: str


class Telegram(Protocol):
    async def is_admin(self, group: Group, person_id: PersonId) -> bool: ...

    async def title_for_member(self, chat_id: int, person_id: PersonId) -> str | MembersHidden | Refusal:
        """The group's title. It is empty for an outsider, and where we are one ourselves."""

    async def has_left(self, chat_id: int, person_id: PersonId) -> bool | None:
        """None if Telegram does not say. Whoever may comment under a channel's posts has not."""

    async def name_in(self, chat_id: int, person_id: PersonId) -> str:
        """A member's. It is empty for anybody else."""

    async def may_miss_taps(self, code: str) -> bool:
        """Telegram is down or behind, or a tap at that table is still to be carried out."""

    async def back_at(self) -> Millis:
        """When its last outage ended; 0 if that is long ago."""


class NoTelegram:
    """For a program that works on the store with no bot, such as a benchmark."""

    async def is_admin(self, group: Group, person_id: PersonId) -> bool:
        return False

    async def title_for_member(self, chat_id: int, person_id: PersonId) -> str | MembersHidden | Refusal:
        return ""

    async def has_left(self, chat_id: int, person_id: PersonId) -> bool | None:
        return None

    async def name_in(self, chat_id: int, person_id: PersonId) -> str:
        return ""

    async def may_miss_taps(self, code: str) -> bool:
        return False

    async def back_at(self) -> Millis:
        return 0
