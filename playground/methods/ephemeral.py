"""Who may be sent an ephemeral message, and how the bot names one afterwards."""

from playground.errors import QUERY_TOO_OLD, bad_request
from playground.methods.access import reach_chat
from playground.model import Chat, Message
from playground.params import Params
from playground.world import FakeTelegram

EPHEMERAL_SECONDS = 15


def address_to_one(world: FakeTelegram, params: Params, message: Message) -> None:
    """Make a new message ephemeral, if its call asks for that and may."""
    chat = world.chats[message.chat_id]
    ephemeral = params.nested("ephemeral_message_parameters")
    command_id = params.nested("reply_parameters").get("ephemeral_message_id", int)
    if not ephemeral.values:
        if command_id is not None:
            raise bad_request("a reply to an ephemeral message must be ephemeral")
        return
    message.only_for = receiver = ephemeral.require("receiver_user_id", int)
    if chat.type == "private":
        raise bad_request("ephemeral messages can be sent only in groups")
    if not chat.has(receiver) or world.users[receiver].is_bot:
        raise bad_request("user not found")
    tapped = None
    if tap_id := ephemeral.text("callback_query_id"):
        tapped = _just_tapped(world, chat, receiver, tap_id)
    elif command_id is not None:
        command = chat.ephemeral(command_id)
        if command is None or command.sender.id != receiver or _is_too_old(world, command.date):
            raise bad_request("message to be replied not found")
    elif not chat.is_admin(world.bot_id):
        raise bad_request("BOT_NOT_ADMIN")
    if ephemeral.flag("replace_callback_query_message"):
        if tapped is None or tapped.only_for is not None:
            raise bad_request("only an ordinary message that was tapped can be replaced")
        message.in_place_of = tapped.id


def ephemeral_message(world: FakeTelegram, params: Params, verb: str) -> Message:
    message = reach_chat(world, params, "edit").ephemeral(params.require("ephemeral_message_id", int))
    receiver = params.require("receiver_user_id", int)
    if message is None or message.only_for != receiver or message.sender.id != world.bot_id:
        raise bad_request(f"message to {verb} not found")
    return message


def _just_tapped(world: FakeTelegram, chat: Chat, receiver: int, tap_id: str) -> Message:
    tap = world.taps.get(tap_id)
    if tap is None or tap.user.id != receiver or _is_too_old(world, tap.time):
        raise bad_request(QUERY_TOO_OLD)
    if tap.answer is not None and not world.unsettled.ephemeral_after_answer:
        raise bad_request(QUERY_TOO_OLD)
    if tap.message is None or tap.message.chat_id != chat.id:
        raise bad_request(QUERY_TOO_OLD)
    return tap.message


def _is_too_old(world: FakeTelegram, moment: float) -> bool:
    return world.pulse.now() - moment > EPHEMERAL_SECONDS
