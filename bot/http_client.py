"""How we reach other machines: with the same certificates everywhere, and through the owner's proxy."""

import ssl
from functools import cache

import certifi
from aiogram.client.session.aiohttp import AiohttpSession
from aiohttp import ClientSession, ClientTimeout, TCPConnector

from infra.config.proxy import proxy_for


def client_for(address: str, seconds: float) -> ClientSession:
    return ClientSession(
        connector=TCPConnector(ssl=_certificates(), ttl_dns_cache=3600),
        timeout=ClientTimeout(total=seconds),
        trust_env=proxy_for(address) is not None,
    )


class BotApiSession(AiohttpSession):
    """aiogram's own takes no proxy from the environment."""

    async def create_session(self) -> ClientSession:
        if self._session is None or self._session.closed:
            self._session = client_for(self.api.base, self.timeout)
        return self._session

    async def close(self) -> None:
        """aiogram's own then sleeps for TLS to shut down, which aiohttp sees to by itself."""
        if self._session is not None:
            await self._session.close()


@cache
def _certificates() -> ssl.SSLContext:
    """Not the system's, which python.org's Python on a Mac does not find."""
    return ssl.create_default_context(cafile=certifi.where())
