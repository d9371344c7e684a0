"""What Telegram keeps: people, chats and messages."""

from typing import Any, Literal

from msgspec import Struct, structs

Json = dict[str, Any]
Status = Literal["creator", "administrator", "member", "restricted", "left", "kicked"]
ADMIN_STATUSES = ("creator", "administrator")


class User(Struct, frozen=True):
    id: int
    name: str
    language: str | None = None
    username: str | None = None
    last_name: str | None = None
    is_bot: bool = False


class Entity(Struct, frozen=True, omit_defaults=True):
    """Formatting of a stretch of text. As in Telegram, `offset` and `length` count UTF-16 units."""

    type: str
    offset: int
    length: int
    url: str | None = None
    user_id: int | None = None
    language: str | None = None
    custom_emoji_id: str | None = None
    unix_time: int | None = None
    date_time_format: str | None = None


class Button(Struct, frozen=True, omit_defaults=True):
    text: str
    style: str | None = None
    callback_data: str | None = None
    url: str | None = None
    web_app: Json | None = None
    copy_text: Json | None = None
    switch_inline_query: str | None = None
    switch_inline_query_current_chat: str | None = None
    switch_inline_query_chosen_chat: Json | None = None
    disabled: Json | None = None


Keyboard = tuple[tuple[Button, ...], ...]


class Document(Struct, frozen=True):
    file_id: str
    name: str
    content: bytes


class Message(Struct, kw_only=True, omit_defaults=True, eq=False):
    """A live message: edits change it in place."""

    chat_id: int
    sender: User
    id: int = 0
    date: int = 0
    text: str = ""  # a caption, too
    entities: tuple[Entity, ...] = ()
    keyboard: Keyboard = ()
    topic: int | None = None
    reply_to: int | None = None
    thread: int | None = None  # in a supergroup, the message that its chain of replies began with
    forward_origin: Json | None = None
    is_channel_post: bool = False  # Telegram's own copy of it, in the channel's discussion group
    silent: bool = False
    photo: str | None = None
    document: Document | None = None
    sender_chat: Json | None = None
    service: Json | None = None
    via_bot: bool = False
    inline_message_id: str | None = None
    only_for: int | None = None  # the one member who sees an ephemeral message
    edits: int = 0
    edit_date: int | None = None
    deleted: bool = False
    ephemeral_id: int | None = None
    in_place_of: int | None = None  # the message that an ephemeral one hides from its receiver
    lost: bool = False  # an ephemeral message that never arrived
    photo_url: str | None = None  # where an inline result's photo came from
    rung: tuple[int, ...] = ()  # the people whom its mentions notified when it was sent

    @property
    def buttons(self) -> list[Button]:
        return [button for row in self.keyboard for button in row]

    @property
    def labels(self) -> list[str]:
        return [button.text for button in self.buttons]

    @property
    def mentions(self) -> list[int]:
        """Ids of the people mentioned by `tg://user` links."""
        return [entity.user_id for entity in self.entities if entity.user_id is not None]

    @property
    def links(self) -> list[str]:
        """Every address in the text and on the buttons."""
        in_text = [e.url or self.text_of(e) for e in self.entities if e.type in ("text_link", "url")]
        on_buttons = [b.web_app["url"] if b.web_app else b.url for b in self.buttons]
        return [link for link in in_text + on_buttons if link]

    def text_of(self, entity: Entity) -> str:
        start, end = entity.offset * 2, (entity.offset + entity.length) * 2
        return self.text.encode("utf-16-le")[start:end].decode("utf-16-le")

    def button(self, label: str) -> Button:
        """The button with this label, or else the only one whose label contains it."""
        exact = [button for button in self.buttons if button.text == label]
        found = exact[:1] or [button for button in self.buttons if label in button.text]
        if len(found) != 1:
            raise LookupError(f"{len(found)} buttons match {label!r} among {self.labels}")
        return found[0]

    def snapshot(self) -> "Message":
        """A copy that later edits leave alone: what a lagging phone still shows."""
        return structs.replace(self)


