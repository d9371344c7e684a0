"""Each kind of setting, read as people type it. An error says what a value should be, and never quotes it."""

import re
from ipaddress import ip_address
from pathlib import Path
from urllib.parse import SplitResult, urlsplit

from pydantic import SecretStr

from infra.redis.address import read_address

# The Bot API's addresses put "bot" before the token, and people copy it from there.
_TOKEN = re.compile(r"(?:bot\s*)?([0-9]+:[\w-]+)", re.ASCII | re.IGNORECASE)
_DASHES = str.maketrans("−–—", "---")


def bare_token(token: SecretStr) -> SecretStr:
    if match := _TOKEN.fullmatch(token.get_secret_value()):
        return SecretStr(match[1])
    raise ValueError("should be the whole token from @BotFather: digits, a colon, then letters")


def public_address(address: str) -> str:
    url = _web_address(address, example="https://games.example.com")
    if url.scheme == "http" and not is_loopback(url.hostname or ""):
        raise ValueError("should begin with https://, because Telegram opens nothing else")
    if not re.fullmatch(r"(/[\w~-][\w.~-]*)*/*", url.path, re.ASCII):
        raise ValueError("should have a path of plain letters and digits, like /games, or none")
    return url.geturl().rstrip("/")


def bot_api_address(address: str) -> str:
    return _web_address(address, example="http://localhost:8081").geturl().rstrip("/")


def redis_url(address: SecretStr) -> SecretStr:
    read_address(address.get_secret_value())
    return address


def group_ids(listed: object) -> object:
    if not isinstance(listed, str):
        return listed
    ids = re.findall(r"[^\s,;\[\]\"']+", listed.translate(_DASHES))
    if not ids or not all(re.fullmatch("-[0-9]{1,18}", each) for each in ids):
        raise ValueError("should list groups' ids, which begin with a minus, like -1001234567890,-4012345678")
    return frozenset(map(int, ids))


def account_id(account: object) -> object:
    if not re.fullmatch("[1-9][0-9]{0,17}", str(account)):
        raise ValueError("should be your account's number, not its name: send /id to the bot")
    return account


def folder(path: Path) -> Path:
    try:
        return path.expanduser()
    except RuntimeError:
        raise ValueError("begins with a home folder that does not exist") from None


def in_capitals(word: object) -> object:
    return word.upper() if isinstance(word, str) else word


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")


def split_address(address: str) -> SplitResult | None:
    """None for a malformed address: urllib's own errors quote it, password and all."""
    try:
        url = urlsplit(address)
        _ = url.port
    except ValueError:
        return None
    return url


def _web_address(address: str, *, example: str) -> SplitResult:
    url = split_address(address)
    if url is None or url.scheme not in {"http", "https"} or not url.hostname or re.search(r"\s", address):
        raise ValueError(f"should be an address like {example}")
    if url.query or url.fragment or url.username is not None:
        raise ValueError(f"should be a plain address like {example}, with no '?', '#' or '@' part")
    return url
