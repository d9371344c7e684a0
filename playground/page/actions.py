"""What a visitor can do on the page. `ui/src/types.ts` has the same shapes."""

from msgspec import Struct

from playground.links import read_bot_link
from playground.model import Chat, InlineResult, Json, Message, User
from playground.page.snapshot import page_key
from playground.people.sharing import CLIENT_VERSION, Sharing


class Action(Struct, tag_field="do", rename="camel"):
    user: int


class Say(Action, tag="say"):
    chat: int
    text: str
    reply_to: str | None = None


class Forward(Action, tag="forward"):
    chat: int
    message: str
    to: int


class TapButton(Action, tag="tap"):
    chat: int
    message: str
    data: str


class Delete(Action, tag="delete"):
    chat: int
    message: str


class Search(Action, tag="search"):
    chat: int
    query: str


class SendResult(Action, tag="sendResult"):
    chat: int
    result: InlineResult


class Share(Action, tag="share"):
    chat: int
    prepared: str


class AllowWriting(Action, tag="allowWriting"):
    pass


class StartInGroup(Action, tag="startInGroup"):
    chat: int
    payload: str | None = None


class ReadLink(Action, tag="readLink"):
    url: str


class OpenApp(Action, tag="launch"):
    theme: Json
    url: str | None = None
    start_param: str | None = None
    version: str = CLIENT_VERSION


AnyAction = (
    Say
    | Forward
    | TapButton
    | Delete
    | Search
    | SendResult
    | Share
    | AllowWriting
    | StartInGroup
    | ReadLink
    | OpenApp
)


async def perform(people: Sharing, action: AnyAction) -> object:
    """Raises ValueError for what the person cannot do, and TimeoutError if the bot stays silent."""
    user = _user(people, action.user)
    match action:
        case Say():
            replied = _message(people, action.chat, action.reply_to) if action.reply_to else None
            people.say(user, _chat(people, action.chat), action.text, reply_to=replied)
        case Forward():
            people.forward(user, _message(people, action.chat, action.message), _chat(people, action.to))
        case TapButton():
            return await people.tap(user, _message(people, action.chat, action.message), data=action.data)
        case Delete():
            people.delete(_message(people, action.chat, action.message))
        case Search():
            return await people.inline_query(user, action.query, chat=_chat(people, action.chat))
        case SendResult():
            people.send_inline(user, _chat(people, action.chat), action.result)
        case Share():
            people.share_prepared(user, _chat(people, action.chat), action.prepared)
        case AllowWriting():
            people.allow_writing(user)
        case StartInGroup():
            people.start_in_group(user, _chat(people, action.chat), action.payload)
        case ReadLink():
            link = read_bot_link(action.url, people.world.username)
            return link._asdict() if link else None
        case OpenApp():
            return people.launch(
                user,
                url=action.url,
                start_param=action.start_param,
                version=action.version,
                theme=action.theme,
            )
    return None


def _user(people: Sharing, user_id: int) -> User:
    user = people.world.users.get(user_id)
    if user is None or user.is_bot:
        raise ValueError("there is no such account")
    return user


def _chat(people: Sharing, chat_id: int) -> Chat:
    if chat_id not in people.world.chats:
        raise ValueError("there is no such chat")
    return people.world.chats[chat_id]


def _message(people: Sharing, chat_id: int, key: str) -> Message:
    for message in reversed(_chat(people, chat_id).history):
        if page_key(message) == key:
            return message
    raise ValueError("there is no such message")
