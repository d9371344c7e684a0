"""The link that opens the panel, and its keys. Every tap asks Telegram whether the tapper is an admin."""

import re

from aiogram import F, Router
from aiogram.filters import CommandStart
from aiogram.types import CallbackQuery, Message

from bot import menus
from bot.context import Context
from bot.handlers.chats import Sender
from bot.handlers.taps import Answer, Tapper
from bot.links import MODERATE
from bot.moderation.buttons import AdminAction, AdminTap
from bot.moderation.panel import Panel, groups_post
from engine.table.commands import Refusal
from features.moderation import actions as moderation
from infra.accounts.people import PersonId
from infra.chat.places import Private
from locales.spreadsheet import csv_file
from locales.telling import refusal_text
from locales.words import Words

_LINK = re.compile(rf"{MODERATE}(-\d{{1,16}})(?:_(\d{{1,16}}))?$")


def register(router: Router) -> None:
    router.message.register(
        _open, CommandStart(magic=F.args.regexp(_LINK).as_("link")), F.chat.type == "private"
    )
    router.callback_query.register(_on_tap, AdminTap.filter())


async def _open(_: Message, link: re.Match[str], sender: Sender, context: Context) -> None:
    if sender.person is None:
        return
    group = await moderation.as_admin(context.world, int(link[1]), sender.person.id)
    if isinstance(group, Refusal):
        post = menus.notice(_why_not(group, sender.words))
    else:
        tap = AdminTap(
            action=AdminAction.PERSON if link[2] else AdminAction.HOME, person_id=int(link[2] or 0)
        )
        post = await Panel(context, group, sender.person, sender.words).page_after(tap)
    await context.replies.send(sender.chat, post)


async def _on_tap(
    _: CallbackQuery, callback_data: AdminTap, tapper: Tapper, context: Context
) -> Answer | None:
    tap, chat, words, message_id = callback_data, tapper.place, tapper.words, tapper.message_id
    if not isinstance(chat, Private) or message_id is None:
        return None
    if tap.action == AdminAction.GROUPS:
        post = groups_post(await moderation.groups_run_by(context.world, tapper.person.id), words)
        return Answer("", then=lambda: context.replies.edit(chat, message_id, post))
    if isinstance(group := await moderation.as_admin(context.world, tap.chat_id, tapper.person.id), Refusal):
        return Answer(_why_not(group, words))
    panel = Panel(context, group, tapper.person, words)
    if tap.action == AdminAction.SEND_FILE:
        return await _send_file(panel, chat, tap.value)
    return Answer(
        await _carry_out(panel, tap),
        then=lambda: context.replies.edit(chat, message_id, lambda: panel.page_after(tap)),
    )


async def _carry_out(panel: Panel, tap: AdminTap) -> str:
    """Gives what to tell the admin."""
    world, group, person_id, refusal = panel.context.world, panel.group, PersonId(tap.person_id), None
    if tap.action == AdminAction.STRIKE_GAME:
        refusal = await moderation.strike_game(world, group, tap.value, on=tap.on)
    elif tap.action == AdminAction.STRIKE_PERSON and person_id > 0:
        refusal = await moderation.strike_person(world, group, person_id, tap.value, on=tap.on)
    elif tap.action == AdminAction.BAR and person_id > 0:
        await moderation.bar(world, group, person_id, on=tap.on)
    elif tap.action == AdminAction.HIDE_NAME and person_id > 0:
        await moderation.hide_name(world, group, person_id, on=tap.on)
    else:
        return ""
    return panel.words("chat-admin-season-over" if refusal else "chat-saved")


async def _send_file(panel: Panel, chat: Private, key: str) -> Answer:
    words, replies = panel.words, panel.context.replies
    if (sheet := next((each for each in await panel.spreadsheets() if each.key == key), None)) is None:
        return Answer(words("chat-admin-file-gone"))

    async def send() -> None:
        content = csv_file(await sheet.rows(), words)
        await replies.send_file(chat, sheet.file_name, content, menus.notice(sheet.label))

    return Answer(words("chat-privacy-sending"), then=send)


def _why_not(refusal: Refusal, words: Words) -> str:
    return words("chat-admin-not") if refusal.code == "admins_only" else refusal_text(refusal, "", words)
