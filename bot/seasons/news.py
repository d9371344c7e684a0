"""What a group hears of its season without asking."""

import contextlib
from typing import Any

from bot.boards.frame import Addition, Frame
from bot.context import Context
from bot.messages.kept import KeptMessage
from bot.seasons.posts import announcement, season_key, winners_lines
from bot.telegram.outbox import Unanswered
from features.seasons import actions as seasons
from infra.chat.places import Group


async def announce_champions(message: KeptMessage[Any], group: Group) -> None:
    """Under a game's lobby, or failing that its result: never in the middle of play."""
    if not (message.drawn.digest and message.is_between_games):
        return
    context, world, chat_id = message.context, message.context.world, group.chat_id
    if ended := await seasons.claim_announcement(world, chat_id, message.code, message.opened_at):
        if titles := [title for title in await seasons.champions(world, chat_id) if title.season in ended]:
            # It may well have arrived, and the list has them anyway.
            with contextlib.suppress(Unanswered):
                await context.outbox.send(
                    group, announcement(titles, await context.words_in(group)), silent=True
                )
        await seasons.note_announced(world, chat_id, ended)


async def on_boards(context: Context, frame: Frame) -> Addition | None:
    stored, words = frame.stored, frame.words
    if stored.table.status != "over" or not isinstance(frame.board.place, Group):
        return None
    lines = winners_lines(stored, await seasons.places_after(context.world, stored.code), words)
    return Addition(news=lines, beside_replay=[season_key(stored.table.game.id, words)])
