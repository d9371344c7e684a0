"""Which addresses Telegram accepts, and what a t.me link asks for."""

import re
from typing import Literal, NamedTuple
from urllib.parse import SplitResult, parse_qsl, urlsplit

LOOPBACK_HOSTS = ("127.0.0.1", "localhost", "::1")
START_PAYLOAD = re.compile(r"[A-Za-z0-9_-]{1,64}")
STARTAPP_PAYLOAD = re.compile(r"[A-Za-z0-9_-]{1,512}")


class BotLink(NamedTuple):
    action: Literal["chat", "start", "startapp", "startgroup"]
    payload: str | None = None


def split_url(url: str) -> SplitResult:
    """The parts of an address; those of an empty one if it is malformed."""
    try:
        parts = urlsplit(url if "://" in url else f"http://{url}")
        _ = parts.port  # the port is only checked when it is read
    except ValueError:
        return urlsplit("")
    return parts


def is_valid_url(url: str) -> bool:
    parts = split_url(url)
    host = parts.hostname or ""
    return parts.scheme == "tg" or (parts.scheme in ("http", "https") and "." in host and " " not in host)


def same_origin(url: str, other: str) -> bool:
    return split_url(url)[:2] == split_url(other)[:2]


def read_bot_link(url: str, username: str) -> BotLink | None:
    """None unless the link leads to this bot. Like a real client, it drops a payload that is not allowed."""
    parts = split_url(url)
    if parts.hostname not in ("t.me", "telegram.me") or parts.path.strip("/").lower() != username.lower():
        return None
    query = dict(parse_qsl(parts.query, keep_blank_values=True))

    def payload(key: str, allowed: re.Pattern[str]) -> str | None:
        return query[key] if allowed.fullmatch(query[key]) else None

    if "startapp" in query:
        return BotLink("startapp", payload("startapp", STARTAPP_PAYLOAD))
    if "startgroup" in query:
        return BotLink("startgroup", payload("startgroup", START_PAYLOAD))
    if "start" in query:
        return BotLink("start", payload("start", START_PAYLOAD))
    return BotLink("chat")
