"""All that the page shows. `ui/src/types.ts` has the same shapes."""

from playground.methods.profile import DESCRIPTION, commands_shown_to, menu_button
from playground.model import Chat, Document, Json, Message, User
from playground.world import FakeTelegram

MESSAGES_SHOWN = 100
QUOTE_LENGTH = 80


def snapshot(world: FakeTelegram) -> Json:
    people = [user for user in world.users.values() if not user.is_bot]
    chats = [chat for chat in world.chats.values() if not chat.deleted and chat.migrated_to is None]
    return {
        "bot": {
            "name": world.bot.name,
            "username": world.username,
            "hasMiniApp": bool(world.mini_app_url),
            "id": world.bot_id,
            "photo": world.profile.get("photo"),
        },
        "accounts": [_account(world, user) for user in people],
        "chats": [_chat(world, chat, people) for chat in sorted(chats, key=lambda c: c.type == "private")],
    }


def _account(world: FakeTelegram, user: User) -> Json:
    menu = menu_button(world, user.id)
    return {
        "id": user.id,
        "name": user.name,
        "language": user.language,
        "botDescription": DESCRIPTION.shown_to(world, user),
        "menuApp": {"text": menu["text"], "url": menu["web_app"]["url"]}
        if menu["type"] == "web_app"
        else None,
    }


def _chat(world: FakeTelegram, chat: Chat, people: list[User]) -> Json:
    members = [user for user in people if chat.has(user.id)]
    has_bot = chat.type == "private" or chat.has(world.bot_id)
    return {
        "id": chat.id,
        "private": chat.type == "private",
        "title": world.bot.name if chat.type == "private" else chat.title,
        "hasBot": has_bot,
        "members": [user.id for user in members],
        "commands": {user.id: commands_shown_to(world, user, chat) for user in members if has_bot},
        "messages": [_message(chat, message) for message in chat.messages[-MESSAGES_SHOWN:]],
    }


def _message(chat: Chat, message: Message) -> Json:
    replied = chat.message(message.reply_to) if message.reply_to else None
    return {
        "key": page_key(message),
        "senderId": message.sender.id,
        "sender": _author(message),
        "date": message.date,
        "text": _service_text(message, message.service) if message.service else message.text,
        "entities": message.entities,
        "keyboard": message.keyboard,
        "photo": message.photo,
        "document": _document(message.document) if message.document else None,
        "topic": chat.topics[message.topic].name if message.topic and chat.forum else None,
        "forwardedFrom": _origin(message.forward_origin) if message.forward_origin else None,
        "quote": {"sender": _author(replied), "text": replied.text[:QUOTE_LENGTH]} if replied else None,
        "service": message.service is not None,
        "viaBot": message.via_bot,
        "edited": message.edits > 0,
        "onlyFor": message.only_for,
        "inPlaceOf": None if message.in_place_of is None else str(message.in_place_of),
    }


def _document(document: Document) -> Json:
    return {"id": document.file_id, "name": document.name, "size": len(document.content)}


def page_key(message: Message) -> str:
    """Ephemeral messages all have the id 0."""
    return str(message.id) if message.only_for is None else f"ephemeral-{message.ephemeral_id}"


def _author(message: Message) -> str:
    return str(message.sender_chat["title"]) if message.sender_chat else message.sender.name


def _origin(origin: Json) -> str:
    author = origin.get("sender_user") or origin.get("sender_chat") or origin["chat"]
    return str(author.get("first_name") or author["title"])


def _service_text(message: Message, service: Json) -> str:
    match service:
        case {"new_chat_members": [member]}:
            return f"{member['first_name']} joined the group"
        case {"left_chat_member": member}:
            return f"{member['first_name']} left the group"
        case {"write_access_allowed": _}:
            return "You allowed this bot to message you"
        case _:
            return f"{message.sender.name} upgraded the group"
