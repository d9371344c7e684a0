"""Accounts and groups, and who is in them."""

from collections.abc import Iterable
from typing import Literal

from msgspec import structs

from playground.model import Chat, Status, Topic, User
from playground.notices import announce, change_status, tell_status
from playground.world import FakeTelegram

# Real ids outgrow 32 bits, and a supergroup's starts with -100.
FIRST_USER_ID = 7_000_000_000
FIRST_GROUP_ID = -4_000_000_000
FIRST_SUPERGROUP_ID = -1_002_000_000_000
GENERAL_TOPIC = 1


class Membership:
    world: FakeTelegram

    def add_user(
        self,
        name: str,
        *,
        language: str | None = "en",
        username: str | None = None,
        last_name: str | None = None,
    ) -> User:
        _check_name(name)
        user = User(FIRST_USER_ID + self.world.count("user"), name, language, username, last_name)
        self.world.save_user(user)
        self.world.save_chat(
            Chat(
                id=user.id, type="private", title=name, bot_id=self.world.bot_id, members={user.id: "member"}
            )
        )
        return user

    def change_user(self, user: User, **changes: str | None) -> User:
        """Change a `name`, `last_name`, `username` or `language`. Act as the result from then on."""
        changed = structs.replace(self.world.users[user.id], **changes)
        _check_name(changed.name)
        self.world.save_user(changed)
        return changed

    def private_chat(self, user: User) -> Chat:
        """The person's chat with the bot. The bot cannot write there until they do, or allow it."""
        return self.world.chats[user.id]

    def add_group(
        self,
        title: str,
        *,
        members: Iterable[User] = (),
        admins: Iterable[User] = (),
        supergroup: bool = True,
        forum: bool = False,
        topics: Iterable[int] = (),
        with_bot: bool = True,
    ) -> Chat:
        """The first admin owns the group. Topics make it a forum."""
        topics = list(topics)
        statuses: dict[int, Status] = {
            admin.id: "administrator" if index else "creator" for index, admin in enumerate(admins)
        }
        for member in members:
            statuses.setdefault(member.id, "member")
        if not statuses:
            raise ValueError("a group needs a member or an admin")
        if (forum or topics) and not supergroup:
            raise ValueError("only a supergroup can be a forum")
        chat = self._new_group(title, statuses, supergroup=supergroup)
        chat.forum = forum or bool(topics)
        self.world.save_chat(chat)
        for topic in topics:
            self.add_topic(chat, topic)
        if with_bot:
            self.add_bot(chat)
        return chat

    def add_topic(self, chat: Chat, topic: int) -> None:
        if chat.type == "private":
            chat.forum = True
        if not chat.forum:
            raise ValueError(f"{chat.title} is not a forum")
        if topic <= GENERAL_TOPIC:
            raise ValueError("topic ids start at 2; leave the topic out to write in General")
        chat.topics[topic] = Topic(f"Topic {topic}", self._owner(chat))
        # A topic's id is that of the message which opened it.
        chat.last_message_id = max(chat.last_message_id, topic)
        self.world.save_chat(chat)

    def set_topics(self, chat: Chat, *, on: bool) -> None:
        """The bot is not told. What was written before they were turned on is in General."""
        if chat.type == "group":
            raise ValueError("a basic group must be upgraded first")
        chat.forum = on
        self.world.save_chat(chat)

    def set_slow_mode(self, chat: Chat, seconds: int) -> None:
        """It binds the bot alone, unless that is an admin, and at any `time_scale`. 0 ends it."""
        if chat.type != "supergroup":
            raise ValueError("only a supergroup has slow mode")
        chat.slow_mode_seconds = seconds
        self.world.save_chat(chat)

    def hide_members(self, chat: Chat, error: str | None = "CHAT_ADMIN_REQUIRED") -> None:
        """Only a bot that is an admin may then ask after an ordinary member. None shows them again."""
        if chat.type != "supergroup":
            raise ValueError("only a supergroup can hide its members")
        chat.hidden_members_error = error
        self.world.save_chat(chat)

    def close_topic(self, chat: Chat, topic: int, *, closed: bool = True) -> None:
        chat.topics[topic].closed = closed
        self.world.save_chat(chat)

    def delete_topic(self, chat: Chat, topic: int) -> None:
        for message in chat.messages:
            if message.topic == topic:
                message.deleted = True
                self.world.save_message(message)
        del chat.topics[topic]
        self.world.save_chat(chat)

    def join(self, user: User, chat: Chat) -> None:
        change_status(self.world, chat, user, "member", by=user)

    def leave(self, user: User, chat: Chat, *, update: bool = True) -> None:
        change_status(self.world, chat, user, "left", by=user, update=update)

    def add_bot(self, chat: Chat, *, admin: bool = False) -> None:
        """Add the bot, or give it back its voice. As an admin it sees every message."""
        self._set_bot_status(chat, "administrator" if admin else "member", update=True)

    def mute_bot(self, chat: Chat, *, update: bool = True) -> None:
        self._set_bot_status(chat, "restricted", update)

    def remove_bot(self, chat: Chat, *, update: bool = True) -> None:
        self._set_bot_status(chat, "kicked", update)

    def block_bot(self, user: User, *, update: bool = True) -> None:
        self._set_bot_status(self.private_chat(user), "kicked", update)

    def unblock_bot(self, user: User) -> None:
        self._set_bot_status(self.private_chat(user), "member", update=True)

    def allow_writing(self, user: User) -> None:
        """Grant the Mini App's request for write access."""
        chat = self.private_chat(user)
        if chat.bot_status != "member":
            self._set_bot_status(chat, "member", update=False)
            announce(self.world, chat, user, {"write_access_allowed": {"from_request": True}})

    def delete_chat(self, chat: Chat) -> None:
        """Delete a group or, given a private chat, its person's account. The bot is not told."""
        chat.deleted = True
        self.world.save_chat(chat)

    def upgrade(
        self, group: Chat, *, update: bool = True, added: Literal["before", "after"] = "before"
    ) -> Chat:
        """Turn a basic group into a supergroup, which has another id and starts empty.

        The bot also hears that it was `added` there, before or after the two service messages.
        """
        if added not in ("before", "after"):
            raise ValueError('added is "before" or "after"')
        if group.type != "group" or group.migrated_to is not None:
            raise ValueError(f"{group.title} is not a basic group")
        supergroup = self._new_group(group.title, dict(group.members), supergroup=True)
        supergroup.bot_wrote_last = group.bot_wrote_last
        self.world.save_chat(supergroup)
        group.migrated_to = supergroup.id
        owner = self._owner(group)
        tells_added = update and group.has(group.bot_id)
        if tells_added and added == "before":
            tell_status(self.world, supergroup, self.world.bot, "left", by=owner)
        announce(self.world, group, owner, {"migrate_to_chat_id": supergroup.id}, update=update)
        announce(self.world, supergroup, owner, {"migrate_from_chat_id": group.id}, update=update)
        if tells_added and added == "after":
            tell_status(self.world, supergroup, self.world.bot, "left", by=owner)
        return supergroup

    def _new_group(self, title: str, members: dict[int, Status], *, supergroup: bool) -> Chat:
        return Chat(
            id=(FIRST_SUPERGROUP_ID if supergroup else FIRST_GROUP_ID) - self.world.count("group"),
            type="supergroup" if supergroup else "group",
            title=title,
            bot_id=self.world.bot_id,
            members=members,
        )

    def _owner(self, chat: Chat) -> User:
        return self.world.users[next(iter(chat.members))]

    def _set_bot_status(self, chat: Chat, status: Status, update: bool) -> None:
        change_status(self.world, chat, self.world.bot, status, by=self._owner(chat), update=update)


def _check_name(name: str) -> None:
    if not 0 < len(name.strip()) <= 64:
        raise ValueError("a name has 1 to 64 characters")
