"""What the bot is told about events in a chat: privacy mode and changes of membership."""

from playground.model import Chat, GuestQuery, Json, Message, Status, User
from playground.wire import chat_json, member_json, message_json, user_json, without_thread
from playground.world import FakeTelegram, new_query_id


def publish(world: FakeTelegram, message: Message) -> Message:
    """Post someone's message, and pass it to the bot if the bot may see it."""
    world.post(message)
    if _reaches_bot(world, message):
        sent = message_json(world, message)
        hides_topic = message.only_for and message.topic and not world.unsettled.ephemeral_command_has_topic
        world.updates.push("message", without_thread(sent) if hides_topic else sent)
    elif _summons_guest(world, message):
        query_id = new_query_id()
        world.guest_queries[query_id] = GuestQuery(message, world.pulse.now())
        world.updates.push("guest_message", message_json(world, message) | {"guest_query_id": query_id})
    return message


def announce(world: FakeTelegram, chat: Chat, by: User, service: Json, *, update: bool = True) -> None:
    message = world.post(Message(chat_id=chat.id, sender=by, service=service))
    if update and chat.has(world.bot_id):
        world.updates.push("message", message_json(world, message))


def change_status(
    world: FakeTelegram, chat: Chat, user: User, status: Status, *, by: User, update: bool = True
) -> None:
    old_status, was_in = chat.members.get(user.id, "left"), chat.has(user.id)
    chat.members[user.id] = status
    world.save_chat(chat)
    is_bot = user.id == world.bot_id
    if update and status != old_status and (is_bot or chat.is_admin(world.bot_id)):
        tell_status(world, chat, user, old_status, by=by)
    if chat.type != "private" and was_in != chat.has(user.id):
        who = user_json(user)
        announce(
            world,
            chat,
            by,
            {"left_chat_member": who} if was_in else {"new_chat_members": [who]},
            update=update,
        )


def tell_status(world: FakeTelegram, chat: Chat, user: User, old_status: Status, *, by: User) -> None:
    change = {
        "chat": chat_json(world, chat),
        "from": user_json(by),
        "date": int(world.pulse.now()),
        "old_chat_member": member_json(chat, user, old_status),
        "new_chat_member": member_json(chat, user, chat.members[user.id]),
    }
    world.updates.push("my_chat_member" if user.id == world.bot_id else "chat_member", change)


def _summons_guest(world: FakeTelegram, message: Message) -> bool:
    """A mention of the bot, or a reply to it, in a group that it is not in."""
    chat = world.chats[message.chat_id]
    if not world.guest_mode or chat.type == "private" or chat.has(world.bot_id):
        return False
    replied = chat.message(message.reply_to) if message.reply_to else None
    mentioned = [message.text_of(entity).lower() for entity in message.entities if entity.type == "mention"]
    return f"@{world.username.lower()}" in mentioned or bool(replied and replied.sender.id == world.bot_id)


def _reaches_bot(world: FakeTelegram, message: Message) -> bool:
    chat = world.chats[message.chat_id]
    from_a_bot = message.sender.is_bot and message.sender_chat is None
    if from_a_bot or not chat.has(world.bot_id):
        return False
    if chat.type == "private" or chat.is_admin(world.bot_id) or message.via_bot or message.only_for:
        return True
    replied = chat.message(message.reply_to) if message.reply_to else None
    if replied and replied.sender.id == world.bot_id:
        return True
    for entity in message.entities:
        if entity.type == "bot_command" and entity.offset == 0:
            _, _, addressee = message.text_of(entity).partition("@")
            return addressee.lower() == world.username.lower() if addressee else chat.bot_wrote_last
    return False
