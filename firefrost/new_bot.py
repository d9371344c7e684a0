"""What of a backup holds for a new bot, which cannot touch the old one's messages and has met nobody."""

import re
from collections.abc import Iterator
from itertools import chain

import msgspec
from msgspec.structs import replace

from features.tournaments.jobs import DIRECT, DRAW_STANDINGS
from infra.backups.file import Backup, Entry
from infra.backups.holdings import QUEUES
from infra.chat.boards import DRAW_BOARD, Placement
from infra.chat.places import Inline
from infra.clock import now_ms
from infra.redis.keys import partition_of
from infra.table_store.log import WAKE

_OF_THE_OLD_BOT = re.compile(
    # Its messages. A private chat numbers the new bot's anew, so an old id could hit one of those.
    r"\{\d+\}:(drawn|panel):.*|(message|inline|said|whisper):.*|group:.*:latest"
    # Its dealings with Telegram.
    r"|(update|\{outbox\}|replies):.*|telegram_back_at|group:.*:news_of_us"
)
_BOARDS = re.compile(r"\{\d+\}:boards:(.*)")
_PROFILE = re.compile(r"person:\d+")
_DRAWN_BY = {WAKE.name: DRAW_BOARD, DIRECT.name: DRAW_STANDINGS} | {
    kind.name: kind for kind in (DRAW_BOARD, DRAW_STANDINGS)
}
"""A table or a tournament with one of these jobs is going on, or still has its end to show."""


def for_new_bot(backup: Backup) -> Iterator[list[Entry]]:
    """What goes on gets new boards. What is over loses its old ones, or a change would post it anew."""
    queues = {each.name: each for batch in backup.batches() for each in batch if QUEUES.fullmatch(each.name)}
    jobs = (job.decode().split(":") for queue in queues.values() for job in queue.values[::2])
    going_on = {code: _DRAWN_BY[kind] for kind, code, *_ in jobs if kind in _DRAWN_BY}
    places: dict[str, list[bytes]] = {}

    def carried_over(entry: Entry) -> Entry | None:
        if boards := _BOARDS.fullmatch(entry.name):
            if boards[1] not in going_on:
                return None
            entry = _with_fields(entry, _placed_anew(_fields(entry)))
            places[boards[1]] = entry.values[::2]
        elif _PROFILE.fullmatch(entry.name):
            # Nobody has let the new bot write to them yet.
            entry = _with_fields(entry, {k: v for k, v in _fields(entry).items() if k != b"may_write"})
        return None if _OF_THE_OLD_BOT.fullmatch(entry.name) else entry

    for batch in backup.batches():
        yield list(filter(None, map(carried_over, batch)))

    drawing: dict[str, list[bytes]] = {}
    for code, keys in places.items():
        due = drawing.setdefault(f"{{{partition_of(code)}}}:jobs", [])
        for key in keys:
            due += going_on[code].of(code, key.decode()).encode(), b"%d" % now_ms()
    for name, due in drawing.items():
        if values := (queues[name].values if name in queues else []) + due:
            yield [Entry(name, "zset", values, None)]


def _placed_anew(boards: dict[bytes, bytes]) -> dict[bytes, bytes]:
    placements = {key: msgspec.msgpack.decode(value, type=Placement) for key, value in boards.items()}
    return {
        key: msgspec.msgpack.encode(replace(placement, takes_over=None))
        for key, placement in placements.items()
        if not isinstance(placement.place, Inline)
    }


def _fields(entry: Entry) -> dict[bytes, bytes]:
    return dict(zip(entry.values[::2], entry.values[1::2], strict=True))


def _with_fields(entry: Entry, fields: dict[bytes, bytes]) -> Entry:
    return replace(entry, kind="hash" if fields else "none", values=list(chain.from_iterable(fields.items())))
