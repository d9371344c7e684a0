"""The one way out to a chat: within Telegram's limits, and with its errors sorted by what to do next."""

import contextlib
from typing import TypedDict, TypeVar

from aiogram import Bot
from aiogram.exceptions import (
    AiogramError,
    TelegramAPIError,
    TelegramForbiddenError,
    TelegramMigrateToChat,
    TelegramNetworkError,
    TelegramRetryAfter,
    TelegramServerError,
)
from aiogram.methods import (
    EditMessageCaption,
    EditMessageText,
    SendDocument,
    SendMessage,
    SendPhoto,
    TelegramMethod,
)
from aiogram.types import BufferedInputFile, ReplyParameters

from bot.telegram.client import UPLOAD_SECONDS
from bot.telegram.send_queue import LineTooLong, SendQueue, Urgency
from bot.text import Post
from engine.table.clock import SECOND
from engine.table.facts import Millis
from infra.chat.budget import AllSpent, SendBudget
from infra.chat.groups import Groups
from infra.chat.places import Chat, Group, Inline, Place
from infra.monitoring.errors import reporting

ResultT = TypeVar("ResultT")


class Undelivered(Exception):
    """Telegram failed or refused. Unless a subclass says more, it is worth another try."""


class NotYet(Undelivered):
    def __init__(self, until: Millis) -> None:
        self.until = until


class SendsHeld(NotYet):
    """As in slow mode. Edits may go meanwhile."""


class Unanswered(Undelivered):
    """The call may yet take effect, even after later ones."""


class MessageGone(Undelivered):
    """Or it is there, and will never take an edit."""


class Silenced(Undelivered):
    """We are muted, or the topic is closed. Edits may still work."""


class TopicClosed(Silenced):
    pass


class ChatGone(Undelivered):
    """We were removed or blocked, or the chat or topic is no more."""


class TopicGone(ChatGone):
    """The chat around it is still there."""


class ChatMoved(Undelivered):
    def __init__(self, chat_id: int) -> None:
        self.chat_id = chat_id


class NotModified(Undelivered):
    pass


_MEANINGS: dict[str, type[Undelivered]] = {
    "message is not modified": NotModified,
    "message to edit not found": MessageGone,
    "MESSAGE_ID_INVALID": MessageGone,
    "message can't be edited": MessageGone,
    "there is no text in the message to edit": MessageGone,
    "there is no caption in the message to edit": MessageGone,
    "chat not found": ChatGone,
    "message thread not found": TopicGone,
    "have no write access to the chat": ChatGone,
    "USER_DELETED": ChatGone,
    "not enough rights to send": Silenced,
    "CHAT_WRITE_FORBIDDEN": Silenced,
    "TOPIC_CLOSED": TopicClosed,
}


class _Address(TypedDict):
    chat_id: int
    message_thread_id: int | None
    reply_parameters: ReplyParameters | None


