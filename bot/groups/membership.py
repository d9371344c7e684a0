"""News of a chat: we were added or blocked, somebody came or left, a group became a supergroup."""

from aiogram import F, Router
from aiogram.filters import JOIN_TRANSITION, ChatMemberUpdatedFilter
from aiogram.types import ChatMemberUpdated, Message

from bot import menus
from bot.context import Context, person_of
from bot.groups.upgrades import follow_if_upgraded
from bot.handlers.chats import give_group_a_language
from bot.telegram.port import is_in_chat
from bot.text import Post
from features.groups import actions as groups
from features.groups import members
from features.people import actions as accounts
from infra.accounts.people import PersonId
from infra.chat.places import Group

_IN_A_GROUP = F.chat.type.in_({"group", "supergroup"})
_GREETING = Post("greeting")
"""Stands for it in any language."""


def register(router: Router) -> None:
    router.my_chat_member.register(_blocked_or_unblocked, F.chat.type == "private")
    router.my_chat_member.register(_added, _IN_A_GROUP, ChatMemberUpdatedFilter(JOIN_TRANSITION))
    router.my_chat_member.register(_rights_changed, _IN_A_GROUP)
    router.chat_member.register(_member_changed, _IN_A_GROUP)
    router.message.register(_upgraded, F.migrate_to_chat_id | F.migrate_from_chat_id)
    router.message.register(_member_left, F.left_chat_member)
    router.message.register(_members_joined, F.new_chat_members)


async def greet_once(context: Context, group: Group) -> None:
    """A link that adds us to a group brings two updates, in either order: the news, and a /start."""
    if await context.replies.is_first_in_a_minute(group, _GREETING.html):
        await context.replies.send(group, menus.greeting(await context.words_in(group)))


async def _blocked_or_unblocked(change: ChatMemberUpdated, context: Context) -> None:
    if change.new_chat_member.status == "member":
        await accounts.change_profile(context.world, PersonId(change.chat.id), may_write=True)
    else:
        await accounts.note_blocked(context.world, PersonId(change.chat.id))


async def _added(change: ChatMemberUpdated, context: Context) -> None:
    world, group, title = context.world, Group(change.chat.id), change.chat.title or ""
    if change.chat.type == "group":
        await groups.note_basic_group(world, group.chat_id, title)
    elif await _is_an_upgrade(context, group, title):
        return
    await give_group_a_language(context, group, change.from_user)
    if not await groups.note_reached(world, group.chat_id):
        await greet_once(context, group)


async def _is_an_upgrade(context: Context, group: Group, title: str) -> bool:
    """An upgrade also says that we were added, before or after its service messages."""
    if await context.groups.league_of(group.chat_id) == group.chat_id:
        await follow_if_upgraded(
            context, group.chat_id, await groups.basic_groups_titled(context.world, title)
        )
    return await groups.came_by_upgrade(context.world, group.chat_id)


async def _rights_changed(change: ChatMemberUpdated, context: Context) -> None:
    if change.new_chat_member.status in ("left", "kicked"):
        await groups.note_removed(context.world, change.chat.id)
        await context.replies.forget(Group(change.chat.id), _GREETING)
    else:
        await groups.note_reached(context.world, change.chat.id)


async def _upgraded(message: Message, context: Context) -> None:
    old_id = message.migrate_from_chat_id or message.chat.id
    await groups.follow_to_supergroup(context.world, old_id, message.migrate_to_chat_id or message.chat.id)


async def _members_joined(message: Message, context: Context) -> None:
    for user in message.new_chat_members or ():
        await members.note_joined(context.world, message.chat.id, person_of(user))


async def _member_left(message: Message, context: Context) -> None:
    assert message.left_chat_member is not None
    await members.note_left(context.world, message.chat.id, person_of(message.left_chat_member))


async def _member_changed(change: ChatMemberUpdated, context: Context) -> None:
    """It comes only where we are an admin, and in a large group nothing else does."""
    if (is_in := is_in_chat(change.new_chat_member)) != is_in_chat(change.old_chat_member):
        note = members.note_joined if is_in else members.note_left
        await note(context.world, change.chat.id, person_of(change.new_chat_member.user))
