"""The owner's private chat: a report as it comes, `/reports`, and their keys. Others get none of it."""

from functools import partial

from aiogram import Router
from aiogram.filters import CommandObject
from aiogram.types import CallbackQuery, Message

from bot import menus
from bot.context import Context
from bot.handlers.chats import Sender
from bot.handlers.commands import command
from bot.handlers.owner_only import is_from_owner, is_owners_chat
from bot.handlers.taps import Answer, Tapper
from bot.messages.telling import Mark, is_night, tell
from bot.strangers.owner_posts import ReportAction, ReportTap, list_post, person_post
from bot.text import Post
from engine.table.facts import Millis
from features.bars.actions import bar, lift, person_id_in
from features.strangers.reports import open_then_barred, reported, set_dismissed
from infra.accounts.people import PersonId
from infra.chat.places import Private
from infra.config import lifetimes
from infra.redis.jobs import Job
from locales.words import Words

_ON_A_PAGE = 8


def register(router: Router) -> None:
    router.message.register(_reports, command("reports"), is_from_owner)
    router.callback_query.register(_on_tap, ReportTap.filter())


async def tell_owner(context: Context, job: Job) -> Millis | None:
    """With no owner to tell, the report waits in the list."""
    if (owner := context.owner) is None:
        return None
    if not (about := await reported(context.world, PersonId(int(job.subject)))).is_open:
        return None
    post = person_post(about, await context.words_in(owner))
    send = partial(context.outbox.send, post=post, silent=await is_night(context, owner))
    once = Mark(context, job.code, f"reported:{about.reports}:{about.last_at}", lifetimes.PROFILE)
    return await tell(context, owner, send, once, was_asked=True)


async def _reports(_: Message, command: CommandObject, sender: Sender, context: Context) -> None:
    words, typed = sender.words, (command.args or "").strip()
    if not typed:
        post = await _list(context, 0, words)
    elif person_id := person_id_in(typed):
        post = person_post(await reported(context.world, person_id), words)
    else:
        post = menus.notice(f"{words('chat-reports-bad-id')} {words('chat-reports-by-id')}")
    await context.replies.send(sender.chat, post)


async def _on_tap(
    _: CallbackQuery, callback_data: ReportTap, tapper: Tapper, context: Context
) -> Answer | None:
    tap, world, chat, words, told = callback_data, context.world, tapper.place, tapper.words, ""
    if (
        not is_owners_chat(context, chat, tapper.person)
        or not isinstance(chat, Private)
        or tapper.message_id is None
    ):
        return None
    if tap.action == ReportAction.PAGE:
        post = await _list(context, int(tap.value) if tap.value.isdecimal() else 0, words)
    elif (person_id := person_id_in(tap.value)) is None:
        return None
    else:
        match tap.action:
            case ReportAction.BAR:
                await bar(world, person_id)
            case ReportAction.LIFT:
                await lift(world, person_id)
                told = words("chat-report-lifted")
            case ReportAction.DISMISS | ReportAction.REOPEN:
                await set_dismissed(world, person_id, is_dismissed=tap.action == ReportAction.DISMISS)
        post = person_post(await reported(world, person_id), words)
    return Answer(told, then=partial(context.replies.edit, chat, tapper.message_id, post))


async def _list(context: Context, page: int, words: Words) -> Post:
    """Past the last page comes the first."""
    listed = await open_then_barred(context.world)
    page = page if page * _ON_A_PAGE < len(listed) else 0
    people = [await reported(context.world, each) for each in listed[page * _ON_A_PAGE :][:_ON_A_PAGE]]
    return list_post(people, page + 1 if len(listed) > _ON_A_PAGE else None, words)