class Outbox:
    """A call waits in the queue. For its chat's budget it raises `NotYet`, to come back up to date."""

    def __init__(self, api: Bot, budget: SendBudget, groups: Groups, queue: SendQueue | None = None) -> None:
        self.queue = queue or SendQueue()
        self._api = api
        self._budget = budget
        self._groups = groups

    async def send(
        self,
        chat: Chat,
        post: Post,
        *,
        silent: bool = False,
        can_wait: bool = False,
        picture: bytes | None = None,
        urgency: Urgency = Urgency.ANSWER,
    ) -> int:
        """With a picture, a small JPEG, the post is its caption."""
        address, quiet = await self._address(chat), silent or None
        method: SendMessage | SendPhoto
        if picture is None:
            method = SendMessage(
                **address, text=post.html, reply_markup=post.markup, disable_notification=quiet
            )
        else:
            method = SendPhoto(
                **address,
                photo=BufferedInputFile(picture, "result.jpg"),
                caption=post.html,
                reply_markup=post.markup,
                disable_notification=quiet,
            )
        message = await self._call(chat, method, can_wait=can_wait, urgency=urgency)
        if isinstance(chat, Group):
            with reporting("A sent message was not counted"):
                await self._groups.saw_message(chat.chat_id, message.message_id)
        return message.message_id

    async def send_picture(self, chat: Chat, png: bytes, caption: str) -> None:
        photo = BufferedInputFile(png, "table.png")
        method = SendPhoto(
            **await self._address(chat),
            photo=photo,
            caption=Post(caption).html,
            disable_notification=True,
        )
        await self._call(chat, method)

    async def send_file(self, chat: Chat, name: str, content: bytes, caption: Post) -> None:
        file = BufferedInputFile(content, name)
        await self._call(
            chat,
            SendDocument(
                **await self._address(chat), document=file, caption=caption.html, reply_markup=caption.markup
            ),
        )

    async def edit(
        self,
        place: Place,
        message_id: int | None,
        post: Post,
        *,
        can_wait: bool = False,
        is_caption: bool = False,
        urgency: Urgency = Urgency.ANSWER,
    ) -> None:
        method: EditMessageText | EditMessageCaption
        if isinstance(place, Inline):
            method = EditMessageText(
                inline_message_id=place.message_id, text=post.html, reply_markup=post.markup
            )
        elif is_caption:
            method = EditMessageCaption(
                chat_id=place.chat_id, message_id=message_id, caption=post.html, reply_markup=post.markup
            )
        else:
            method = EditMessageText(
                chat_id=place.chat_id, message_id=message_id, text=post.html, reply_markup=post.markup
            )
        with contextlib.suppress(NotModified):
            await self._call(place, method, can_wait=can_wait, urgency=urgency)

    async def delete(self, chat: Chat, message_id: int) -> None:
        """Tidying up is free of the budget, and not worth a second try."""
        with contextlib.suppress(AiogramError):
            await self._api.delete_message(chat.chat_id, message_id)

    async def _address(self, chat: Chat) -> _Address:
        """Only a reply stays among a post's comments. For a post not found, see `StayAmongComments`."""
        if isinstance(chat, Group) and await self._groups.is_comments(chat):
            reply = ReplyParameters(message_id=chat.topic)
            return _Address(chat_id=chat.chat_id, message_thread_id=None, reply_parameters=reply)
        return _Address(chat_id=chat.chat_id, message_thread_id=chat.topic, reply_parameters=None)

    async def _take_budget(self, place: Place, urgency: Urgency, *, can_wait: bool) -> None:
        try:
            await self.queue.wait(urgency)
        except LineTooLong as line:
            raise NotYet(line.until) from None
        while isinstance(until := await self._budget.take(place, can_wait=can_wait), AllSpent):
            await self.queue.wait_again(until)
        if until:
            self.queue.give_back()
            raise NotYet(until)

    async def _call(
        self,
        place: Place,
        method: TelegramMethod[ResultT],
        *,
        can_wait: bool = False,
        urgency: Urgency = Urgency.ANSWER,
    ) -> ResultT:
        may_meet_slow_mode = isinstance(place, Group) and not isinstance(
            method, EditMessageText | EditMessageCaption
        )
        if may_meet_slow_mode and (until := await self._budget.sends_held_until(place)):
            raise SendsHeld(until)
        await self._take_budget(place, urgency, can_wait=can_wait)
        # A photo of ours is small, and a result must not wait minutes for it.
        seconds = UPLOAD_SECONDS if isinstance(method, SendDocument) else None
        try:
            return await self._api(method, request_timeout=seconds)
        except TelegramRetryAfter as error:
            if may_meet_slow_mode:
                raise SendsHeld(await self._budget.hold_sends(place, error.retry_after * SECOND)) from None
            raise NotYet(await self._budget.hold(place, error.retry_after * SECOND)) from None
        except TelegramMigrateToChat as error:
            raise ChatMoved(error.migrate_to_chat_id) from None
        except TelegramForbiddenError as error:
            raise ChatGone(error.message) from None
        except (TelegramNetworkError, TelegramServerError) as error:
            # A gateway that gave up, or a server that is restarting, may have passed the call on.
            raise Unanswered(error.message) from None
        except TelegramAPIError as error:
            raise meaning_of(error)(error.message) from None
        finally:
            await self._budget.sent(place)


def meaning_of(error: TelegramAPIError) -> type[Undelivered]:
    return next((kind for text, kind in _MEANINGS.items() if text in error.message), Undelivered)
