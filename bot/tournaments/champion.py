"""The end of a tournament as a new message: with its picture if that can be had, else in words alone."""

import contextlib

import structlog

from bot.context import Context
from bot.delivery.outbox import ChatGone, ChatMoved, MessageGone, NotYet, TopicClosed, Undelivered
from bot.links import STANDINGS
from bot.text import Post, bold, escaped
from bot.tournaments.buttons import Action, standings_button
from bot.tournaments.marks import Mark
from bot.tournaments.message import row_text
from bot.tournaments.sheet import Sheet
from bot.tournaments.telling import own_place, title, verdict
from engine.table.clock import DAY
from infra.accounts.people import FORGOTTEN
from infra.chat.boards import Drawn
from infra.clock import now_ms
from pictures.tournaments import champions_podium

log = structlog.get_logger(__name__)

_PLACES, _MOST_ROWS = 3, 6


def champion_post(sheet: Sheet) -> Post:
    stored, words = sheet.stored, sheet.words
    size = words("chat-tournament-size", people=len(sheet.standings), rounds=stored.state.dealt)
    lines = [bold(verdict(stored, words)), title(stored, words), escaped(size), ""]
    lines += [row_text(sheet, each) for each in sheet.standings[:_MOST_ROWS] if each.place <= _PLACES]
    if any(each.place > 1 and each.points == sheet.standings[0].points for each in sheet.standings):
        lines.append(escaped(words("chat-tournament-tie-break")))
    if sheet.reader is not None:
        lines += ["", escaped(own_place(stored, sheet.reader, words))]
        return Post("\n".join(lines), [[standings_button(stored.code, words)]])
    whole = sheet.start_button(words("chat-tournament-standings"), STANDINGS)
    return Post("\n".join(lines), [[sheet.button(words("chat-tournament-place"), Action.OWN_PLACE), whole]])


async def announce(context: Context, sheet: Sheet, drawn: Drawn) -> None:
    """In a group, where it takes the last mention's place in `drawn`. It loses a deleted name."""
    stored, mark = sheet.stored, Mark(context, sheet.stored.code, "group:end")
    if stored.state.status != "over" or stored.state.ended_at is None:
        return
    named = sum(person != FORGOTTEN for person in stored.people)
    if drawn.announced and drawn.reminder_id is not None and drawn.people_shown != named:
        with contextlib.suppress(MessageGone):
            post = champion_post(sheet)
            await context.outbox.edit(sheet.chat, drawn.reminder_id, post, is_caption=drawn.has_picture)
    elif not drawn.announced and now_ms() < stored.state.ended_at + DAY and not await mark.is_set():
        drawn.reminder_id, drawn.has_picture = await send(context, sheet)
        drawn.announced = True
        await mark.set()
    drawn.people_shown = named


async def send(context: Context, sheet: Sheet, *, silent: bool = False) -> tuple[int, bool]:
    """Gives the message's id, and whether it has the picture."""
    failed = Mark(context, sheet.stored.code, f"no-picture:{sheet.entrant}")
    picture = None if await failed.is_set() else await _picture(context, sheet)
    try:
        message_id = await context.outbox.send(
            sheet.chat, champion_post(sheet), silent=silent, picture=picture
        )
    except Undelivered as error:
        if picture is None or isinstance(error, NotYet | ChatGone | ChatMoved | TopicClosed):
            raise
        log.info("A champion goes without a picture", tournament=sheet.stored.code, error=repr(error))
        await failed.set()
        raise NotYet(now_ms()) from None
    return message_id, picture is not None


async def _picture(context: Context, sheet: Sheet) -> bytes | None:
    if sheet.reader is None and not (await context.groups.settings.get(sheet.chat.chat_id)).pictures:
        return None
    picture = await context.studio.picture(
        champions_podium(sheet.stored, sheet.words, sheet.links.bot_link())
    )
    if await context.tournaments.get(sheet.stored.code) != sheet.stored:
        # Somebody had their data deleted while it was drawn.
        raise NotYet(now_ms())
    return picture
