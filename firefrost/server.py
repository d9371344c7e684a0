"""One process: the web app, the bot and the workers, on one Redis."""

import asyncio
import socket
from collections.abc import Callable

import uvicorn

from bot.telegram.client import connect
from bot.telegram.port import TelegramPort
from bot.telegram_bot import TelegramBot
from features.maintenance.actions import note_start
from features.world import World
from firefrost.doors import IN_CHATS, ROUTES
from firefrost.draining import Draining
from firefrost.http_server import serving
from firefrost.owners_store import bot_id_of
from firefrost.under_path import UnderPath
from firefrost.webhook_route import WebhookRoute
from firefrost.wiring import FEATURES
from infra.config.errors import StartupError
from infra.config.settings import Settings
from infra.redis import health as redis_health
from infra.redis.store import Store
from playground import Playground
from webapp.app import create_app
from webapp.context import Context
from webapp.sign_in import SignIn
from webapp.table_socket import TableSockets
from webapp.tickets import Tickets

LONGEST_SOCKET_MESSAGE = 16 * 1024
DRAIN_SECONDS = 5
"""For the commands and updates in flight when we are told to stop."""
IDLE_SECONDS = 130
"""Longer than a proxy keeps an idle connection, or it would send a request on one that we are closing."""


class Server:
    def __init__(
        self, settings: Settings, redis_url: str, listener: socket.socket, *, alerts_owner: bool = True
    ) -> None:
        self._listener = listener
        self._stopping = asyncio.Event()
        host, port = listener.getsockname()[:2]
        self.address = f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"

        self.playground: Playground | None = None
        if settings.bot_token is None:
            settings.data_dir.mkdir(parents=True, exist_ok=True)
            self.playground = Playground(
                mini_app_url=f"{self.address}/",
                time_scale=settings.time_scale,
                state_file=settings.data_dir / "playground.state",
            )
            token = self.playground.token
            # These speak of the real Telegram.
            unset: dict[str, object] = {
                "allowed_chats": frozenset(),
                "owner_id": None,
                "telegram_test": False,
            }
            settings = settings.model_copy(update=unset)
        else:
            token = settings.bot_token.get_secret_value()

        store = Store(redis_url, bot_id_of(settings))
        api_url = f"{self.address}/playground" if self.playground else settings.telegram_api_url
        telegram = TelegramPort(connect(token, api_url, settings.telegram_test), store)
        self.services = World(
            store,
            telegram,
            FEATURES,
            settings.time_scale,
            settings.record_days,
            settings.rule_set,
            settings.backup_days,
        )
        has_webhook = self.playground is None and settings.public_url is not None
        self.bot = TelegramBot(
            telegram,
            self.services,
            IN_CHATS,
            app_url=self.address if self.playground else settings.public_url,
            webhook=has_webhook,
            allowed_chats=settings.allowed_chats,
            owner_id=settings.owner_id,
            alerts_owner=alerts_owner,
            test_environment=settings.telegram_test,
            delete_webhook=settings.delete_webhook,
        )
        context = Context(
            self.services,
            SignIn(token),
            Tickets(token),
            self.bot.links,
            settings.public_path,
            pictures=self.bot.context.pictures,
        )
        routes = create_app(context, ROUTES)
        if self.playground is not None:
            routes.mount("/playground", self.playground.app)
        app = WebhookRoute(routes, self.bot.updates) if has_webhook else routes
        self._sockets = Draining(TableSockets(app, context))
        self.http_config = uvicorn.Config(
            UnderPath(self._sockets, path, routes.routes)
            if (path := settings.public_path)
            else self._sockets,
            lifespan="off",
            # Our own handlers take the token out of every line, and the playground's paths hold it.
            log_config=None,
            log_level="warning",
            access_log=False,
            date_header=False,
            server_header=False,
            proxy_headers=False,
            ws="websockets-sansio",
            # Compression would cost some 50 KB for each socket.
            ws_per_message_deflate=False,
            ws_max_size=LONGEST_SOCKET_MESSAGE,
            timeout_keep_alive=IDLE_SECONDS,
            timeout_graceful_shutdown=3,
        )

    @property
    def greeting(self) -> str:
        if self.playground is not None:
            return f"Fire & Frost is ready. Play at {self.address}/playground/"
        return f"Fire & Frost is listening on {self.address}"

    def count_sockets(self) -> int:
        return self._sockets.count()

    def stop(self) -> None:
        self._stopping.set()

    async def run(self, on_ready: Callable[[], None]) -> None:
        try:
            async with serving(self.http_config, self._listener):
                try:
                    await self._work(on_ready)
                finally:
                    if self.playground is not None:
                        await self.playground.close()
        except* StartupError as errors:
            raise errors.exceptions[0] from None
        finally:
            await self.bot.close()
            await self.services.close()

    async def _work(self, on_ready: Callable[[], None]) -> None:
        async with asyncio.TaskGroup() as tasks:
            bot = tasks.create_task(self.bot.run())
            workers = [
                tasks.create_task(self.services.run(self.bot.jobs)),
                tasks.create_task(redis_health.watch(self.services.store)),
                tasks.create_task(note_start(self.services)),
            ]
            on_ready()
            await self._stopping.wait()
            bot.cancel()
            await asyncio.gather(self._sockets.finish(DRAIN_SECONDS), self.bot.updates.close(DRAIN_SECONDS))
            for worker in workers:
                worker.cancel()
