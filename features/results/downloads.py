"""A game's record as a file, the same from the chat and from the Mini App."""

import msgspec

from engine.table.record import record_of
from infra.table_store.stored_table import StoredTable


def record_name(stored: StoredTable, extension: str = "json") -> str:
    return f"firefrost-{stored.table.game.id}-{stored.code}.{extension}"


def record_bytes(stored: StoredTable, names: list[str]) -> bytes:
    return msgspec.json.encode(record_of(stored.table, names)) + b"\n"
