"""What a feature can hear of, besides `TableEnded`."""

from msgspec import Struct

from infra.accounts.people import Person


class Renamed(Struct, frozen=True):
    """Somebody has turned to us under a name that we may not know yet."""

    person: Person


class JoinedGroup(Struct, frozen=True):
    chat_id: int
    person: Person


class LeftGroup(Struct, frozen=True):
    chat_id: int
    person: Person


class GroupUpgraded(Struct, frozen=True):
    """A group has become a supergroup, which has another id. Its settings have followed."""

    old_id: int
    new_id: int


class GroupReached(Struct, frozen=True):
    """We were added to a group or given rights there, so what went on meanwhile can be shown."""

    chat_id: int
