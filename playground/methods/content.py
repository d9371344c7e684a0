"""The text of a message, read from a call."""

import msgspec

from playground.errors import bad_request
from playground.markup import finish, parse_html
from playground.model import Entity
from playground.params import Params
from playground.world import FakeTelegram

MAX_TEXT = 4096
MAX_CAPTION = 1024
MAX_SOURCE_BYTES = 32 * 1024
"""Before parsing, so tags and links count."""


def read_formatted(world: FakeTelegram, params: Params, field: str) -> tuple[str, tuple[Entity, ...]]:
    text, parse_mode = params.text(field), params.text("parse_mode")
    if len(text.encode()) > MAX_SOURCE_BYTES:
        raise bad_request("text is too long")
    if given := params.each("caption_entities" if field == "caption" else "entities"):
        return finish(text, [_read_entity(world, entity) for entity in given])
    if not parse_mode:
        return finish(text, [])
    if parse_mode.lower() != "html":
        raise bad_request("unsupported parse_mode: the playground parses HTML only")
    return finish(*parse_html(text, world.users))


def read_text(
    world: FakeTelegram, params: Params, field: str, too_long: str
) -> tuple[str, tuple[Entity, ...]]:
    text, entities = read_formatted(world, params, field)
    if not text:
        raise bad_request("text must be non-empty" if params.text(field) else "message text is empty")
    if len(text) > MAX_TEXT:
        raise bad_request(too_long)
    return text, entities


def read_caption(world: FakeTelegram, params: Params) -> tuple[str, tuple[Entity, ...]]:
    text, entities = read_formatted(world, params, "caption")
    if len(text) > MAX_CAPTION:
        raise bad_request("message caption is too long")
    return text, entities


def _read_entity(world: FakeTelegram, entity: Params) -> Entity:
    user_id = entity.nested("user").get("id", int)
    if user_id is not None and user_id not in world.users:
        raise bad_request("user not found")
    try:
        return msgspec.convert(entity.values | {"user_id": user_id}, Entity)
    except msgspec.ValidationError as error:
        raise bad_request(f"can't parse MessageEntity: {error}") from error
