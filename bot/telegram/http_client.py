"""How we reach other machines: with the same certificates everywhere, and through the owner's proxy."""

import ssl
from functools import cache

import certifi
from aiohttp import ClientSession, ClientTimeout, DummyCookieJar, TCPConnector

from infra.config.proxy import proxy_for

_CONNECTIONS = 400
"""Telegram may hold each of 25 sends a second for 8 s, and answers to taps must get past them."""


def client_for(address: str, seconds: float) -> ClientSession:
    return ClientSession(
        connector=TCPConnector(ssl=_certificates(), ttl_dns_cache=3600, limit=_CONNECTIONS),
        timeout=ClientTimeout(total=seconds),
        cookie_jar=DummyCookieJar(),
        trust_env=proxy_for(address) is not None,
    )


@cache
def _certificates() -> ssl.SSLContext:
    """Not the system's, which python.org's Python on a Mac does not find."""
    return ssl.create_default_context(cafile=certifi.where())
