"""`firefrost verify`: check that records are whole, and that their deals match their hashes."""

import json
from typing import TextIO

from engine.verification import Doubt, doubt_about
from firefrost.record_files import Unreadable, read_documents


def verify_file(path: str, shown_hash: str | None, out: TextIO) -> int:
    """Write one JSON line for each record, and return the exit status. `-` is standard input."""
    status = 0
    for document in read_documents(path):
        if isinstance(document, Unreadable):
            doubt: Doubt | None = Doubt("cut_short" if document.cut_short else "unreadable", document.why)
        else:
            doubt = doubt_about(document, shown_hash)
        if doubt is None:
            assert isinstance(document, dict)
            answer = {"verified": True, "hash": document["hash"].lower()}
        else:
            answer = {"verified": False, "fault": doubt.fault, "error": doubt.why, "move": doubt.move}
            status = 1
        print(json.dumps(answer), file=out, flush=True)
    return status
