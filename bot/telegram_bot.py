"""The bot as one thing that can be run."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from itertools import count

import msgspec
import structlog
from aiogram.exceptions import AiogramError, TelegramNotFound, TelegramUnauthorizedError

from bot.context import Context
from bot.feature import InChats
from bot.handlers.dispatcher import create_dispatcher
from bot.links import Identity, identity_of
from bot.owner_alerts import OwnerAlerts
from bot.sharing import SharingLinks
from bot.telegram.botfather import missing_settings
from bot.telegram.client import WRONG_TOKEN
from bot.telegram.looks import update_looks
from bot.telegram.port import TelegramPort
from bot.telegram.profile import update_bot_profile
from bot.telegram.updates import WEBHOOK_PATH, Updates, back_off
from bot.telegram.webhook import Webhook, WebhookInTheWay
from features.world import World
from infra.config import lifetimes
from infra.config.errors import StartupError
from infra.monitoring.errors import reporting
from infra.redis.jobs import Handler
from infra.redis.lanes import JobKind
from infra.redis.lease import run_alone
from infra.redis.outage import FAILURE

log = structlog.get_logger(__name__)


class TelegramBot:
    def __init__(
        self,
        telegram: TelegramPort,
        world: World,
        features: Sequence[InChats],
        *,
        app_url: str | None,
        webhook: bool,
        allowed_chats: frozenset[int] = frozenset(),
        owner_id: int | None = None,
        alerts_owner: bool = True,
        test_environment: bool = False,
        delete_webhook: bool = False,
    ) -> None:
        logging.getLogger("aiogram.event").setLevel(logging.WARNING)
        self._api = telegram.api
        self._wrong_token = wrong_token(test_environment)
        self._store = world.store
        self._identity_key = world.store.keys.named("identity")
        world.store.keys_in_use.note_while_running(self._identity_key, lifetimes.PROFILE)
        self._app_url = app_url
        self._webhook_url = f"{app_url}{WEBHOOK_PATH}" if webhook else None
        self.links = SharingLinks(self._api, app_url)
        self.links.joins_groups = not allowed_chats
        self.context = Context(self._api, world, features, self.links, allowed_chats, owner_id)
        self.updates = Updates(self._api, create_dispatcher(self.context), world.store, telegram.order)
        self._webhook = Webhook(self._api, self.updates, world.store, world.time_scale)
        self._delete_webhook = delete_webhook
        self._alerts_owner = alerts_owner
        self._has_the_token = asyncio.Event()
        self.jobs: dict[JobKind, Handler] = {
            kind: partial(handler, self.context)
            for feature in features
            for kind, handler in feature.jobs.items()
        }

    async def run(self) -> None:
        try:
            await self._recall_identity()
            await _until_done("Telegram cannot be reached", self._ask_identity)
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(
                    _until_done(
                        "The command menu was not set",
                        partial(update_bot_profile, self._api, self.context.features, self.context.owner),
                    )
                )
                tasks.create_task(self._set_looks())
                if self._alerts_owner and (owner := self.context.owner):
                    tasks.create_task(OwnerAlerts(self.context, owner, self._webhook_url).run())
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
