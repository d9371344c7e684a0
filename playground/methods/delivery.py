"""Choosing how updates arrive."""

import ipaddress
import re

from playground.errors import ApiError, bad_request
from playground.links import LOOPBACK_HOSTS, split_url
from playground.model import Json
from playground.params import Params
from playground.wire import present
from playground.world import FakeTelegram

WEBHOOK_PORTS = (None, 80, 88, 443, 8443)
WEBHOOK_SECRET = re.compile(r"[A-Za-z0-9_-]{0,256}")
MAX_BATCH = 100


async def get_updates(world: FakeTelegram, params: Params) -> list[Json]:
    if world.pulse.closed:
        raise ApiError(502)  # an empty answer would make a poller spin
    if world.updates.subscription.webhook_url:
        raise ApiError(
            409,
            "can't use getUpdates method while webhook is active; "
            "use deleteWebhook to delete the webhook first",
        )
    world.updates.allow(params.get("allowed_updates", list))
    limit = min(max(params.get("limit", int) or MAX_BATCH, 1), MAX_BATCH)
    return await world.updates.poll(params.get("offset", int) or 0, limit, params.get("timeout", int) or 0)


def set_webhook(world: FakeTelegram, params: Params) -> bool:
    url, secret = params.text("url"), params.text("secret_token")
    if url:
        world.budget.spend_on_webhook(world.pulse.now())
    parts = split_url(url)
    is_local = parts.hostname in LOOPBACK_HOSTS and url.startswith(("http://", "https://"))
    if url and not is_local:
        if parts.scheme != "https" or not parts.hostname:
            raise bad_request("bad webhook: An HTTPS URL must be provided for webhook")
        if parts.port not in WEBHOOK_PORTS:
            raise bad_request("bad webhook: Webhook can be set up only on ports 80, 88, 443 or 8443")
        _check_host(parts.hostname)
    if not WEBHOOK_SECRET.fullmatch(secret):
        raise bad_request("secret token contains unallowed characters")
    world.updates.allow(params.get("allowed_updates", list))
    world.updates.set_webhook(url, secret, drop_pending=params.flag("drop_pending_updates"))
    return True


def delete_webhook(world: FakeTelegram, params: Params) -> bool:
    world.updates.set_webhook("", "", drop_pending=params.flag("drop_pending_updates"))
    return True


def get_webhook_info(world: FakeTelegram, params: Params) -> Json:
    updates = world.updates
    error_date, error_message = updates.last_webhook_error or (None, None)
    return present(
        url=updates.subscription.webhook_url,
        has_custom_certificate=False,
        pending_update_count=len(updates.pending),
        last_error_date=error_date,
        last_error_message=error_message,
        allowed_updates=updates.subscription.allowed or None,
    )


def _check_host(host: str) -> None:
    """Telegram judges a name by its address too, but we look nothing up."""
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return
    if address.version == 6:
        raise bad_request("bad webhook: IPv6-only addresses are not allowed")
    if not address.is_global:
        raise bad_request(f"bad webhook: IP address {address} is reserved")
