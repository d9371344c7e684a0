"""Everything that this Telegram knows, and keeping it across restarts."""

import re
import secrets
from pathlib import Path
from typing import Any

from msgspec import convert, structs

from playground.journal import Journal
from playground.limits import Budget
from playground.model import (
    Chat,
    Document,
    GuestQuery,
    InlineQuery,
    InlineResult,
    Message,
    Prepared,
    Tap,
    User,
)
from playground.network import Network
from playground.pulse import Pulse
from playground.unsettled import Unsettled
from playground.updates import Updates

TOKEN = re.compile(r"([0-9]+):[A-Za-z0-9_-]+")
ANSWER_SECONDS = 10
RINGING_MENTIONS = 5


def new_query_id() -> str:
    return str(secrets.randbits(62))


class FakeTelegram:
    def __init__(
        self,
        token: str,
        username: str,
        mini_app_url: str | None,
        time_scale: float,
        state_file: Path | None,
        latency: tuple[float, float] = (0, 0),
    ) -> None:
        token_parts = TOKEN.fullmatch(token)
        if token_parts is None:
            raise ValueError("a bot token looks like 123456:letters-and-digits")
        if time_scale < 0:
            raise ValueError("time_scale cannot be negative")
        self.token = token
        self.username = username
        self.mini_app_url = mini_app_url
        self.pulse = Pulse()
        self.budget = Budget(time_scale)
        self._journal = journal = Journal(state_file)
        self.network = Network(latency)
        self.updates = Updates(self.pulse, journal, self.network, time_scale)

        self.profile: dict[str, Any] = journal.restored("profile")
        self.prepared = convert(journal.restored("prepared"), dict[str, Prepared])
        self.photos = convert(journal.restored("photo"), dict[str, bytes])
        self.users = convert(journal.restored("user"), dict[int, User], str_keys=True)
        self.chats = convert(journal.restored("chat"), dict[int, Chat], str_keys=True)
        self._counters: dict[str, int] = journal.restored("counter")
        for message in convert(list(journal.restored("message").values()), list[Message]):
            self.chats[message.chat_id].history.append(message)
        self.bot_id = int(token_parts[1])
        self.users[self.bot_id] = self.bot

        self.unsettled = Unsettled()
        self.loses_ephemeral = False
        self.guest_mode = True
        self.guest_queries: dict[str, GuestQuery] = {}
        self.taps: dict[str, Tap] = {}
        self.inline_queries: dict[str, InlineQuery] = {}
        # By query and, if personal, by user: when the results expire, and the results.
        self.inline_cache: dict[tuple[str, int | None], tuple[float, list[InlineResult]]] = {}

    @property
    def bot(self) -> User:
        name = self.profile.get("name/") or self.username
        return User(self.bot_id, name, username=self.username, is_bot=True)

    def count(self, counter: str) -> int:
        self._counters[counter] = number = self._counters.get(counter, 0) + 1
        self._journal.put("counter", counter, number)
        return number

    def save_user(self, user: User) -> None:
        self.users[user.id] = user
        self._save("user", user.id, user)

    def save_chat(self, chat: Chat) -> None:
        self.chats[chat.id] = chat
        self._save("chat", chat.id, structs.replace(chat, history=[]))

    def save_message(self, message: Message) -> None:
        if message.only_for is None:
            self._save("message", f"{message.chat_id}/{message.id}", message)

    def save_profile(self, key: str, value: object) -> None:
        self.profile[key] = value
        self._save("profile", key, value)

    def save_prepared(self, prepared: Prepared) -> str:
        prepared_id = secrets.token_urlsafe(12)
        self.prepared[prepared_id] = prepared
        self._save("prepared", prepared_id, prepared)
        return prepared_id

    def save_photo(self, image: bytes) -> str:
        file_id = secrets.token_urlsafe(18)
        self.photos[file_id] = image
        self._save("photo", file_id, image)
        return file_id

    def post(self, message: Message) -> Message:
        """Number a new message and add it to its chat."""
        chat = self.chats[message.chat_id]
        message.date = int(self.pulse.now())
        if message.only_for is None:
            # Basic groups and private chats share the bot's own counter.
            message.id = chat.last_message_id + 1 if chat.type == "supergroup" else self.count("message")
            chat.last_message_id = message.id
            message.rung = self._rung_by(message, chat)
        else:
            message.ephemeral_id = self.count("ephemeral")
            message.lost = self.loses_ephemeral and message.sender.id == self.bot_id
        if chat.type == "supergroup" and message.reply_to and (replied := chat.message(message.reply_to)):
            message.thread = replied.thread or replied.topic or replied.id
        if message.sender.is_bot and message.sender_chat is None and message.only_for is None:
            chat.bot_wrote_last = message.sender.id == self.bot_id
        chat.history.append(message)
        self.save_chat(chat)
        self.save_message(message)
        return message

    def inline_message(self, inline_message_id: str) -> Message | None:
        messages = (message for chat in self.chats.values() for message in chat.messages)
        return next((m for m in messages if m.inline_message_id == inline_message_id), None)

    def document(self, file_id: str) -> Document | None:
        """A file outlives the message that brought it."""
        sent = (message.document for chat in self.chats.values() for message in chat.history)
        return next((document for document in sent if document and document.file_id == file_id), None)

    def _rung_by(self, message: Message, chat: Chat) -> tuple[int, ...]:
        """A mention of an outsider rings nobody, and still takes one of the places."""
        mentions = [entity for entity in message.entities if entity.type in ("mention", "text_mention")]
        named = (e.user_id or self._id_of(message.text_of(e)) for e in mentions[:RINGING_MENTIONS])
        return tuple(dict.fromkeys(each for each in named if each is not None and chat.has(each)))

    def _id_of(self, mention: str) -> int | None:
        known = (user for user in self.users.values() if user.username)
        return next((user.id for user in known if f"@{user.username}".lower() == mention.lower()), None)

    def _save(self, kind: str, key: object, value: object) -> None:
        self._journal.put(kind, key, value)
        self.pulse.changed()
