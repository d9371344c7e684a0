"""What a restore must change, since the chats have moved on, or the bot is a new one."""

import re
from collections import defaultdict
from collections.abc import Container, Iterator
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
_DRAWN = re.compile(r"\{\d+\}:drawn:(.*)")
_PROFILE = re.compile(r"person:\d+")
_DRAWN_BY = {WAKE.name: DRAW_BOARD, DIRECT.name: DRAW_STANDINGS} | {
    kind.name: kind for kind in (DRAW_BOARD, DRAW_STANDINGS)
}
"""A table or a tournament with one of these jobs is going on, or still has its end to show."""


def carried_over(backup: Backup, bot_id: int) -> Iterator[list[Entry]]:
    """Its entries as that bot must get them, and a job to draw each board of what goes on."""
    queues = {each.name: each for batch in backup.batches() for each in batch if QUEUES.fullmatch(each.name)}
    jobs = (job.decode().split(":") for queue in queues.values() for job in queue.values[::2])
    going_on = {code: _DRAWN_BY[kind] for kind, code, *_ in jobs if kind in _DRAWN_BY}
    adapt = _for_same_bot if bot_id == backup.header.bot_id else _for_new_bot
    places: dict[str, list[bytes]] = {}
    for batch in backup.batches():
        entries = [adapted for entry in batch if (adapted := adapt(entry, going_on))]
        for entry in entries:
            if (boards := _BOARDS.fullmatch(entry.name)) and boards[1] in going_on:
                places[boards[1]] = entry.values[::2]
        yield entries

    due: defaultdict[str, list[bytes]] = defaultdict(list)
    for code, keys in places.items():
        for key in keys:
            job = going_on[code].of(code, key.decode())
            due[f"{{{partition_of(code)}}}:jobs"] += job.encode(), b"%d" % now_ms()
    for name, values in due.items():
        yield [Entry(name, "zset", (queues[name].values if name in queues else []) + values, None)]


def _for_same_bot(entry: Entry, going_on: Container[str]) -> Entry | None:
    """A board may show what was played after the backup."""
    if not (drawn := _DRAWN.fullmatch(entry.name)) or drawn[1] not in going_on:
        return entry
    in_doubt = {
        key: msgspec.msgpack.encode(msgspec.msgpack.decode(value) | {"repaint_at": now_ms()})
        for key, value in _fields(entry).items()
    }
    return _with_fields(entry, in_doubt)


def _for_new_bot(entry: Entry, going_on: Container[str]) -> Entry | None:
    """What goes on gets new boards. What is over loses its old ones, or a change would post it anew."""
    if boards := _BOARDS.fullmatch(entry.name):
        return _with_fields(entry, _placed_anew(_fields(entry))) if boards[1] in going_on else None
    if _PROFILE.fullmatch(entry.name):
        # Nobody has let the new bot write to them yet.
        return _with_fields(entry, {name: v for name, v in _fields(entry).items() if name != b"may_write"})
    return None if _OF_THE_OLD_BOT.fullmatch(entry.name) else entry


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
