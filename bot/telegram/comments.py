"""Staying among the comments of a channel's post that Telegram no longer lets us reply to."""

from aiogram import Bot
from aiogram.client.session.middlewares.base import BaseRequestMiddleware, NextRequestMiddlewareType
from aiogram.exceptions import TelegramBadRequest
from aiogram.methods import Response, TelegramMethod
from aiogram.methods.base import TelegramType
from aiogram.types import ReplyParameters

from infra.chat.groups import Groups
from infra.chat.places import Group


class StayAmongComments(BaseRequestMiddleware):
    """A reply to the latest comment lands there too. It rings its author, so we try the post first."""

    def __init__(self, groups: Groups) -> None:
        self._groups = groups

    async def __call__(
        self,
        make_request: NextRequestMiddlewareType[TelegramType],
        bot: Bot,
        method: TelegramMethod[TelegramType],
    ) -> Response[TelegramType]:
        try:
            return await make_request(bot, method)
        except TelegramBadRequest as error:
            fields = dict(method)
            post = fields.get("reply_parameters") and fields["reply_parameters"].message_id
            if not post or "message to be replied not found" not in error.message:
                raise
        comment = await self._groups.latest_comment(Group(fields["chat_id"], post))
        reply = ReplyParameters(message_id=comment or post, allow_sending_without_reply=True)
        return await make_request(bot, method.model_copy(update={"reply_parameters": reply}))
