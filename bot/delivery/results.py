"""The end of a game as a new message: with its picture if that can be had, else in words alone."""

from dataclasses import replace

import structlog

from actions import daily, daily_reminder
from bot.boards.ending import is_for_players_only, result_post
from bot.boards.frame import Frame
from bot.context import Context
from bot.delivery.outbox import ChatGone, ChatMoved, NotYet, TopicClosed, Undelivered
from bot.delivery.seasons import season_lines
from bot.text import Post
from engine.table.facts import Millis
from infra.accounts.ladder_top import first_at_top
from infra.chat.boards import Drawn
from infra.chat.places import Chat, Group, Private
from infra.clock import now_ms
from infra.table_store.origin import FromDailyDeal
from pictures.results import podium_of

log = structlog.get_logger(__name__)


def note_whether_owed(frame: Frame, drawn: Drawn) -> None:
    """It is owed from when the board sees the game end, until people who have read it there play on."""
    table = frame.stored.table
    if table.status == "over" and drawn.chapter not in ("", "over"):
        drawn.owes_result = True
    elif table.rematch is not None:
        drawn.owes_result = False


async def get_ready(context: Context, frame: Frame, drawn: Drawn) -> Millis | None:
    if frame.stored.table.status == "playing":
        context.studio.warm_up(frame.stored.table.game.id)
    return None


async def post_of(context: Context, frame: Frame, *, under_picture: bool) -> Post:
    code, is_group = frame.stored.table.rematch, isinstance(frame.board.place, Group)
    rematch = await context.tables.get(code) if code and is_group else None
    frame = await _with_own_progress(context, frame)
    return result_post(
        frame, under_picture=under_picture, rematch=rematch, season=await season_lines(context, frame)
    )


async def send(context: Context, frame: Frame, drawn: Drawn, chat: Chat) -> tuple[int, Post]:
    picture = None if drawn.picture_failed else await _picture(context, frame, chat)
    post = await post_of(context, frame, under_picture=picture is not None)
    is_news = drawn.owes_result and isinstance(chat, Group)
    try:
        message_id = await context.outbox.send(chat, post, silent=not is_news, picture=picture)
    except (NotYet, ChatGone, ChatMoved, TopicClosed):
        raise
    except Undelivered as error:
        if picture is None:
            raise
        log.info("A result goes without its picture", table=frame.stored.code, error=repr(error))
        drawn.picture_failed = True
        raise NotYet(now_ms()) from None
    drawn.has_picture, drawn.picture_failed, drawn.owes_result = picture is not None, False, False
    return message_id, post


async def _with_own_progress(context: Context, frame: Frame) -> Frame:
    stored, place, world = frame.stored, frame.board.place, context.world
    if not isinstance(place, Private) or stored.seat_of(place.chat_id) is None:
        return frame
    if isinstance(origin := stored.origin, FromDailyDeal):
        standing = await daily.standing(world, stored.table.game, place.chat_id, origin.day)
        return replace(frame, daily=standing, reminds=await daily_reminder.is_on(world, place.chat_id))
    return replace(frame, is_first_at_top=await first_at_top(context.profiles, stored) is not None)


async def _picture(context: Context, frame: Frame, chat: Chat) -> bytes | None:
    if is_for_players_only(frame.stored):
        return None
    if isinstance(chat, Group) and not (await context.groups.settings.get(chat.chat_id)).pictures:
        return None
    picture = await context.studio.picture(podium_of(frame.stored, frame.words, frame.links.bot_link()))
    newest = await context.tables.get(frame.stored.code)
    if newest is None or newest.names != frame.stored.names:
        # Somebody had their data deleted while it was drawn.
        raise NotYet(now_ms())
    return picture
