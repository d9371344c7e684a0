"""The proxy that `HTTPS_PROXY`, `HTTP_PROXY` and `NO_PROXY` choose for an address."""

from urllib.parse import SplitResult, unquote, urlsplit
from urllib.request import getproxies, proxy_bypass

from infra.config.setting_values import is_loopback, split_address

VARIABLES = ("HTTPS_PROXY", "HTTP_PROXY", "NO_PROXY")


def proxy_named_for(address: str) -> str | None:
    """Never for loopback, which to a proxy is another machine: the playground is there."""
    url = urlsplit(address)
    host = url.hostname or ""
    return None if is_loopback(host) or proxy_bypass(host) else getproxies().get(url.scheme)


def proxy_for(address: str) -> SplitResult | None:
    """None too if it is of a kind that aiohttp cannot use, such as SOCKS."""
    proxy = split_address(proxy_named_for(address) or "")
    return proxy if proxy and proxy.scheme == "http" and proxy.hostname else None


def proxy_passwords() -> list[str]:
    proxies = filter(None, map(split_address, getproxies().values()))
    return [word for proxy in proxies if proxy.password for word in (proxy.password, unquote(proxy.password))]
