"""Keeping Telegram from making a link, a mention or a command out of somebody's text.

It finds them in a message after parsing, so escaping does not help. A word joiner, which draws nothing, does.
In tdlib's MessageEntity.cpp, `@`, `/`, `#`, `$` and `://` need a letter, a digit or the like right after
them, and `is_url_unicode_symbol` ends a domain at U+2060; `clean_input_string` leaves that character in.
"""

import html
import re
from functools import cache

from locales.languages import LANGUAGES
from locales.words import words_for

JOINER = "\u2060"

_DROPPED_BY_TELEGRAM = re.compile("[\r\u030a\u0333\u033f\u2028-\u202e]")
"""Before it looks for links, so one of these could hide a link from us alone."""
_COMMAND = r"(?<![A-Za-z0-9])/(?=[A-Za-z0-9_])"
_SIGN = (
    rf"{_COMMAND}|(?<=:/)/(?!{JOINER})|@(?=\w)|\$(?=[A-Z1])|#(?=\d*(?:[^\W\d]|[\u200c·\u0d80-\u0dff]))"
    r"|\.(?=[^\W\d_]|\d+\.\d+\.\d)"
)
# Our own texts have rows of numbers too, so telephone and card numbers are looked for in names alone.
_IN_A_NAME = re.compile(rf"{_SIGN}|\d(?=(?:[ ()-]*\d){{6}})")
# A mention is not passed over: where Telegram does not know the person, it is plain text.
_MARKUP = r'<a href="https?:[^>]*>.*?</a>|<code>.*?</code>|<[^>]*>|&#?\w+;'
_IN_A_MESSAGE = re.compile(rf"(?=[<&/@$#.])(?:(?P<markup>{_MARKUP})|{_SIGN})")


def unlinked_name(name: str) -> str:
    return _IN_A_NAME.sub(rf"\g<0>{JOINER}", _DROPPED_BY_TELEGRAM.sub("", name))


def unlinked_html(source: str) -> str:
    """Only an `<a>` stays live, and a command where it stands in one of our own sentences."""
    source = _DROPPED_BY_TELEGRAM.sub("", source)

    def broken(found: re.Match[str]) -> str:
        at = found.start()
        is_ours = found[0] == "/" and any(
            at >= offset and source.startswith(line, at - offset) for line, offset in _own_commands()
        )
        return found[0] if found["markup"] or is_ours else found[0] + JOINER

    return _IN_A_MESSAGE.sub(broken, source)


@cache
def _own_commands() -> list[tuple[str, int]]:
    """Each as its sentence, in HTML, and its place in that."""
    lines = {html.escape(line) for language in LANGUAGES for line in words_for(language).fixed_lines()}
    return [(line, found.start()) for line in lines for found in re.finditer(_COMMAND, line)]
