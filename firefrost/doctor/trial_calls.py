"""`doctor --chat`: makes each kind of Bot API call that we rely on, and says what Telegram answered."""

import asyncio
from collections.abc import Callable
from typing import Any, TypeVar

from aiogram import Bot, methods
from aiogram.exceptions import AiogramError, TelegramAPIError, TelegramBadRequest, TelegramConflictError
from aiogram.methods import TelegramMethod
from aiogram.types import BotCommandScopeAllGroupChats, BufferedInputFile, InputProfilePhotoStatic, User

from bot import menus
from bot.context import person_of
from bot.groups.inline import article, invitation_to
from bot.links import Links, identity_of
from bot.sharing import qr_picture
from bot.telegram.outbox import MessageGone, NotModified, meaning_of
from bot.telegram.updates import WEBHOOK_PATH, GetRawUpdates, webhook_secret
from bot.text import Post, mentions
from engine.games import GAMES
from firefrost.doctor.finding import Finding, Findings
from firefrost.doctor.samples import sample_board
from infra.accounts.people import Person, PersonId
from infra.chat.budget import GAP
from infra.chat.places import Group, Private
from infra.config.settings import Settings
from locales.languages import DEFAULT_LANGUAGE
from locales.words import words_for

ResultT = TypeVar("ResultT")
Expected = Callable[[TelegramAPIError], bool]

_MADE_UP_ID = "1"


