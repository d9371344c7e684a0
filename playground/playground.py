"""The playground itself: its HTTP app, and the means to watch and upset the bot."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from starlette.applications import Starlette
from starlette.routing import Route

from playground.calls import BotApi, Call, Fault
from playground.errors import PREFIXES, ApiError, too_many_requests
from playground.methods import METHODS
from playground.model import Chat, Json, Message, User
from playground.page.routes import page_routes
from playground.people.sharing import Sharing
from playground.unsettled import Unsettled
from playground.world import FakeTelegram

T = TypeVar("T")

DEFAULT_TOKEN = "1234567890:playground"
BOT_API_PATHS = ("/bot{token}/{method}", "/bot{token}/test/{method}")
CALLS_IN_A_REPORT = 8


class Playground(Sharing):
    """Use it from the event loop that serves `app`."""

    def __init__(
        self,
        token: str = DEFAULT_TOKEN,
        username: str = "firefrost_bot",
        mini_app_url: str | None = None,
        time_scale: float = 1.0,
        state_file: Path | None = None,
        latency: tuple[float, float] = (0, 0),
    ) -> None:
        """`latency` is the least and the most that a round trip to the bot takes, in seconds."""
        self.token = token
        self.username = username
        self.world = FakeTelegram(token, username, mini_app_url, time_scale, state_file, latency)
        self._api = BotApi(self.world)
        bot_api = [Route(path, self._api.handle, methods=["GET", "POST"]) for path in BOT_API_PATHS]
        self.app = Starlette(routes=[*bot_api, *page_routes(self)])

    @property
    def mini_app_url(self) -> str | None:
        return self.world.mini_app_url

    @mini_app_url.setter
    def mini_app_url(self, url: str | None) -> None:
        self.world.mini_app_url = url
        self.world.pulse.changed()

    @property
    def loses_ephemeral(self) -> bool:
        """While it is set, the bot's ephemeral messages are accepted and shown to nobody."""
        return self.world.loses_ephemeral

    @loses_ephemeral.setter
    def loses_ephemeral(self, loses: bool) -> None:
        self.world.loses_ephemeral = loses

    @property
    def unsettled(self) -> Unsettled:
        """Set one of its fields to have Telegram behave the other way."""
        return self.world.unsettled

    def picture(self, message: Message) -> bytes:
        """The bytes of a message's photo."""
        if message.photo is None:
            raise ValueError("that message has no photo")
        return self.world.photos[message.photo]

    @property
    def bot(self) -> User:
        return self.world.bot

    @property
    def updates(self) -> list[Json]:
        """Every update queued for the bot, oldest first."""
        return self.world.updates.sent

    @property
    def pending_updates(self) -> list[Json]:
        """Those that the bot has not confirmed yet."""
        return [entry.update for entry in self.world.updates.pending]

    def calls(self, method: str | None = None, *, chat: Chat | None = None) -> list[Call]:
        """The bot's calls, oldest first."""
        name = None if method is None else _method_name(method)
        return [
            call
            for call in self._api.calls
            if name in (None, call.method) and (chat is None or self._api.chat_id_of(call) == chat.id)
        ]

    def after_each_call(self, listener: Callable[[Call], None]) -> None:
        """For a crowd, where `until` would ask everybody's question at every change."""
        self._api.listeners.append(listener)

    async def until(self, predicate: Callable[[], T | None], *, within: float = 10) -> T:
        """The predicate's first true value. It is asked again after every change in the playground."""
        value: T | None = None

        def check() -> object:
            nonlocal value
            value = predicate()
            return value

        if not await self.world.pulse.wait(check, within) or value is None:
            recent = [call for call in self._api.calls if call.method != "getUpdates"][-CALLS_IN_A_REPORT:]
            report = "".join(
                f"\n{c.method} {c.error or c.status} {c.params.get('text', '')!r}" for c in recent
            )
            raise TimeoutError(f"still not true after {within} s; the bot's last calls:{report or ' none'}")
        return value

    def deliver(self, update: Json) -> Json:
        """Queue any update, however malformed. One that has an `update_id` keeps it."""
        if not isinstance(update.get("update_id", 0), int):
            raise ValueError("update_id must be a whole number, or be left out")
        return self.world.updates.push_raw(update)

    def deliver_again(self, update: Json | None = None) -> Json:
        """Repeat an update, by default the latest, under the same `update_id`."""
        return self.deliver(update or self.updates[-1])

    def fail_next(
        self,
        method: str,
        status: int = 400,
        text: str = "",
        *,
        times: int = 1,
        chat: Chat | None = None,
        retry_after: int = 1,
    ) -> Fault:
        """Refuse the next calls of a method. `text` is the description after its prefix."""
        if status not in PREFIXES:
            raise ValueError(f"status must be one of {list(PREFIXES)}")
        error = too_many_requests(retry_after) if status == 429 else ApiError(status, text)
        return self._stage(Fault(_method_name(method), chat.id if chat else None, times, error))

    def hang_next(
        self, method: str, *, seconds: float | None = None, times: int = 1, chat: Chat | None = None
    ) -> Fault:
        """Hold the next calls of a method for `seconds` or until `release`; then they take effect."""
        return self._stage(Fault(_method_name(method), chat.id if chat else None, times, None, seconds))

    def release(self, fault: Fault | None = None) -> None:
        """End one staged failure or hang, or all of them."""
        for staged in [fault] if fault else self._api.faults:
            staged.remaining, staged.released = 0, True
        self.world.pulse.changed()

    def skip_time(self, seconds: float) -> None:
        """Move Telegram's clock on: messages, taps, caches and rate limits all age."""
        self.world.pulse.skip(seconds)

    async def close(self) -> None:
        """End long polls, hanging calls and webhook deliveries at once."""
        self.world.pulse.close()
        await self.world.updates.close()

    def _stage(self, fault: Fault) -> Fault:
        self._api.faults.append(fault)
        return fault


def _method_name(method: str) -> str:
    if method.lower() not in METHODS:
        raise ValueError(f"the playground has no method {method!r}")
    return METHODS[method.lower()][0]
