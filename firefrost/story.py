"""`firefrost replay --story`: records in words."""

from typing import TextIO

from engine.records import BadRecord, replay_steps
from engine.verification import doubt_about
from firefrost.record_files import Unreadable, read_documents
from infra.accounts.people import clean_name
from locales.languages import Language
from locales.story import story_lines
from locales.words import Words, words_for


def tell_file(path: str, language: Language, out: TextIO, errors: TextIO) -> int:
    """Tell each record, and return the exit status. `-` is standard input."""
    status, gap, words = 0, "", words_for(language)
    for document in read_documents(path):
        try:
            print(gap + _story(document, words), file=out, flush=True)
            gap = "\n\n"
        except BadRecord as error:
            at = "" if error.move is None else f" (move {error.move})"
            print(f"firefrost: {error}{at}", file=errors)
            status = 1
    return status


def _story(document: object, words: Words) -> str:
    if isinstance(document, Unreadable):
        raise BadRecord(document.why)
    if (doubt := doubt_about(document)) and doubt.fault == "tampered":
        raise BadRecord(doubt.why, doubt.move)
    game, steps = replay_steps(document)
    assert isinstance(document, dict)
    names = _names(document.get("names"), document["seats"], words)
    return "\n".join(story_lines(game, steps, names, words))


def _names(given: object, seats: int, words: Words) -> list[str]:
    """A record may come from anybody, so its names must not steer the terminal."""
    listed = given if isinstance(given, list) and len(given) == seats else [None] * seats
    return [
        (isinstance(name, str) and clean_name(name)) or words("story-seat", number=seat + 1)
        for seat, name in enumerate(listed)
    ]