class Topic(Struct):
    name: str
    creator: User
    closed: bool = False


class Chat(Struct, kw_only=True, eq=False):
    id: int
    type: Literal["private", "group", "supergroup"]
    title: str
    bot_id: int
    members: dict[int, Status] = {}
    anonymous_admins: set[int] = set()
    forum: bool = False
    topics: dict[int, Topic] = {}  # they outlast the forum, and come back with it
    slow_mode_seconds: int = 0
    hidden_members_error: str | None = None
    last_message_id: int = 0
    bot_wrote_last: bool = False  # among bots: it decides who gets a bare /command
    migrated_to: int | None = None
    deleted: bool = False
    history: list[Message] = []  # deleted messages too

    @property
    def messages(self) -> list[Message]:
        return [message for message in self.history if not message.deleted and not message.lost]

    @property
    def bot_messages(self) -> list[Message]:
        return [message for message in self.messages if message.sender.id == self.bot_id]

    @property
    def bot_status(self) -> Status:
        return self.members.get(self.bot_id, "left")

    def has(self, user_id: int) -> bool:
        return self.members.get(user_id, "left") not in ("left", "kicked")

    def is_admin(self, user_id: int) -> bool:
        return self.members.get(user_id) in ADMIN_STATUSES

    def message(self, message_id: int) -> Message | None:
        numbered = (m for m in reversed(self.history) if m.id == message_id and m.only_for is None)
        return next((message for message in numbered if not message.deleted), None)

    def ephemeral(self, ephemeral_id: int | None) -> Message | None:
        """As Telegram knows it: a lost one too."""
        kept = (m for m in reversed(self.history) if m.only_for is not None and not m.deleted)
        return next((message for message in kept if message.ephemeral_id == ephemeral_id), None)

    def whispers(self, user: User) -> list[Message]:
        """The bot's ephemeral messages that this person sees."""
        return [message for message in self.bot_messages if message.only_for == user.id]

    def seen_by(self, user: User) -> list[Message]:
        hidden = {message.in_place_of for message in self.whispers(user)}
        return [m for m in self.messages if m.only_for in (None, user.id) and m.id not in hidden]

    def comments(self, post: Message) -> list[Message]:
        """All that a channel's reader sees under the post."""
        return [message for message in self.messages if message.thread == post.id]

    def find(self, text: str = "", *, button: str | None = None, topic: int | None = None) -> Message | None:
        """The newest message from or via the bot that contains `text` and has such a button."""
        for message in reversed(self.messages):
            if (
                (message.sender.id == self.bot_id or message.via_bot)
                and text in message.text
                and (button is None or any(button in label for label in message.labels))
                and topic in (None, message.topic)
            ):
                return message
        return None


class Answer(Struct, frozen=True):
    """What the tapper alone sees."""

    text: str = ""
    alert: bool = False
    url: str | None = None


class Tap(Struct, eq=False):
    id: str
    user: User
    time: float
    answer: Answer | None = None
    message: Message | None = None


class InlineResult(Struct, frozen=True):
    id: str
    title: str
    description: str
    text: str
    entities: tuple[Entity, ...]
    keyboard: Keyboard
    query: str = ""
    photo: str | None = None
    photo_url: str | None = None


class InlineQuery(Struct, eq=False):
    user: User
    text: str
    time: float
    results: list[InlineResult] | None = None


class GuestQuery(Struct, eq=False):
    mention: Message
    time: float
    answered: bool = False


class Prepared(Struct, frozen=True):
    user_id: int
    result: InlineResult
    chat_types: tuple[str, ...]


class Launch(Struct, frozen=True):
    """A Mini App about to open: its address with the fragment, and the launch data inside that."""

    url: str
    init_data: str
    start_param: str | None
