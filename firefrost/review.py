"""`firefrost review`: what each of a seat's decisions cost, by what that seat could know."""

import json
from typing import Any, TextIO

import msgspec

from engine.game import Seat
from engine.records import BadRecord, replay_steps
from engine.review import NoReview, review
from firefrost.record_files import Unreadable, read_documents

PRINTED = ("move", "played", "best", "chance", "loss")


def review_file(path: str, seat: Seat, seed: int, out: TextIO) -> int:
    """Write one JSON line for each record, and return the exit status. `-` is standard input."""
    status = 0
    for document in read_documents(path):
        try:
            answer: dict[str, Any] = {"decisions": _decisions(document, seat, seed)}
        except BadRecord as error:
            answer, status = {"error": str(error), "move": error.move}, 1
        print(json.dumps(answer), file=out, flush=True)
    return status


def _decisions(document: object, seat: Seat, seed: int) -> list[dict[str, Any]]:
    if isinstance(document, Unreadable):
        raise BadRecord(document.why)
    try:
        decisions = review(*replay_steps(document), seat, seed).decisions
    except NoReview as error:
        raise BadRecord(str(error)) from None
    return [{name: entry[name] for name in PRINTED} for entry in msgspec.to_builtins(decisions)]
