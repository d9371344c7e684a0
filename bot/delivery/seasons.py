"""What a group hears of its season without asking."""

import contextlib

from actions import seasons
from bot.boards.frame import Frame
from bot.context import Context
from bot.delivery.outbox import Unanswered
from bot.seasons import announcement, winners_lines
from bot.tournaments.sheet import Sheet
from engine.table.facts import Millis
from infra.chat.boards import Drawn
from infra.chat.places import Group


async def announce(context: Context, frame: Frame, drawn: Drawn) -> Millis | None:
    """Under a game's lobby, or failing that its result: never in the middle of play."""
    place, table = frame.board.place, frame.stored.table
    if isinstance(place, Group) and drawn.digest and table.status in ("lobby", "over"):
        await _announce(context, place, frame.stored.code, table.opened_at)
    return None


async def announce_at_tournament(context: Context, sheet: Sheet, drawn: Drawn) -> Millis | None:
    """Its games have no board in the group."""
    if isinstance(sheet.chat, Group) and drawn.digest:
        await _announce(context, sheet.chat, sheet.stored.code, sheet.stored.state.opened_at)
    return None


async def _announce(context: Context, group: Group, code: str, opened_at: Millis) -> None:
    world, chat_id = context.world, group.chat_id
    if ended := await seasons.claim_announcement(world, chat_id, code, opened_at):
        if titles := [title for title in await seasons.champions(world, chat_id) if title.season in ended]:
            # It may well have arrived, and the list has them anyway.
            with contextlib.suppress(Unanswered):
                post = announcement(titles, await context.words_in(group))
                await context.outbox.send(group, post, silent=True)
        await seasons.note_announced(world, chat_id, ended)


async def season_lines(context: Context, frame: Frame) -> list[str]:
    if not isinstance(frame.board.place, Group):
        return []
    return winners_lines(frame.stored, await context.world.season_news.get(frame.stored.code), frame.words)
