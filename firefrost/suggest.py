"""`firefrost suggest`: what a computer player would do for a seat, from what that seat knows."""

import json
from typing import Any, TextIO

import msgspec
from msgspec import Struct

from engine.game import Level, Seat
from engine.records import BadRecord, replay
from engine.suggestion import suggest
from firefrost.record_files import Unreadable, read_documents


class Question(Struct):
    record: Any
    seat: Seat


def suggest_for_file(path: str, level: Level, seed: int, out: TextIO) -> int:
    """Answer each line as soon as it is read, and return the exit status. `-` is standard input."""
    status = 0
    for document in read_documents(path, one_a_line=path == "-"):
        try:
            answer = msgspec.to_builtins(_move_for(document, level, seed))
        except BadRecord as error:
            answer = {"error": str(error), "move": error.move}
            status = 1
        print(json.dumps(answer), file=out, flush=True)
    return status


def _move_for(document: object, level: Level, seed: int) -> Any:
    if isinstance(document, Unreadable):
        raise BadRecord(document.why)
    try:
        question = msgspec.convert(document, Question)
    except msgspec.ValidationError as error:
        raise BadRecord(f'expected {{"record": …, "seat": …}}: {error}') from None
    position = replay(question.record)
    to_move = position.game.to_move(position.state)
    if not to_move:
        raise BadRecord("the game is over")
    if question.seat not in to_move:
        raise BadRecord(f"seat {question.seat} is not to move: awaited are {list(to_move)}")
    return suggest(position.game.id, position.sight(question.seat), level, seed)
