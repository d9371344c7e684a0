"""What a feature can hear of, besides `TableEnded`."""

from msgspec import Struct

from infra.accounts.people import Person, PersonId
from infra.chat.places import Chat


class Renamed(Struct, frozen=True):
    """Somebody has turned to us under a name that we may not know yet."""

    person: Person


class ZoneChanged(Struct, frozen=True):
    person_id: PersonId


class GroupZoneChanged(Struct, frozen=True):
    chat_id: int


class LanguageChanged(Struct, frozen=True):
    """A person or a group has chosen another."""

    chat: Chat


class JoinedGroup(Struct, frozen=True):
    chat_id: int
    person: Person


class LeftGroup(Struct, frozen=True):
    chat_id: int
    person: Person


class Barred(Struct, frozen=True):
    """From that group's games, or with none from the whole bot."""

    person_id: PersonId
    chat_id: int | None


class FoundAbsent(Struct, frozen=True):
    """Somebody in a group's list is not in the group. We missed their leave, or they came by a link."""

    chat_id: int
    person: Person


class NameHiddenOrShown(Struct, frozen=True):
    """By a group's admins."""

    chat_id: int
    person: Person


class GroupUpgraded(Struct, frozen=True):
    """A group has become a supergroup, which has another id. Its settings have followed."""

    old_id: int
    new_id: int


class GroupReached(Struct, frozen=True):
    """We were added to a group or given rights there, so what went on meanwhile can be shown."""

    chat_id: int
