"""Sending, editing and deleting."""

import re
import secrets

from playground.errors import ApiError, bad_request, too_many_requests
from playground.keyboards import read_keyboard
from playground.methods.access import reach_chat
from playground.methods.content import MAX_CAPTION, read_caption, read_text
from playground.methods.ephemeral import address_to_one, ephemeral_message
from playground.model import Chat, Document, Entity, Json, Keyboard, Message
from playground.params import Params
from playground.unsettled import OLD_POST_SECONDS
from playground.wire import JPEG_SIGNATURE, PNG_SIGNATURE, message_json
from playground.world import FakeTelegram

DELETE_SECONDS = 48 * 3600
MAX_PHOTO_BYTES = 10 * 1024 * 1024
MAX_DOCUMENT_BYTES = 50 * 1024 * 1024
IMAGE_SIGNATURES = (PNG_SIGNATURE, JPEG_SIGNATURE, b"GIF8", b"RIFF")
INLINE_MESSAGE_ID = re.compile(r"[A-Za-z0-9_-]{27,}")
NOT_MODIFIED = (
    "message is not modified: specified new message content and reply markup "
    "are exactly the same as a current content and reply markup of the message"
)


def send_message(world: FakeTelegram, params: Params) -> Json:
    message = _draft(world, params, "text messages")
    message.text, message.entities = read_text(world, params, "text", "message is too long")
    _spend(world, message)
    return message_json(world, world.post(message))


def send_photo(world: FakeTelegram, params: Params) -> Json:
    message = _draft(world, params, "photos")
    message.text, message.entities = read_caption(world, params)
    reference, upload = params.text("photo"), params.upload("photo")
    image = upload.content if upload else world.photos.get(reference)
    if image is None:
        raise bad_request("wrong file identifier/HTTP URL specified")
    if not image.startswith(IMAGE_SIGNATURES) or len(image) > MAX_PHOTO_BYTES:
        raise bad_request("IMAGE_PROCESS_FAILED")
    _spend(world, message)
    message.photo = reference if reference in world.photos else world.save_photo(image)
    return message_json(world, world.post(message))


def send_document(world: FakeTelegram, params: Params) -> Json:
    message = _draft(world, params, "documents")
    message.text, message.entities = read_caption(world, params)
    message.document = _document(world, params)
    _spend(world, message)
    return message_json(world, world.post(message))


def edit_message_text(world: FakeTelegram, params: Params) -> Json | bool:
    message = _editable(world, params)
    return _edit(world, params, message, *_new_text(world, params, message))


def edit_message_caption(world: FakeTelegram, params: Params) -> Json | bool:
    return _edit_caption(world, params, _editable(world, params))


def edit_message_reply_markup(world: FakeTelegram, params: Params) -> Json | bool:
    message = _editable(world, params)
    return _edit(world, params, message, message.text, message.entities)


def delete_message(world: FakeTelegram, params: Params) -> bool:
    chat = reach_chat(world, params, "edit")
    message = chat.message(params.require("message_id", int))
    if message is None:
        raise bad_request("message to delete not found")
    allowed = message.sender.id == world.bot_id or chat.type == "private" or chat.is_admin(world.bot_id)
    if not allowed or world.pulse.now() - message.date > DELETE_SECONDS:
        raise bad_request("message can't be deleted")
    message.deleted = True
    world.save_message(message)
    return True


def edit_ephemeral_message_text(world: FakeTelegram, params: Params) -> Json | bool:
    message = ephemeral_message(world, params, "edit")
    text, entities = _new_text(world, params, message)
    if len(text) > MAX_CAPTION:  # reported, although the documentation allows 4096
        raise bad_request("MEDIA_CAPTION_TOO_LONG")
    return _edit(world, params, message, text, entities)


def edit_ephemeral_message_caption(world: FakeTelegram, params: Params) -> Json | bool:
    return _edit_caption(world, params, ephemeral_message(world, params, "edit"))


def edit_ephemeral_message_reply_markup(world: FakeTelegram, params: Params) -> Json | bool:
    message = ephemeral_message(world, params, "edit")
    return _edit(world, params, message, message.text, message.entities)


def delete_ephemeral_message(world: FakeTelegram, params: Params) -> bool:
    ephemeral_message(world, params, "delete").deleted = True
    return True


def _new_text(world: FakeTelegram, params: Params, message: Message) -> tuple[str, tuple[Entity, ...]]:
    if message.photo or message.document:
        raise bad_request("there is no text in the message to edit")
    return read_text(world, params, "text", "MESSAGE_TOO_LONG")


