"""`/friends`, and the keys that call a friend or answer one."""

from functools import partial

from aiogram import Router
from aiogram.types import CallbackQuery, Message

from bot import menus
from bot.context import Context
from bot.friends.posts import FriendAction, FriendTap, blocked_post, list_post
from bot.handlers.chats import Sender
from bot.handlers.commands import command
from bot.handlers.taps import Answer, Tapper
from bot.text import Post
from engine.games import GAMES
from engine.table.commands import Refusal
from features.friends import actions as friends
from features.friends import calling
from features.friends.calling import MOST_INVITED
from features.tables.boards import follow_invitation, is_about_the_guest
from infra.chat.places import Private
from infra.table_store.tables import Outcome
from locales.telling import refusal_text
from locales.words import Words


def register(router: Router) -> None:
    router.message.register(_friends, command("friends"))
    router.callback_query.register(_on_tap, FriendTap.filter())


async def _friends(_: Message, sender: Sender, context: Context) -> None:
    if isinstance(sender.chat, Private):
        post = await _list(context, sender.chat, sender.words, FriendTap(action=FriendAction.LIST))
    else:
        post = menus.notice(sender.words("chat-friends-in-private"))
    await context.replies.send(sender.chat, post)


async def _on_tap(
    _: CallbackQuery, callback_data: FriendTap, tapper: Tapper, context: Context
) -> Answer | None:
    tap, world, person, chat, words = callback_data, context.world, tapper.person, tapper.place, tapper.words
    if not isinstance(chat, Private) or (message_id := tapper.message_id) is None:
        return None

    def told(outcome: Outcome, message: str) -> Answer:
        return Answer(refusal_text(outcome, "", words) if isinstance(outcome, Refusal) else words(message))

    match tap.action:
        case FriendAction.LIST:
            return Answer(
                "", then=partial(context.replies.send, chat, await _list(context, chat, words, tap))
            )
        case FriendAction.PICK:
            return Answer(
                "",
                then=partial(context.replies.edit, chat, message_id, await _list(context, chat, words, tap)),
            )
        case FriendAction.CALL if tap.value in GAMES:
            return told(
                await calling.challenge(world, person, GAMES[tap.value], tap.picked, chat), "chat-board-below"
            )
        case FriendAction.AGAIN:
            return told(await calling.play_again(world, person, tap.value, chat), "chat-board-below")
        case FriendAction.SIT:
            outcome = await follow_invitation(world, person, tap.value, chat.topic)
            has_no_seat = isinstance(outcome, Refusal) and not is_about_the_guest(outcome)
            if has_no_seat and (stored := await context.tables.get(tap.value)):
                return Answer(
                    "", then=partial(context.replies.send, chat, menus.no_seat_offer(stored, words))
                )
            return told(outcome, "chat-seated")
        case FriendAction.BLOCK | FriendAction.UNBLOCK:
            is_blocked = tap.action == FriendAction.BLOCK
            await friends.set_blocked(world, person.id, tap.handles, is_blocked=is_blocked)
            post = blocked_post(tap.handles, words, is_blocked=is_blocked)
            return Answer("", then=partial(context.replies.edit, chat, message_id, post))
    return None


async def _list(context: Context, chat: Private, words: Words, tap: FriendTap) -> Post:
    listed = await friends.friends_of(context.world, chat.chat_id)
    picked = [each.friendship.handle for each in listed if each.friendship.handle in tap.picked][
        :MOST_INVITED
    ]
    return list_post(listed, picked, int(tap.value) if tap.value.isdecimal() else 0, words, context.links)
