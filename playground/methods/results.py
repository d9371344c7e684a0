"""Inline results: articles and photos."""

import secrets

from playground.errors import bad_request
from playground.keyboards import read_keyboard
from playground.links import is_valid_url, same_origin
from playground.methods.content import read_caption, read_text
from playground.model import InlineResult, Message
from playground.params import Params
from playground.wire import JPEG_SIGNATURE
from playground.world import ANSWER_SECONDS, FakeTelegram

MAX_RESULT_ID_BYTES = 64
MAX_LINKED_PHOTO_BYTES = 5 * 1024 * 1024


async def read_result(world: FakeTelegram, result: Params, query: str) -> InlineResult:
    if result.text("type") not in ("article", "photo"):
        raise bad_request("the playground has inline results of type article and photo only")
    if not 0 < len(result.text("id").encode()) <= MAX_RESULT_ID_BYTES:
        raise bad_request("RESULT_ID_INVALID")
    keyboard = read_keyboard(result.get("reply_markup", dict), private=False, mini_app_url=world.mini_app_url)
    photo = None
    if result.text("type") == "photo":
        text, entities = read_caption(world, result)
        photo = await _photo(world, result)
    elif not result.text("title"):
        raise bad_request("ARTICLE_TITLE_EMPTY")
    else:
        content = result.nested("input_message_content")
        text, entities = read_text(world, content, "message_text", "MESSAGE_TOO_LONG")
    names = result.text("id"), result.text("title"), result.text("description")
    return InlineResult(*names, text, entities, keyboard, query, photo, result.get("photo_url", str))


def fill_with(message: Message, result: InlineResult) -> None:
    message.text, message.entities, message.keyboard = result.text, result.entities, result.keyboard
    message.photo, message.photo_url = result.photo, result.photo_url


def new_inline_message_id() -> str:
    return secrets.token_urlsafe(20)


async def _photo(world: FakeTelegram, result: Params) -> str:
    """Only the Mini App's own server is asked for a picture. One from elsewhere is left empty."""
    if file_id := result.text("photo_file_id"):
        if file_id not in world.photos:
            raise bad_request("wrong remote file identifier specified")
        return file_id
    url = result.require("photo_url", str)
    if not result.text("thumbnail_url"):
        raise bad_request("PHOTO_THUMB_URL_EMPTY")
    if world.mini_app_url is not None and same_origin(url, world.mini_app_url):
        return world.save_photo(await _download_jpeg(url))
    if not is_valid_url(url):
        raise bad_request("WEBDOCUMENT_URL_INVALID")
    return world.save_photo(b"")


async def _download_jpeg(url: str) -> bytes:
    import aiohttp  # slow to load

    try:
        async with (
            aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(ANSWER_SECONDS)) as session,
            session.get(url, allow_redirects=False, raise_for_status=True) as response,
        ):
            image = await response.read()
    except (aiohttp.ClientError, TimeoutError) as error:
        raise bad_request("failed to get HTTP URL content") from error
    if not image.startswith(JPEG_SIGNATURE) or len(image) > MAX_LINKED_PHOTO_BYTES:
        raise bad_request("wrong type of the web page content")
    return image
