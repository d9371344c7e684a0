"""The hash that commits a table to its deal before the first move."""

import hashlib

import msgspec


def deal_hash(salt: str, deal: object) -> str:
    """SHA-256, in hex, of `{"deal":…,"salt":"…"}` as JSON with sorted keys and no spaces."""
    return hashlib.sha256(msgspec.json.encode({"deal": deal, "salt": salt}, order="sorted")).hexdigest()