def _edit_caption(world: FakeTelegram, params: Params, message: Message) -> Json | bool:
    if not message.photo and not message.document:
        raise bad_request("there is no caption in the message to edit")
    return _edit(world, params, message, *read_caption(world, params))


def _draft(world: FakeTelegram, params: Params, kind: str) -> Message:
    """All of a new message but its content."""
    chat = reach_chat(world, params, "write")
    if chat.bot_status == "restricted":
        raise bad_request(f"not enough rights to send {kind} to the chat")
    replied = _replied(world, chat, params)
    topic = _topic(chat, params, replied)
    _check_slow_mode(world, chat)
    message = Message(
        chat_id=chat.id,
        sender=world.bot,
        topic=topic,
        reply_to=replied.id if replied else None,
        silent=params.flag("disable_notification"),
        keyboard=_keyboard(world, params, private=chat.type == "private"),
    )
    address_to_one(world, params, message)
    return message


def _topic(chat: Chat, params: Params, replied: Message | None) -> int | None:
    topic = params.get("message_thread_id", int) or (replied.topic if replied else None)
    if topic is None or not chat.forum:
        return None
    if topic not in chat.topics:
        raise bad_request("message thread not found")
    if chat.topics[topic].closed and not chat.is_admin(chat.bot_id):
        raise bad_request("TOPIC_CLOSED")
    return topic


def _check_slow_mode(world: FakeTelegram, chat: Chat) -> None:
    if chat.slow_mode_seconds and not chat.is_admin(world.bot_id):
        sent_at = (
            m.date for m in reversed(chat.history) if m.sender.id == world.bot_id and m.id and not m.service
        )
        wait = next(sent_at, 0) + chat.slow_mode_seconds - int(world.pulse.now())
        if wait > 0:
            raise too_many_requests(wait)


def _document(world: FakeTelegram, params: Params) -> Document:
    if upload := params.upload("document"):
        if not upload.content:
            raise bad_request("file must be non-empty")
        if len(upload.content) > MAX_DOCUMENT_BYTES:
            raise ApiError(413)
        return Document(secrets.token_urlsafe(18), upload.name, upload.content)
    if not params.text("document"):
        raise bad_request("there is no document in the request")
    if sent_before := world.document(params.text("document")):
        return sent_before
    raise bad_request("wrong file identifier/HTTP URL specified")


def _spend(world: FakeTelegram, message: Message) -> None:
    if message.only_for is None or world.unsettled.ephemeral_counts:
        world.budget.spend(world.chats[message.chat_id], world.pulse.now())


def _replied(world: FakeTelegram, chat: Chat, params: Params) -> Message | None:
    reply = params.nested("reply_parameters")
    message_id = reply.get("message_id", int) or params.get("reply_to_message_id", int)
    if message_id is None:
        return None
    replied = chat.message(message_id)
    if replied and replied.is_channel_post and world.pulse.now() - replied.date > OLD_POST_SECONDS:
        replied = replied if world.unsettled.replies_to_old_posts or chat.is_admin(world.bot_id) else None
    optional = reply.flag("allow_sending_without_reply") or params.flag("allow_sending_without_reply")
    if replied is None and not optional:
        raise bad_request("message to be replied not found")
    return replied


def _keyboard(world: FakeTelegram, params: Params, *, private: bool) -> Keyboard:
    return read_keyboard(params.get("reply_markup", dict), private=private, mini_app_url=world.mini_app_url)


def _editable(world: FakeTelegram, params: Params) -> Message:
    if inline_message_id := params.text("inline_message_id"):
        if not INLINE_MESSAGE_ID.fullmatch(inline_message_id):
            raise bad_request("invalid inline message identifier specified")
        message = world.inline_message(inline_message_id)
        if message is None:
            raise bad_request("MESSAGE_ID_INVALID")
        return message
    message = reach_chat(world, params, "edit").message(params.require("message_id", int))
    if message is None:
        raise bad_request("message to edit not found")
    if message.sender.id != world.bot_id or message.service:
        raise bad_request("message can't be edited")
    return message


def _edit(
    world: FakeTelegram, params: Params, message: Message, text: str, entities: tuple[Entity, ...]
) -> Json | bool:
    chat = world.chats[message.chat_id]
    keyboard = _keyboard(world, params, private=chat.type == "private" and not message.via_bot)
    # An edit that changes nothing still reaches Telegram, so it is paid for.
    _spend(world, message)
    if (text, entities, keyboard) == (message.text, message.entities, message.keyboard):
        raise bad_request(NOT_MODIFIED)
    message.text, message.entities, message.keyboard = text, entities, keyboard
    message.edits += 1
    message.edit_date = int(world.pulse.now())
    world.save_message(message)
    return True if message.inline_message_id or message.only_for else message_json(world, message)
