"""`REDIS_URL`: one server, a cluster, or the sentinels that know where the primary is."""

import re
from typing import Literal
from urllib.parse import SplitResult, parse_qsl, unquote, urlsplit

from msgspec import Struct
from redis import RedisError
from redis.asyncio import BlockingConnectionPool
from redis.connection import parse_url

Kind = Literal["single", "cluster", "sentinel"]
Node = tuple[str, int]

_KINDS: dict[str, Kind] = {
    "redis": "single",
    "rediss": "single",
    "unix": "single",
    "redis+cluster": "cluster",
    "rediss+cluster": "cluster",
    "redis+sentinel": "sentinel",
    "rediss+sentinel": "sentinel",
}
_EXAMPLES = {
    "single": "redis://:password@host:6379",
    "cluster": "redis+cluster://:password@host1:6379,host2:6379",
    "sentinel": "redis+sentinel://:password@host1:26379,host2:26379/name",
}


class RedisAddress(Struct, frozen=True):
    kind: Kind
    nodes: tuple[Node, ...]
    """The server, some of the cluster's nodes, or the sentinels. Empty for a Unix socket."""
    plain_url: str
    """As redis-py reads it: the first node, with the password, the database and the options."""
    primary_name: str = ""
    sentinel_password: str | None = None

    @property
    def place(self) -> str:
        """Safe to show."""
        return ", ".join(f"{host}:{port}" for host, port in self.nodes) or urlsplit(self.plain_url).path


def read_address(text: str) -> RedisAddress:
    """Raises a `ValueError` that does not quote the text, as urllib's own do, password and all."""
    scheme, separator, _ = text.partition("://")
    if not separator or scheme not in _KINDS:
        raise ValueError(
            "should begin with redis://, rediss://, unix://, redis+cluster:// or redis+sentinel://"
        )
    kind = _KINDS[scheme]
    try:
        url = split_url(text)
        address = RedisAddress(kind, (), text) if scheme == "unix" else _over_tcp(kind, url, text)
        parse_url(address.plain_url)  # type: ignore[no-untyped-call]
    except ValueError:
        raise ValueError(f"should be like {_EXAMPLES[kind]}, with the password percent-encoded") from None
    try:
        BlockingConnectionPool.from_url(address.plain_url).make_connection()  # type: ignore[no-untyped-call]
    except (TypeError, ValueError, RedisError):
        raise ValueError(
            "has an option after '?' that Redis's client does not take. For TLS, write rediss://"
        ) from None
    return address


def split_url(text: str) -> SplitResult:
    """The hosts are kept from `urlsplit`, which in newer Pythons refuses a list with an IPv6 one in it."""
    hosts = re.split("[/?#]", text.partition("://")[2], maxsplit=1)[0]
    return urlsplit(text.replace(f"://{hosts}", "://host", 1))._replace(netloc=hosts)


def _over_tcp(kind: Kind, url: SplitResult, text: str) -> RedisAddress:
    # A raw "/", "?" or "#" in the password ends the host early, and leaves the "@" behind it.
    if "@" in url.path + url.query + url.fragment:
        raise ValueError
    if kind == "single":
        return RedisAddress(kind, (_node(url, 6379),), text)

    login, at, hosts = url.netloc.rpartition("@")
    usual_port = 6379 if kind == "cluster" else 26379
    nodes = tuple(_node(urlsplit(f"//{host}"), usual_port) for host in hosts.split(","))
    first = f"{url.scheme.partition('+')[0]}://{login}{at}{hosts.partition(',')[0]}"
    if kind == "cluster":
        if url.path not in ("", "/", "/0"):
            raise ValueError
        return RedisAddress(kind, nodes, f"{first}?{url.query}")

    name, _, database = url.path.removeprefix("/").partition("/")
    if not name:
        raise ValueError
    options = "&".join(part for part in url.query.split("&") if not part.startswith("sentinel_password="))
    password = dict(parse_qsl(url.query)).get("sentinel_password")
    return RedisAddress(kind, nodes, f"{first}/{int(database or 0)}?{options}", unquote(name), password)


def _node(url: SplitResult, usual_port: int) -> Node:
    return url.hostname or "localhost", url.port or usual_port
