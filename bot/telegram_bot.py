"""The bot as one thing that can be run."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial
from itertools import count

import msgspec
import structlog
from aiogram.exceptions import AiogramError, TelegramNotFound, TelegramUnauthorizedError

from actions.world import World
from bot.api import WRONG_TOKEN, connect
from bot.bot_profile import update_bot_profile
from bot.botfather import missing_settings
from bot.context import Context
from bot.delivery import errands
from bot.delivery.daily import remind_of_deal
from bot.delivery.notices import call_to_slow_table, tell_host, tell_next, tell_removed, tell_started
from bot.delivery.painter import Painter
from bot.delivery.reviews import tell_review
from bot.handlers import create_dispatcher
from bot.links import Identity, identity_of
from bot.looks import update_looks
from bot.members import title_for_member
from bot.owner_alerts import OwnerAlerts
from bot.sharing import SharingLinks
from bot.telegram_health import TelegramHealth
from bot.tournaments.calls import tell_entrant
from bot.tournaments.painter import keep_message
from bot.updates import WEBHOOK_PATH, Updates, back_off
from bot.webhook import Webhook, WebhookInTheWay
from infra.config import lifetimes
from infra.config.errors import StartupError
from infra.monitoring.errors import reporting
from infra.redis.jobs import Handler
from infra.redis.lease import run_alone
from infra.redis.outage import FAILURE

log = structlog.get_logger(__name__)


class TelegramBot:
    def __init__(
        self,
        token: str,
        services: World,
        *,
        api_url: str | None,
        app_url: str | None,
        webhook: bool,
        allowed_chats: frozenset[int] = frozenset(),
        owner_id: int | None = None,
        test_environment: bool = False,
        delete_webhook: bool = False,
    ) -> None:
        logging.getLogger("aiogram.event").setLevel(logging.WARNING)
        self._api = connect(token, api_url, test_environment)
        self._wrong_token = wrong_token(test_environment)
        self._store = services.store
        self._identity_key = services.store.keys.named("identity")
        self._app_url = app_url
        self._webhook_url = f"{app_url}{WEBHOOK_PATH}" if webhook else None
        self._owner_id = owner_id
        self.links = SharingLinks(self._api, app_url)
        self.links.joins_groups = not allowed_chats
        self.context = Context(self._api, services, self.links, allowed_chats)
        services.is_admin = self.context.is_admin
        services.title_for_member = partial(title_for_member, self._api)
        self.updates = Updates(self._api, create_dispatcher(self.context), services.store)
        health = TelegramHealth(self._api, services.fair_clock, self.updates.has_tap_for)
        services.fair_clock.may_miss_taps = health.may_miss_taps
        self._webhook = Webhook(self._api, self.updates, services.store, services.time_scale)
        self._delete_webhook = delete_webhook
        self._has_the_token = asyncio.Event()
        self.jobs: dict[str, Handler] = {
            "board": Painter(self.context),
            "call": partial(call_to_slow_table, self.context),
            "tell_host": partial(tell_host, self.context),
            "tell_started": partial(tell_started, self.context),
            "tell_next": partial(tell_next, self.context),
            "tell_erased": partial(errands.tell_erased, self.context),
            "send_file": partial(errands.send_file, self.context),
            "tell_review": partial(tell_review, self.context),
            "tell_removed": partial(tell_removed, self.context),
            "standings": partial(keep_message, self.context),
            "tell_entrant": partial(tell_entrant, self.context),
            "remind": partial(remind_of_deal, self.context),
        }

    async def run(self) -> None:
        try:
            await self._recall_identity()
            await _until_done("Telegram cannot be reached", self._ask_identity)
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(
                    _until_done("The command menu was not set", partial(update_bot_profile, self._api))
                )
                tasks.create_task(self._set_looks())
                if self._owner_id is not None:
                    tasks.create_task(OwnerAlerts(self.context, self._owner_id, self._webhook_url).run())
                tasks.create_task(
                    self._poll() if self._webhook_url is None else self._be_posted_to(self._webhook_url)
                )
        except* (TelegramUnauthorizedError, WebhookInTheWay) as errors:
            error: BaseException = errors
            while isinstance(error, BaseExceptionGroup):
                error = error.exceptions[0]
            raise StartupError(
                str(error) if isinstance(error, WebhookInTheWay) else self._wrong_token
            ) from None

    async def close(self) -> None:
        await self.updates.close(seconds=0)
        await self._api.session.close()

    async def _set_looks(self) -> None:
        """A copy that another server's webhook turns away must not take that server's menu button."""
        await self._has_the_token.wait()
        await _until_done(
            "The menu button or the picture was not set",
            partial(update_looks, self._api, self.links.app_link()),
        )

    async def _poll(self) -> None:
        clear = partial(self._webhook.clear_for_polling, insist=self._delete_webhook)
        await _until_done("The webhook was not checked", clear)
        self._has_the_token.set()
        await run_alone(self._store, "polling", partial(self.updates.poll, self._webhook.give_way))

    async def _be_posted_to(self, url: str) -> None:
        await _until_done("The webhook was not set", partial(self._webhook.set, url))
        self._has_the_token.set()
        await self._webhook.keep(url)

    async def _recall_identity(self) -> None:
        """So that links are right from the first request, without waiting for Telegram."""
        with reporting("The bot's name was not recalled"):
            if known := await self._store.text(self._identity_key):
                self.links.identity = msgspec.json.decode(known, type=Identity)

    async def _ask_identity(self) -> None:
        try:
            me = await self._api.me()
        except TelegramNotFound:
            # Its answer to a token of the wrong shape.
            raise StartupError(self._wrong_token) from None
        self.links.identity = identity_of(me)
        with reporting("The bot's name was not stored"):
            await self._store.redis.set(
                self._identity_key, msgspec.json.encode(self.links.identity), px=lifetimes.PROFILE
            )
        for line in missing_settings(me, self._app_url, wants_inline=not self.context.allowed_chats):
            log.warning(line)


def wrong_token(test_environment: bool) -> str:
    hint = (
        " With TELEGRAM_TEST, it must be of a bot made in the test environment." if test_environment else ""
    )
    return WRONG_TOKEN + hint


async def _until_done(what_failed: str, attempt: Callable[[], Awaitable[None]]) -> None:
    for failures in count(1):
        try:
            await attempt()
            return
        except TelegramUnauthorizedError:
            raise
        except (AiogramError, *FAILURE) as error:
            await back_off(what_failed, error, failures)