class TrialCalls:
    """It deletes what it sends, and writes back only settings that it has just read."""

    def __init__(self, api: Bot, me: User, settings: Settings, chat_id: int) -> None:
        self._api = api
        self._settings = settings
        self._chat = Private(PersonId(chat_id)) if chat_id > 0 else Group(chat_id)
        self._links = Links(settings.public_url)
        self._links.identity = identity_of(me)
        self._words = words_for(DEFAULT_LANGUAGE)
        self._game_id = next(iter(GAMES))
        self._person = person_of(me)
        self._findings: list[Finding] = []

    async def run(self) -> Findings:
        is_there = await self._call(methods.GetChat(chat_id=self._chat.chat_id))
        if not is_there:
            self._note("--chat", "Add the bot to that group, or send it /start. There, /id tells the id.")
        in_the_chat = (self._members, self._board, self._other_messages, self._sharing) if is_there else ()
        for trial in (*in_the_chat, self._answers, self._profile, self._updates):
            await trial()
            while self._findings:
                yield self._findings.pop(0)

    async def _members(self) -> None:
        chat_id = self._chat.chat_id
        if isinstance(self._chat, Private):
            self._person = Person(self._chat.chat_id, "")
            self._note("getChatAdministrators", "Not tried: it and getChatMember need a group.")
            return
        admins = await self._call(methods.GetChatAdministrators(chat_id=chat_id)) or []
        if user := next((admin.user for admin in admins if not admin.user.is_bot), None):
            self._person = person_of(user)
        await self._call(methods.GetChatMember(chat_id=chat_id, user_id=self._person.id))

    async def _board(self) -> None:
        lobby, game = (
            sample_board(self._chat, self._person, self._words, self._links, started=started)
            for started in (False, True)
        )
        if (message_id := await self._send(lobby, "a lobby")) is None:
            return
        edit = methods.EditMessageText(
            chat_id=self._chat.chat_id, message_id=message_id, text=game.html, reply_markup=game.markup
        )
        await self._call(edit, "a board with a countdown")
        await self._call(edit, "unchanged", lambda error: meaning_of(error) is NotModified)
        await self._delete(message_id)
        await self._call(edit, "deleted", lambda error: meaning_of(error) is MessageGone)

    async def _other_messages(self) -> None:
        chat_id, rules = self._chat.chat_id, menus.rules_post(self._game_id, self._words)
        text = Post(f"{mentions([self._person], self._words)}\n{rules.html}", rules.keyboard)
        await self._delete(await self._send(text, "a mention and a folded quote"))
        picture = BufferedInputFile(qr_picture(self._links.table_link("doctor")), "table.png")
        for sending in (
            methods.SendPhoto(chat_id=chat_id, photo=picture, disable_notification=True),
            methods.SendDocument(
                chat_id=chat_id, document=BufferedInputFile(b"{}\n", "record.json"), disable_notification=True
            ),
        ):
            if message := await self._call(sending):
                await self._delete(message.message_id)

    async def _sharing(self) -> None:
        result = article(self._game_id, Post(menus.pitch(self._game_id, self._words)), self._words)
        await self._call(
            methods.SavePreparedInlineMessage(user_id=self._person.id, result=result, allow_user_chats=True)
        )

    async def _answers(self) -> None:
        """Only a person can make a tap or a query, so these show just that Telegram knows the call."""
        chat_id, user_id = self._chat.chat_id, self._person.id
        answers: list[TelegramMethod[Any]] = [
            methods.AnswerCallbackQuery(callback_query_id=_MADE_UP_ID, text="✓", show_alert=True),
            methods.AnswerInlineQuery(
                inline_query_id=_MADE_UP_ID, results=[], cache_time=0, is_personal=True
            ),
            methods.EditMessageText(inline_message_id=_MADE_UP_ID, text="✓"),
            methods.EditMessageCaption(inline_message_id=_MADE_UP_ID, caption="✓"),
            methods.AnswerGuestQuery(
                guest_query_id=_MADE_UP_ID, result=invitation_to(self._game_id, self._words)
            ),
            methods.EditEphemeralMessageText(
                chat_id=chat_id, receiver_user_id=user_id, ephemeral_message_id=0, text="✓"
            ),
            methods.DeleteEphemeralMessage(chat_id=chat_id, receiver_user_id=user_id, ephemeral_message_id=0),
        ]
        for answer in answers:
            await self._call(answer, "a made-up id", _is_bad_request)

    async def _profile(self) -> None:
        scope = BotCommandScopeAllGroupChats()
        if (commands := await self._call(methods.GetMyCommands(scope=scope))) is not None:
            await self._call(methods.SetMyCommands(commands=commands, scope=scope))
        if long := await self._call(methods.GetMyDescription()):
            await self._call(methods.SetMyDescription(description=long.description))
        if short := await self._call(methods.GetMyShortDescription()):
            await self._call(methods.SetMyShortDescription(short_description=short.short_description))
        if button := await self._call(methods.GetChatMenuButton()):
            await self._call(methods.SetChatMenuButton(menu_button=button))
        await self._call(methods.GetUserProfilePhotos(user_id=self._api.id, limit=1))
        # A picture cannot be written back as it was.
        no_picture = InputProfilePhotoStatic(photo=BufferedInputFile(b"no picture", "picture.jpg"))
        await self._call(methods.SetMyProfilePhoto(photo=no_picture), "not a picture", _is_bad_request)

    async def _updates(self) -> None:
        if (info := await self._call(methods.GetWebhookInfo())) is None:
            return
        # With no offset it confirms nothing. A server that is polling loses one call, and asks again.
        poll = GetRawUpdates(offset=None, timeout=0, allowed_updates=info.allowed_updates or [])
        if not info.url:
            await self._call(methods.DeleteWebhook())
            await self._call(poll)
            self._note("setWebhook", "Not tried: it would stop the polling.")
            return
        await self._call(poll, "beside a webhook", lambda error: isinstance(error, TelegramConflictError))
        if info.url == f"{self._settings.public_url}{WEBHOOK_PATH}":
            await self._call(methods.SetWebhook(url=info.url, secret_token=webhook_secret(self._api.token)))
        else:
            self._note("setWebhook", "Not tried: the webhook is another server's.")
        self._note("deleteWebhook", "Not tried: the bot would stop hearing.")

    async def _send(self, post: Post, what: str) -> int | None:
        sending = methods.SendMessage(
            chat_id=self._chat.chat_id, text=post.html, reply_markup=post.markup, disable_notification=True
        )
        message = await self._call(sending, what)
        return None if message is None else message.message_id

    async def _delete(self, message_id: int | None) -> None:
        if message_id is not None:
            await self._call(methods.DeleteMessage(chat_id=self._chat.chat_id, message_id=message_id))

    async def _call(
        self, method: TelegramMethod[ResultT], what: str = "", expected: Expected | None = None
    ) -> ResultT | None:
        """`expected` recognises the refusal that the bot counts on."""
        name = method.__api_method__
        subject = f"{name}, {what}" if what else name
        if name.startswith(("send", "edit")):
            await asyncio.sleep(GAP / 1000 * self._settings.time_scale)
        try:
            result = await self._api(method)
        except AiogramError as error:
            if isinstance(error, TelegramAPIError) and expected is not None and expected(error):
                self._findings.append(Finding("ok", subject, f"Refused as we expect: {error.message}"))
            else:
                self._findings.append(Finding("FAULT", subject, getattr(error, "message", str(error))))
            return None
        if expected is None:
            self._findings.append(Finding("ok", subject, "Accepted."))
        else:
            self._note(subject, "Accepted, although we expect a refusal.")
        return result

    def _note(self, subject: str, text: str) -> None:
        self._findings.append(Finding("note", subject, text))


def _is_bad_request(error: TelegramAPIError) -> bool:
    return isinstance(error, TelegramBadRequest)
