"""The links that Telegram makes by itself out of plain text."""

import re
from collections.abc import Iterator

# Any character past Latin-1's signs but spaces and general punctuation, where joiners and dashes still count.
_BEYOND_ASCII = r"\u00c0-\u167f\u1681-\u1fff\u200c\u200d\u2010-\u2015\u2070-\u2fff\u3001-\U0010ffff"
_LABEL = rf"[A-Za-z0-9_~{_BEYOND_ASCII}-]+"
_ENDS_A_PATH = r'\s<>"«»\u2000-\u200b\u2016-\u206f'
_PATH = rf"(?:[/?#](?:[^{_ENDS_A_PATH}]*[^{_ENDS_A_PATH}.:;,()'?!`])?)?"
_TAG_LETTER = r"[\w\u200c·]"
# Telegram has a list of some 1,500 endings. We take any word for one, and so find more links than it does.
_BARE_HOST = rf"(?:{_LABEL}\.)+(?:xn--[a-z0-9]+|[^\W\d_]{{2,}})|\d{{1,3}}(?:\.\d{{1,3}}){{3}}"
_LINK = re.compile(
    r"(?P<email>(?<![\w.+-])[A-Za-z0-9_.+-]+@(?:[A-Za-z0-9_-]+\.)+[A-Za-z]{2,8}(?![\w/]))"
    rf"|(?P<url>(?:(?i:https?|ftp)://{_LABEL}(?:\.{_LABEL})+|(?i:tg|ton)://[A-Za-z0-9_-]+"
    rf"|(?<![\w/#@])(?:{_BARE_HOST})(?!\w))(?::\d{{1,5}})?{_PATH})"
    r"|(?<![\w/<>])(?P<bot_command>/[A-Za-z0-9_]{1,64}(?:@[A-Za-z0-9_]{3,32})?)(?![\w/<>])"
    r"|(?<!\w)(?P<mention>@(?:[A-Za-z0-9_]{4,32}|(?i:gif|nft|pic|ufc|vid)))(?!\w)"
    rf"|(?<!{_TAG_LETTER})(?P<hashtag>#(?={_TAG_LETTER}*[^\W\d_]){_TAG_LETTER}+)(?!{_TAG_LETTER}|#)"
    rf"|(?<!{_TAG_LETTER})(?<!\$)(?P<cashtag>\$(?:1INCH|[A-Z]{{1,8}}))(?!{_TAG_LETTER}|\$)"
    r"|(?<![\w+])(?P<phone_number>\+\d(?:[ -]?\d){7,14})(?!\w)"
)
_SIGN = re.compile(r"[@/#$+]\S|\.\S")
"""Every link has one, and it is far cheaper to look for."""


def detected_links(text: str) -> Iterator[tuple[str, int, int]]:
    """Each one's type of entity, and where it starts and ends."""
    if _SIGN.search(text):
        for match in _LINK.finditer(text):
            yield str(match.lastgroup), match.start(), match.end()
