"""What we know of a group as a chat: its settings, its ids, its comments and its latest message."""

from collections.abc import Sequence
from datetime import tzinfo
from zoneinfo import ZoneInfo

from msgspec import Struct

from engine.game import OptionValue
from engine.table.clock import DAY
from infra.accounts.people import Person, PersonId, pseudonym
from infra.accounts.preferences import Preferences
from infra.chat.places import Group
from infra.config import lifetimes
from infra.redis.store import Store


class GroupSettings(Struct, frozen=True):
    language: str | None = None
    admins_open: bool = False
    """Only admins may open a table."""
    mentions: bool = True
    game: str | None = None
    options: dict[str, dict[str, OptionValue]] = {}
    turn_seconds: int | None = None
    league: int | None = None
    """Its id before it became a supergroup, under which its league goes on."""
    upgraded_to: int | None = None
    """The id of the supergroup that it became."""
    talk: bool = True
    """Boards show the players' set phrases."""
    pictures: bool = True
    """A game's result comes with one."""
    zone: str | None = None
    """An IANA name, such as Europe/Kyiv."""

    @property
    def time_zone(self) -> tzinfo | None:
        return None if self.zone is None else ZoneInfo(self.zone)


class Groups:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.settings = Preferences(
            store, "group", GroupSettings, lambda each: each.league or each.upgraded_to
        )

    async def where_now(self, group: Group) -> Group:
        """A basic group's messages and their buttons outlast its upgrade."""
        new_id = (await self.settings.get(group.chat_id)).upgraded_to
        return group if new_id is None else Group(new_id)

    async def league_of(self, chat_id: int) -> int:
        return (await self.settings.get(chat_id)).league or chat_id

    async def as_shown(self, league: int | None, people: Sequence[Person]) -> list[Person]:
        """With no name where the group's admins hide it."""
        hidden = set() if league is None else await self.hidden_among(league, people)
        return [Person(each.id, "") if each.id in hidden else each for each in people]

    async def hidden_among(self, league: int, people: Sequence[Person]) -> set[PersonId]:
        if not (hidden := await self._store.redis.smembers(key := self._key(league, "hidden"))):
            return set()
        self._store.keys_in_use.note(key, lifetimes.PROFILE)
        return {each.id for each in people if _hidden_as(league, each.id) in hidden}

    async def hide_name(self, league: int, person_id: PersonId, *, on: bool) -> None:
        key, alias = self._key(league, "hidden"), _hidden_as(league, person_id)
        await self._store.ask(("SADD" if on else "SREM", key, alias), ("PEXPIRE", key, lifetimes.PROFILE))

    async def note_comments(self, group: Group) -> None:
        await self._store.redis.set(self._comments_key(group), 1, px=lifetimes.LIVE_TABLE)

    async def is_comments(self, group: Group) -> bool:
        """Whether its `topic` is a channel's post."""
        key = self._comments_key(group)
        return group.topic is not None and await self._store.used_text(key, lifetimes.LIVE_TABLE) is not None

    async def saw_comment(self, group: Group, message_id: int) -> None:
        await self._store.redis.set(self._comments_key(group, "latest"), message_id, px=lifetimes.LIVE_TABLE)

    async def latest_comment(self, group: Group) -> int:
        return int(await self._store.redis.get(self._comments_key(group, "latest")) or 0)

    async def saw_message(self, chat_id: int, message_id: int) -> None:
        await self._store.redis.set(self._key(chat_id, "latest"), message_id, px=DAY)

    async def latest_message(self, chat_id: int) -> int:
        return int(await self._store.redis.get(self._key(chat_id, "latest")) or 0)

    def _comments_key(self, group: Group, *parts: str) -> str:
        return self._key(group.chat_id, "comments", group.topic or 0, *parts)

    def _key(self, chat_id: int, *parts: str | int) -> str:
        return self._store.keys.named("group", chat_id, *parts)


def _hidden_as(league: int, person_id: PersonId) -> bytes:
    """A hash, so that deleting their data does not bring the name back."""
    return pseudonym(f"hidden:{league}", person_id).encode()
