"""Writing messages and tapping buttons."""

from playground.markup import finish
from playground.methods.content import MAX_TEXT
from playground.methods.profile import commands_shown_to
from playground.model import Answer, Chat, Json, Message, Tap, User
from playground.notices import publish
from playground.people.membership import Membership
from playground.wire import chat_instance, chat_json, message_json, user_json, without_thread
from playground.world import ANSWER_SECONDS, new_query_id

ANONYMOUS_ADMIN = User(1087968824, "Group", username="GroupAnonymousBot", is_bot=True)
CHANNEL_AUTHOR = User(136817688, "Channel", username="Channel_Bot", is_bot=True)
CHANNEL = {"id": -1_001_000_000_001, "type": "channel", "title": "A channel"}
TELEGRAM = User(777000, "Telegram")
OTHER_BOT = User(5_000_000_001, "Another bot", username="another_bot", is_bot=True)


class Chatting(Membership):
    def say(
        self,
        user: User,
        chat: Chat,
        text: str,
        *,
        topic: int | None = None,
        reply_to: Message | None = None,
        as_anonymous_admin: bool = False,
        as_channel: bool = False,
        old_client: bool = False,
    ) -> Message:
        """Write a message. In a forum or a private chat, a topic that does not exist yet is opened.

        In a group, a command that the bot has declared ephemeral is sent so, except by an `old_client`.
        """
        text, entities = finish(text, [])
        if not 0 < len(text) <= MAX_TEXT:
            raise ValueError(f"a message has 1 to {MAX_TEXT} characters")
        message = self._draft(user, chat, topic or (reply_to.topic if reply_to and chat.forum else None))
        message.text, message.entities = text, entities
        message.reply_to = reply_to.id if reply_to else None
        if as_anonymous_admin:
            if not chat.is_admin(user.id):
                raise ValueError(f"{user.name} is not an admin of {chat.title}")
            chat.anonymous_admins.add(user.id)
            message.sender, message.sender_chat = ANONYMOUS_ADMIN, chat_json(self.world, chat)
        elif as_channel:
            message.sender, message.sender_chat = CHANNEL_AUTHOR, CHANNEL
        elif not old_client and self._is_ephemeral_command(user, chat, text):
            message.only_for = user.id
        return publish(self.world, message)

    def forward(self, user: User, message: Message, chat: Chat, *, topic: int | None = None) -> Message:
        """The copy keeps its buttons only if all of them are links."""
        if message.service or message.only_for:
            raise ValueError("that message cannot be forwarded")
        copy = self._draft(user, chat, topic)
        copy.text, copy.entities, copy.via_bot = message.text, message.entities, message.via_bot
        copy.photo, copy.document = message.photo, message.document
        copy.keyboard = message.keyboard if all(button.url for button in message.buttons) else ()
        author = (
            {"type": "chat", "sender_chat": message.sender_chat}
            if message.sender_chat
            else {"type": "user", "sender_user": user_json(message.sender)}
        )
        copy.forward_origin = message.forward_origin or author | {"date": message.date}
        return publish(self.world, copy)

    def channel_posts(self, chat: Chat, text: str) -> Message:
        """A post as it appears in its channel's discussion group. A reply to it is a comment."""
        if chat.type != "supergroup" or chat.forum:
            raise ValueError("a discussion group is a supergroup without topics")
        post = Message(chat_id=chat.id, sender=TELEGRAM, sender_chat=CHANNEL, is_channel_post=True)
        post.text, post.entities = finish(text, [])
        post.forward_origin = {
            "type": "channel",
            "chat": CHANNEL,
            "message_id": self.world.count("channel post"),
            "date": int(self.world.pulse.now()),
        }
        return publish(self.world, post)

    def other_bot_says(self, chat: Chat, text: str) -> Message:
        """After this a bare /command no longer reaches our bot, until it writes again."""
        return publish(self.world, Message(chat_id=chat.id, sender=OTHER_BOT, text=text))

    def delete(self, message: Message) -> None:
        """Delete a message as a person would: the bot is not told."""
        live = self.world.chats[message.chat_id].message(message.id)
        if live is None:
            raise ValueError("that message is already gone")
        live.deleted = True
        self.world.save_message(live)

    async def tap(
        self,
        user: User,
        message: Message,
        label: str | None = None,
        *,
        data: str | None = None,
        inaccessible: bool = False,
    ) -> Answer:
        """Tap a button and wait for the private answer."""
        return await self.answer_to(self.press(user, message, label, data=data, inaccessible=inaccessible))

    def press(
        self,
        user: User,
        message: Message,
        label: str | None = None,
        *,
        data: str | None = None,
        inaccessible: bool = False,
    ) -> Tap:
        """Tap without waiting. `data` may be anything, as it may from a real client."""
        if (label is None) == (data is None):
            raise ValueError("give either a button's label or callback data")
        if label is not None and (data := message.button(label).callback_data) is None:
            raise ValueError(f"{message.button(label)} sends no callback; use open_link for a link")
        if message.lost or message.only_for not in (None, user.id):
            raise ValueError(f"{user.name} does not see that message")
        tap = Tap(new_query_id(), user, self.world.pulse.now(), message=message)
        self.world.taps[tap.id] = tap
        query = {
            "id": tap.id,
            "from": user_json(user),
            "chat_instance": chat_instance(message.chat_id),
            "data": data,
        }
        self.world.updates.push("callback_query", query | self._tapped_message(message, inaccessible))
        return tap

    async def answer_to(self, tap: Tap) -> Answer:
        pulse = self.world.pulse
        await pulse.wait(lambda: tap.answer or pulse.now() - tap.time > ANSWER_SECONDS, ANSWER_SECONDS)
        if tap.answer is None:
            raise TimeoutError(f"the bot did not answer {tap.user.name}'s tap within {ANSWER_SECONDS} s")
        return tap.answer

    def _tapped_message(self, message: Message, inaccessible: bool) -> Json:
        if message.inline_message_id:
            return {"inline_message_id": message.inline_message_id}
        chat = self.world.chats[message.chat_id]
        live = (
            (chat.ephemeral(message.ephemeral_id) or message)
            if message.only_for
            else chat.message(message.id)
        )
        if live is None or inaccessible:
            return {"message": {"chat": chat_json(self.world, chat), "message_id": message.id, "date": 0}}
        sent = message_json(self.world, live)
        if message.only_for and not self.world.unsettled.ephemeral_tap_has_topic:
            sent = without_thread(sent)
            sent.pop("reply_to_message", None)
        return {"message": sent}

    def _is_ephemeral_command(self, user: User, chat: Chat, text: str) -> bool:
        if chat.type == "private" or not chat.has(chat.bot_id):
            return False
        typed = text.split()[0].lower().removesuffix(f"@{self.world.username.lower()}")
        commands = commands_shown_to(self.world, user, chat)
        return any(each.get("is_ephemeral") and typed == f"/{each['command']}" for each in commands)

    def _draft(self, user: User, chat: Chat, topic: int | None) -> Message:
        if not chat.has(user.id):
            raise ValueError(f"{user.name} is not in {chat.title}")
        if chat.deleted or chat.migrated_to is not None:
            raise ValueError(f"{chat.title} was deleted or upgraded")
        if topic is not None and not (chat.forum and topic in chat.topics):
            self.add_topic(chat, topic)
        if chat.type == "private":
            if chat.bot_status == "kicked":
                raise ValueError(f"{user.name} has blocked the bot")
            chat.members[chat.bot_id] = "member"
        return Message(chat_id=chat.id, sender=user, topic=topic)
