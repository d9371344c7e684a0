"""Signed launch data for the Mini App."""

import hashlib
import hmac
import json
import secrets
from urllib.parse import quote, urlencode, urlsplit

from playground.model import Chat, Json, User
from playground.wire import chat_instance, present, user_json


def sign_launch_data(
    token: str,
    user: User,
    *,
    auth_date: int,
    start_param: str | None,
    allows_write_to_pm: bool,
    chat: Chat | None = None,
) -> str:
    profile = user_json(user) | present(allows_write_to_pm=allows_write_to_pm or None)
    del profile["is_bot"]
    fields = present(
        # Telegram escapes slashes, which trips a checker that serialises `user` again.
        user=json.dumps(profile, ensure_ascii=False, separators=(",", ":")).replace("/", "\\/"),
        start_param=start_param,
        chat_type=chat and ("sender" if chat.type == "private" else chat.type),
        chat_instance=chat and chat_instance(chat.id),
        auth_date=auth_date,
        # Only Telegram can make the real one, but the hash covers this field too.
        signature=secrets.token_urlsafe(64),
    )
    checked = "\n".join(f"{key}={value}" for key, value in sorted(fields.items()))
    key = hmac.digest(b"WebAppData", token.encode(), hashlib.sha256)
    return urlencode(
        fields | {"hash": hmac.digest(key, checked.encode(), hashlib.sha256).hex()}, quote_via=quote
    )


def launch_url(
    url: str, init_data: str, start_param: str | None, version: str, theme: Json, platform: str = "weba"
) -> str:
    parts = urlsplit(url)
    start = urlencode({"tgWebAppStartParam": start_param}) if start_param else ""
    fragment = {
        "tgWebAppData": init_data,
        "tgWebAppVersion": version,
        "tgWebAppPlatform": platform,
        "tgWebAppThemeParams": json.dumps(theme, separators=(",", ":")),
    }
    query = "&".join(filter(None, (parts.query, start)))
    return parts._replace(query=query, fragment=urlencode(fragment, quote_via=quote)).geturl()
