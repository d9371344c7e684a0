"""Checks that `PUBLIC_URL` leads to this bot's server, for pages and for sockets."""

import aiohttp
from aiogram.types import User

from firefrost.doctor.finding import Finding, Findings
from infra.config.settings import Settings

_SUBJECT = "Public address"


async def check(http: aiohttp.ClientSession, settings: Settings, me: User | None) -> Findings:
    if (url := settings.public_url) is None:
        yield Finding(
            "note", _SUBJECT, "PUBLIC_URL is not set, so there is no Mini App: people play in chats."
        )
        return
    leads_here = f"Start the server, and have your proxy or tunnel lead to {settings.host}:{settings.port}."
    try:
        fault = await _page_fault(http, url, me, leads_here) or await _socket_fault(http, url)
    except aiohttp.ClientSSLError as error:
        fault = (
            f"has no certificate that a phone would trust ({error}). Get one, such as Caddy does by itself."
        )
    except (aiohttp.ClientError, TimeoutError) as error:
        fault = f"cannot be reached from here ({str(error) or 'no answer'}). {leads_here}"
    if fault is None:
        yield Finding("ok", _SUBJECT, f"{url} serves the Mini App and its sockets.")
    else:
        yield Finding("FAULT", _SUBJECT, f"{url} {fault}")


async def _page_fault(http: aiohttp.ClientSession, url: str, me: User | None, leads_here: str) -> str | None:
    async with http.get(f"{url}/api/about", allow_redirects=False) as about:
        if "Location" in about.headers:
            return f"redirects to {about.headers['Location']}, and Telegram follows none. Use that address."
        text = await about.text(errors="replace")
        if about.status != 200 or '"bot_link"' not in text:
            return f"answers {about.status}, and not as Fire & Frost does. {leads_here}"
        if me is not None and f'/{me.username}"' not in text:
            return (
                "is served for another bot, or by a server that cannot reach Telegram. Check BOT_TOKEN there."
            )
    async with http.get(f"{url}/healthz") as health:
        if health.status != 200:
            return "is served, but that server cannot use its Redis. See its log."
    async with http.get(f"{url}/") as page:
        if page.status != 200:
            return f"answers {page.status} for the Mini App. In a checkout, build it with `make bundles`."
        if "X-Frame-Options" in page.headers:
            return "adds X-Frame-Options, so Telegram Web cannot show the app. Remove it in your proxy."
    return None


async def _socket_fault(http: aiohttp.ClientSession, url: str) -> str | None:
    try:
        async with http.ws_connect(f"{url}/api/tables/doctor/ws"):
            return None
    except aiohttp.WSServerHandshakeError as error:
        return (
            f"answers {error.status} to a WebSocket. Have your proxy pass the Upgrade and Connection headers."
        )
