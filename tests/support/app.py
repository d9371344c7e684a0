"""The whole product in the test's own event loop, with a playground for its Telegram."""

import asyncio
import contextlib
import secrets

import httpx
from msgspec.structs import replace

from bot.handlers import second_taps
from firefrost.run import listen
from firefrost.server import Server
from infra.config.settings import Settings
from playground import Playground
from tests.playground.serving import serve
from tests.support.sockets import Client

TIME_SCALE = 0.02
# A test reads new keys faster than any person.
second_taps.GESTURE = 0


def new_playground(time_scale=TIME_SCALE):
    """Each has a bot id of its own, and so keys of its own in the shared Redis."""
    return Playground(
        token=f"{secrets.randbelow(10**9) + 10**9}:{secrets.token_hex(16)}", time_scale=time_scale
    )


def playground_for_new_bot(old, time_scale=TIME_SCALE):
    """The same people and groups. The bot is in every group, and nobody has written to it yet."""
    tg = new_playground(time_scale)
    for user in old.world.users.values():
        if not user.is_bot:
            assert tg.add_user(user.name, language=user.language).id == user.id
    for chat in old.world.chats.values():
        if chat.type != "private":
            members = {
                tg.bot.id if each == old.bot.id else each: status for each, status in chat.members.items()
            }
            tg.world.save_chat(replace(chat, bot_id=tg.bot.id, members=members, history=[]))
    return tg


class Site:
    """A server's address, as the Mini App uses it."""

    def __init__(self, tg, address=None):
        self.tg = tg
        self.address = address
        self.clients = []

    async def request(self, user, method, path, **options):
        headers = {"Authorization": f"tma {self.tg.init_data(user)}"} if user else {}
        async with httpx.AsyncClient(base_url=self.address, headers=headers, verify=False) as http:
            return await http.request(method, path, **options)

    async def new_table(self, user, game="tails", **body):
        response = await self.request(user, "POST", "/api/tables", json={"game": game, **body})
        assert response.status_code == 201, response.text
        return response.json()["code"]

    async def record(self, user, code):
        response = await self.request(user, "GET", f"/api/tables/{code}/record")
        assert response.status_code == 200, response.text
        return response.json()

    def socket_address(self, code):
        return f"{self.address.replace('http', 'ws')}/api/tables/{code}/ws"

    async def connect(self, user, code, init_data=None, **hello):
        client = await Client.connect(
            self.socket_address(code), init_data or self.tg.init_data(user), **hello
        )
        client.user, client.code = user, code
        self.clients.append(client)
        return client

    async def seat(self, users, game="tails", *, computers=0, start=True, **body):
        """A table with these people at it. Gives their clients; the first is the host's."""
        code = await self.new_table(users[0], game, **body)
        clients = [await self.connect(user, code) for user in users]
        for client in clients[1:]:
            await client.do("join")
        for _ in range(computers):
            await clients[0].do("add_computer")
        if start:
            await clients[0].do("start")
        version = (await clients[0].do("join"))["version"]
        for client in clients:
            await client.reach(version)
        return clients

    async def close_clients(self):
        await asyncio.gather(*(client.close() for client in self.clients))


class App(Site):
    """With `mini_app` it has a public address, and so a webhook; without, it polls."""

    def __init__(self, tg, api_url, redis_url, *, mini_app, time_scale, path="", **settings):
        super().__init__(tg)
        self._path = path
        self._settings = {
            "bot_token": tg.token,
            "telegram_api_url": api_url,
            "time_scale": time_scale,
            **settings,
        }
        self.api_url = api_url
        self._redis_url = redis_url
        self._mini_app = mini_app
        self._port = 0

    @property
    def services(self):
        return self.server.services

    async def start(self):
        listener = listen("127.0.0.1", self._port)
        self._port = listener.getsockname()[1]
        self.address = f"http://127.0.0.1:{self._port}{self._path}"
        if self._mini_app:
            self.tg.mini_app_url = f"{self.address}/"
        self.settings = Settings(public_url=self.address if self._mini_app else None, **self._settings)
        last_step = "setWebhook" if self._mini_app else "getWebhookInfo"
        calls = len(self.tg.calls(last_step))
        self.server = Server(self.settings, self._redis_url, listener)
        self._running = asyncio.create_task(self.server.run(on_ready=lambda: None))
        await self.tg.until(lambda: len(self.tg.calls(last_step)) > calls)

    async def stop(self):
        await self.close_clients()
        self.server.stop()
        await self._running

    async def restart(self):
        await self.stop()
        await self.start()

    def twin(self):
        """A second server for the same bot and Redis, not yet started."""
        time_scale = self._settings["time_scale"]
        return App(self.tg, self.api_url, self._redis_url, mini_app=self._mini_app, time_scale=time_scale)


@contextlib.asynccontextmanager
async def running_app(redis_url, *, mini_app=True, time_scale=TIME_SCALE, tg=None, **settings):
    tg = tg or new_playground(time_scale)
    async with serve(tg) as api_url:
        app = App(tg, api_url, redis_url, mini_app=mini_app, time_scale=time_scale, **settings)
        await app.start()
        try:
            yield app
        finally:
            await app.stop()
