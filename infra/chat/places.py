"""Where a board can be."""

from msgspec import Struct

from infra.accounts.people import PersonId


class Group(Struct, frozen=True, tag="group"):
    chat_id: int
    topic: int | None = None
    """A forum's topic, or the channel's post whose comments it is."""

    @property
    def key(self) -> str:
        return f"g{self.chat_id}/{self.topic or 0}"


class Private(Struct, frozen=True, omit_defaults=True, tag="private"):
    chat_id: PersonId
    """Also the person's id."""
    topic: int | None = None
    """No part of the key: a person has one board for a table, in the topic where they last asked for it."""

    @property
    def key(self) -> str:
        return f"p{self.chat_id}"


class Inline(Struct, frozen=True, tag="inline"):
    """A message sent through inline mode. It can only be edited."""

    message_id: str

    @property
    def key(self) -> str:
        return f"i{self.message_id}"


Chat = Group | Private
Place = Group | Private | Inline


def place_with_key(key: str) -> Place:
    """A private chat comes without its topic."""
    if key.startswith("g"):
        chat_id, topic = key[1:].split("/")
        return Group(int(chat_id), int(topic) or None)
    return Private(PersonId(int(key[1:]))) if key.startswith("p") else Inline(key[1:])
