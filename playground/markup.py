"""Telegram's HTML, parsed into plain text and entities."""

import re
from bisect import bisect_left
from collections.abc import Container
from typing import Any, NamedTuple

from msgspec import structs

from playground.detection import detected_links
from playground.errors import ApiError, bad_request
from playground.links import is_valid_url
from playground.model import Entity

PLAIN_TAGS = {
    "b": "bold",
    "strong": "bold",
    "i": "italic",
    "em": "italic",
    "u": "underline",
    "ins": "underline",
    "s": "strikethrough",
    "strike": "strikethrough",
    "del": "strikethrough",
    "tg-spoiler": "spoiler",
    "span": "spoiler",
    "code": "code",
    "pre": "pre",
}
TAGS = {*PLAIN_TAGS, "a", "blockquote", "tg-time", "tg-emoji"}
NAMED_CHARACTERS = {"lt": "<", "gt": ">", "amp": "&", "quot": '"'}

REFERENCE = re.compile(r"&(?:(lt|gt|amp|quot)(?![A-Za-z])|#(\d{1,7})|#x([0-9A-Fa-f]{1,6}));?")
TAG_NAME = re.compile(r"</?([^\s>]*)")
ATTRIBUTE = re.compile(r"""\s*([^\s=>]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|([A-Za-z0-9.-]+)(?=[\s>])))?""")
TAG_END = re.compile(r"\s*>")
TIME_FORMAT = re.compile(r"r|w?[dD]?[tT]?")
MENTION_LINK = re.compile(r"tg://user\?id=(\d+)")
DROPPED = re.compile("[\r\u030a\u0333\u033f\u2028-\u202e]")


class OpenTag(NamedTuple):
    name: str
    attributes: dict[str, str]
    offset: int


def utf16_length(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2


def parse_html(source: str, known_users: Container[int]) -> tuple[str, list[Entity]]:
    text = ""
    entities: list[Entity] = []
    open_tags: list[OpenTag] = []
    position = 0
    while tag := TAG_NAME.search(source, position):
        text += _unescape(source[position : tag.start()])
        name, where = tag[1].lower(), f"at byte offset {len(source[: tag.start()].encode())}"
        if tag[0].startswith("</"):
            position = _read_end_tag(source, tag.end(), name, open_tags, where)
            entities += _entity(open_tags.pop(), utf16_length(text), known_users)
        else:
            attributes, position = _read_start_tag(source, tag.end(), name, where)
            open_tags.append(OpenTag(name, attributes, utf16_length(text)))
    if open_tags:
        raise _unparsable(f'Can\'t find end tag corresponding to start tag "{open_tags[-1].name}"')
    return text + _unescape(source[position:]), entities


def finish(text: str, entities: list[Entity]) -> tuple[str, tuple[Entity, ...]]:
    """Clean and trim the text and mark its links, as Telegram does with every message."""
    dropped = [utf16_length(text[: found.start()]) for found in DROPPED.finditer(text)]
    text = DROPPED.sub("", text)
    lead = utf16_length(text) - utf16_length(text.lstrip())
    text = text.strip()
    kept = []
    for entity in entities:
        start, end = (
            at - bisect_left(dropped, at) - lead for at in (entity.offset, entity.offset + entity.length)
        )
        start, end = max(start, 0), min(end, utf16_length(text))
        if end > start:
            kept.append(structs.replace(entity, offset=start, length=end - start))
    opaque = [entity for entity in kept if entity.type in ("code", "pre", "text_link", "text_mention")]
    for kind, first, last in detected_links(text):
        start, length = utf16_length(text[:first]), utf16_length(text[first:last])
        if not any(e.offset < start + length and start < e.offset + e.length for e in opaque):
            kept.append(Entity(kind, start, length))
    return text, tuple(sorted(kept, key=lambda entity: (entity.offset, -entity.length)))


def _unparsable(reason: str) -> ApiError:
    return bad_request(f"can't parse entities: {reason}")


def _unescape(text: str) -> str:
    def character(match: re.Match[str]) -> str:
        if match[1]:
            return NAMED_CHARACTERS[match[1]]
        code = int(match[2]) if match[2] else int(match[3], 16)
        return chr(code) if 0 < code < 0x10FFFF and not 0xD800 <= code <= 0xDFFF else match[0]

    return REFERENCE.sub(character, text)


def _read_start_tag(source: str, position: int, name: str, where: str) -> tuple[dict[str, str], int]:
    if position == len(source):
        raise _unparsable(f"Unclosed start tag {where}")
    if name not in TAGS:
        raise _unparsable(f'Unsupported start tag "{name}" {where}')
    attributes = {}
    while not (end := TAG_END.match(source, position)):
        attribute = ATTRIBUTE.match(source, position)
        if attribute is None:
            raise _unparsable(f"Unclosed start tag {where}")
        attributes[attribute[1].lower()] = _unescape(attribute[2] or attribute[3] or attribute[4] or "")
        position = attribute.end()
    if name == "span" and attributes.get("class") != "tg-spoiler":
        raise _unparsable(f'Tag "span" must have class "tg-spoiler" {where}')
    return attributes, end.end()


def _read_end_tag(source: str, position: int, name: str, open_tags: list[OpenTag], where: str) -> int:
    if not open_tags:
        raise _unparsable(f"Unexpected end tag {where}")
    end = TAG_END.match(source, position)
    if end is None:
        raise _unparsable(f"Unclosed end tag {where}")
    if name not in ("", expected := open_tags[-1].name):
        raise _unparsable(f'Unmatched end tag {where}, expected "</{expected}>", found "</{name}>"')
    return end.end()


def _entity(tag: OpenTag, end: int, known_users: Container[int]) -> list[Entity]:
    def marked(kind: str, **details: Any) -> list[Entity]:
        return [Entity(kind, tag.offset, end - tag.offset, **details)]

    match tag.name:
        case "a":
            url = tag.attributes.get("href", "")
            # A bad link or an unknown person is no error: the text just stays plain.
            if mention := MENTION_LINK.fullmatch(url):
                user_id = int(mention[1])
                return marked("text_mention", user_id=user_id) if user_id in known_users else []
            return marked("text_link", url=url) if is_valid_url(url) else []
        case "blockquote":
            return marked("expandable_blockquote" if "expandable" in tag.attributes else "blockquote")
        case "tg-emoji":
            return marked("custom_emoji", custom_emoji_id=tag.attributes.get("emoji-id", ""))
        case "tg-time":
            unix, time_format = tag.attributes.get("unix", ""), tag.attributes.get("format", "")
            if not TIME_FORMAT.fullmatch(time_format):
                raise _unparsable("Invalid date format used")
            if not unix.isdecimal():
                raise _unparsable("Invalid Unix time specified")
            return marked("date_time", unix_time=int(unix), date_time_format=time_format or None)
        case _:
            return marked(PLAIN_TAGS[tag.name])
