"""Whether a record is that of a whole game, played with the deal that its table committed to."""

from typing import Any, Literal

import msgspec
from msgspec import Struct

from engine.fairness import deal_hash
from engine.records import BadRecord, NewerRecord, read_record, replay

Fault = Literal["unreadable", "newer_format", "unsealed", "tampered", "cut_short"]


class Doubt(Struct, frozen=True):
    fault: Fault
    why: str
    move: int | None = None


class _Seal(Struct, frozen=True):
    salt: str
    hash: str
    result: Any = None


def doubt_about(data: object, shown_hash: str | None = None) -> Doubt | None:
    """None for a sound record. `shown_hash` is what somebody noted when the game began."""
    try:
        record = read_record(data)
        seal = msgspec.convert(data, _Seal)
        actual = deal_hash(seal.salt, record.deal)
    except NewerRecord as error:
        return Doubt("newer_format", str(error))
    except (BadRecord, RecursionError) as error:
        return Doubt("unreadable", str(error))
    except msgspec.ValidationError:
        return Doubt("unsealed", "the record has no `salt` and `hash`, so its deal cannot be checked")

    if actual != seal.hash.lower():
        return _tampered(f"its deal and salt give the hash {actual}, and not the one that it states")
    if shown_hash is not None and actual != shown_hash:
        return _tampered(f"its deal and salt give the hash {actual}, and not the one shown at the start")
    try:
        replayed = replay(data)
    except BadRecord as error:
        return _tampered(str(error), error.move)
    if (result := replayed.game.result(replayed.state)) is None:
        return Doubt(
            "cut_short", f"the record is cut short: the game is not over after {len(record.moves)} moves"
        )
    if seal.result not in (None, msgspec.json.decode(msgspec.json.encode(result))):
        return _tampered("its moves do not lead to the result that it states")
    return None


def _tampered(why: str, move: int | None = None) -> Doubt:
    return Doubt("tampered", f"the record was tampered with: {why}", move)
