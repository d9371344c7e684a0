"""Questions about chats and their members."""

from playground.errors import bad_request
from playground.methods.access import reach_chat
from playground.model import Json
from playground.notices import change_status
from playground.params import Params
from playground.wire import chat_json, member_json, present
from playground.world import FakeTelegram

GIFT_TYPES = (
    "unlimited_gifts",
    "limited_gifts",
    "unique_gifts",
    "premium_subscription",
    "gifts_from_channels",
)


def get_chat(world: FakeTelegram, params: Params) -> Json:
    chat = reach_chat(world, params, "read")
    channels = (m.sender_chat["id"] for m in chat.history if m.is_channel_post and m.sender_chat)
    return (
        chat_json(world, chat)
        | present(linked_chat_id=next(channels, None))
        | {
            "accent_color_id": 0,
            "max_reaction_count": 11,
            "accepted_gift_types": dict.fromkeys(GIFT_TYPES, False),
        }
    )


def get_chat_member(world: FakeTelegram, params: Params) -> Json:
    user_id = params.require("user_id", int)
    chat = reach_chat(world, params, "read" if user_id == world.bot_id else "members")
    user = world.users.get(user_id)
    if user is None:
        raise bad_request("user not found")
    if chat.hidden_members_error and not (
        user.is_bot or chat.is_admin(user.id) or chat.is_admin(world.bot_id)
    ):
        raise bad_request(chat.hidden_members_error)
    return member_json(chat, user, chat.members.get(user.id, "left"))


def get_chat_administrators(world: FakeTelegram, params: Params) -> list[Json]:
    chat = reach_chat(world, params, "members")
    if chat.type == "private":
        raise bad_request("there are no administrators in the private chat")
    return [
        member_json(chat, world.users[user_id], status)
        for user_id, status in chat.members.items()
        if chat.is_admin(user_id) and user_id not in chat.anonymous_admins
    ]


def leave_chat(world: FakeTelegram, params: Params) -> bool:
    chat = reach_chat(world, params, "members")
    if chat.type == "private":
        raise bad_request("chat member status can't be changed in private chats")
    change_status(world, chat, world.bot, "left", by=world.bot)
    return True
