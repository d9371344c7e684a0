"""The model in the shapes of the Bot API."""

import hashlib
import mimetypes
import struct

from msgspec import to_builtins

from playground.model import Chat, Document, Entity, Json, Message, Status, User
from playground.world import FakeTelegram

PNG_SIGNATURE = b"\x89PNG\r\n\x1a\n"
JPEG_SIGNATURE = b"\xff\xd8\xff"
ADMIN_RIGHTS = (
    "can_manage_chat",
    "can_delete_messages",
    "can_manage_video_chats",
    "can_restrict_members",
    "can_promote_members",
    "can_change_info",
    "can_invite_users",
    "can_post_stories",
    "can_edit_stories",
    "can_delete_stories",
    "can_send_welcome_messages",
)
MEMBER_RIGHTS = (
    "can_send_messages",
    "can_send_audios",
    "can_send_documents",
    "can_send_photos",
    "can_send_videos",
    "can_send_video_notes",
    "can_send_voice_notes",
    "can_send_polls",
    "can_send_other_messages",
    "can_add_web_page_previews",
    "can_react_to_messages",
    "can_edit_tag",
    "can_change_info",
    "can_invite_users",
    "can_pin_messages",
    "can_manage_topics",
)


def present(**fields: object) -> Json:
    """Telegram leaves out a field that has no value."""
    return {name: value for name, value in fields.items() if value is not None}


def user_json(user: User) -> Json:
    return present(
        id=user.id,
        is_bot=user.is_bot,
        first_name=user.name,
        last_name=user.last_name,
        username=user.username,
        language_code=user.language,
    )


def chat_json(world: FakeTelegram, chat: Chat) -> Json:
    if chat.type == "private":
        user = world.users[chat.id]
        return present(
            id=chat.id, type=chat.type, first_name=user.name, last_name=user.last_name, username=user.username
        )
    return present(id=chat.id, type=chat.type, title=chat.title, is_forum=chat.forum or None)


def chat_instance(chat_id: int) -> str:
    return str(int.from_bytes(hashlib.sha256(str(chat_id).encode()).digest()[:8], signed=True))


def member_json(chat: Chat, user: User, status: Status) -> Json:
    member = {"status": status, "user": user_json(user)}
    anonymous = {"is_anonymous": user.id in chat.anonymous_admins}
    details: dict[Status, Json] = {
        "creator": anonymous,
        "administrator": anonymous | {"can_be_edited": False} | dict.fromkeys(ADMIN_RIGHTS, True),
        "restricted": {"is_member": True, "until_date": 0} | dict.fromkeys(MEMBER_RIGHTS, False),
        "kicked": {"until_date": 0},
    }
    return member | details.get(status, {})


def message_json(world: FakeTelegram, message: Message, *, with_reply: bool = True) -> Json:
    chat = world.chats[message.chat_id]
    entities = [_entity_json(world, entity) for entity in message.entities] or None
    if message.photo:
        photo = [photo_json(message.photo, world.photos[message.photo])]
        content = present(photo=photo, caption=message.text or None, caption_entities=entities)
    elif message.document:
        document = _document_json(message.document)
        content = present(document=document, caption=message.text or None, caption_entities=entities)
    else:
        content = message.service or present(text=message.text, entities=entities)
    return {"from": user_json(message.sender)} | present(
        message_id=message.id,
        ephemeral_message_id=message.ephemeral_id,
        receiver_user=_receiver_json(world, message),
        date=message.date,
        edit_date=message.edit_date,
        chat=chat_json(world, chat),
        sender_chat=message.sender_chat,
        message_thread_id=message.topic or message.thread,
        is_topic_message=True if message.topic and chat.forum else None,
        forward_origin=message.forward_origin,
        is_automatic_forward=message.is_channel_post or None,
        reply_to_message=_replied_json(world, chat, message) if with_reply else None,
        via_bot=user_json(world.bot) if message.via_bot else None,
        reply_markup={"inline_keyboard": to_builtins(message.keyboard)} if message.keyboard else None,
        **content,
    )


def without_thread(message: Json) -> Json:
    return {
        name: value
        for name, value in message.items()
        if name not in ("message_thread_id", "is_topic_message")
    }


def _receiver_json(world: FakeTelegram, message: Message) -> Json | None:
    if message.only_for is None:
        return None
    return user_json(world.users[message.only_for] if message.sender.id == world.bot_id else world.bot)


def _replied_json(world: FakeTelegram, chat: Chat, message: Message) -> Json | None:
    if message.reply_to and (replied := chat.message(message.reply_to)):
        return message_json(world, replied, with_reply=False)
    if message.topic is None or not chat.forum:
        return None
    # Every message in a topic counts as a reply to the one that opened it.
    topic = chat.topics[message.topic]
    opening = Message(
        chat_id=chat.id,
        sender=topic.creator,
        id=message.topic,
        date=message.date,
        topic=message.topic,
        service={"forum_topic_created": {"name": topic.name, "icon_color": 0x6FB9F0}},
    )
    return message_json(world, opening, with_reply=False)


def _entity_json(world: FakeTelegram, entity: Entity) -> Json:
    fields: Json = to_builtins(entity)
    if user_id := fields.pop("user_id", None):
        fields["user"] = user_json(world.users[user_id])
    return fields


def _document_json(document: Document) -> Json:
    return present(
        file_id=document.file_id,
        file_unique_id=document.file_id[:12],
        file_name=document.name,
        mime_type=mimetypes.guess_type(document.name)[0],
        file_size=len(document.content),
    )


def photo_json(file_id: str, image: bytes) -> Json:
    is_png = image.startswith(PNG_SIGNATURE) and len(image) >= 24
    width, height = struct.unpack(">II", image[16:24]) if is_png else (1280, 720)
    return present(
        file_id=file_id, file_unique_id=file_id[:12], width=width, height=height, file_size=len(image)
    )
