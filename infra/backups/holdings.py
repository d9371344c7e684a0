"""Whose data a Redis holds, as the names of its keys tell."""

import re
from enum import IntEnum

from redis.exceptions import ResponseError

from infra.config.errors import StartupError
from infra.redis.store import Store

RESTORING = "restoring"
"""This key stands from a restore's first write to its last, and so stays if the restore is cut."""

OF_THIS_SERVER = re.compile(
    rf"(lease|process|\{{\d+\}}:present):.*|webhook|identity|rewritten|maintenance|{RESTORING}"
)
"""These speak of what runs on this Redis, and would be untrue of any other. No backup has them."""
QUEUES = re.compile(r"\{\d+\}:(jobs|leases|lane:.*)")
_OF_NOBODY = re.compile(
    rf"{OF_THIS_SERVER.pattern}|{QUEUES.pattern}"
    r"|\{\d+\}:pulse|(\{outbox\}|update|faults):.*|telegram_back_at|doctor"
)
"""What a server writes though nobody has come."""
_OF_GAMES = re.compile(r"\{\d+\}:head:.*|\{.*\}:(.*:)?rows")
_KEY = re.compile(r"ff:(-?[0-9]+):(.*)", re.DOTALL)


class Holding(IntEnum):
    NOTHING = 0
    TRACES = 1
    """A server has run, and that is all."""
    PEOPLE = 2
    GAMES = 3


class CannotScan(StartupError):
    """A server needs no SCAN, so its user may well lack it."""


async def holdings(store: Store, *, to_the_end: bool = False) -> dict[int, Holding]:
    """By bot. Unless `to_the_end`, it stops once it has found games of the store's own bot."""
    found = {store.bot_id: Holding.NOTHING}
    try:
        async for key in store.client.scan_iter("ff:*", count=1000):
            if parts := _KEY.fullmatch(key.decode(errors="replace")):
                bot_id = int(parts[1])
                found[bot_id] = max(found.get(bot_id, Holding.NOTHING), _holding(parts[2]))
                if found[store.bot_id] == Holding.GAMES and not to_the_end:
                    break
    except ResponseError as refusal:
        raise CannotScan(
            f"Redis at {store.address.place} refuses SCAN ({refusal}), so we cannot see what it holds. "
            "To back up or restore, put a user who may scan in REDIS_URL."
        ) from None
    return found


async def is_half_restored(store: Store) -> bool:
    return bool(await store.redis.exists(store.keys.named(RESTORING)))


async def refuse_half_restored(store: Store) -> None:
    if await is_half_restored(store):
        raise StartupError(
            "A restore is under way, or was cut off, so Redis holds only a part of the games. "
            "Wait for it, or run `firefrost restore` again."
        )


def _holding(name: str) -> Holding:
    if _OF_GAMES.fullmatch(name):
        return Holding.GAMES
    return Holding.TRACES if _OF_NOBODY.fullmatch(name) else Holding.PEOPLE
