"""Whether the bot may touch a chat."""

from typing import Literal

from playground.errors import bad_request, forbidden
from playground.model import Chat
from playground.params import Params
from playground.world import FakeTelegram


def reach_chat(
    world: FakeTelegram, params: Params, purpose: Literal["read", "members", "edit", "write"]
) -> Chat:
    chat_id = params.values.get("chat_id")
    if chat_id in (None, ""):
        raise bad_request("chat_id is empty")
    chat = world.chats.get(chat_id) if isinstance(chat_id, int) else None
    if chat is None:
        raise bad_request("chat not found")
    if chat.type == "private":
        if purpose in ("edit", "write"):
            _check_private(chat)
        return chat
    if chat.bot_id not in chat.members:
        raise bad_request("chat not found")
    if chat.type == "group" and purpose == "read":
        return chat  # whatever has become of it, or of the bot there
    if chat.migrated_to is not None and purpose != "edit":
        raise bad_request("group chat was upgraded to a supergroup chat", migrate_to_chat_id=chat.migrated_to)
    if chat.deleted:
        raise forbidden("the group chat was deleted")
    if chat.bot_status == "kicked":
        raise forbidden(f"bot was kicked from the {chat.type} chat")
    if chat.bot_status == "left":
        raise forbidden(f"bot is not a member of the {chat.type} chat")
    return chat


def _check_private(chat: Chat) -> None:
    if chat.deleted:
        raise forbidden("user is deactivated")
    if chat.bot_status == "kicked":
        raise forbidden("bot was blocked by the user")
    if chat.bot_status == "left":
        raise forbidden("bot can't initiate conversation with a user")
