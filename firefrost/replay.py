"""`firefrost replay`: play records through the rules, and say where each game stands."""

import json
from typing import TextIO

import msgspec

from engine.records import BadRecord, replay
from firefrost.record_files import Unreadable, read_documents


def replay_file(path: str, out: TextIO) -> int:
    """Write one JSON line for each record, and return the exit status. `-` is standard input."""
    status = 0
    for document in read_documents(path):
        try:
            if isinstance(document, Unreadable):
                raise BadRecord(document.why)
            answer = msgspec.to_builtins(replay(document).standing())
        except BadRecord as error:
            answer = {"error": str(error), "move": error.move}
            status = 1
        print(json.dumps(answer), file=out, flush=True)
    return status
