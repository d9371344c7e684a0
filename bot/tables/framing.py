"""What a board is drawn from. For a running game, all of it is read in one round trip."""

import asyncio
from dataclasses import replace

from msgspec import Struct

from bot.boards.frame import Addition, Frame
from bot.context import Context
from features.groups.live_boards import board_holders, plays_elsewhere
from features.groups.splitting import split_on_offer
from features.moderation.names import without_hidden_names
from features.tables.actions import phrases_said
from features.tables.boards import awaited_newcomers
from features.tables.fair_clock import full_time_from
from infra.chat.boards import DrawnBoard
from infra.chat.places import Group, Inline, Place, Private, place_with_key
from infra.clock import now_ms
from infra.table_store.stored_table import StoredTable
from locales.languages import language_for
from locales.words import words_for


class _Readers(Struct, frozen=True):
    language: str | None = None
    hear_talk: bool = True


async def read_frame(context: Context, code: str, place_key: str) -> tuple[Frame, DrawnBoard] | None:
    """None if the board or its table is gone."""
    world, place = context.world, place_with_key(place_key)
    (board, drawn), stored, said, readers, holders = await asyncio.gather(
        context.boards.get(code, place_key),
        context.tables.get(code),
        phrases_said(world, code),
        _readers_at(context, place),
        _holders_at(context, place),
    )
    if board is None or stored is None:
        return None
    is_crowded_out, split = False, []
    if isinstance(place, Group):
        is_crowded_out = drawn.played_elsewhere or await plays_elsewhere(world, place, stored, holders)
        # To the end, so that its players are not sent back and forth.
        drawn.played_elsewhere = is_crowded_out and stored.table.status == "playing"
        if stored.table.status == "lobby":
            split = await split_on_offer(world, place, stored)
    newcomers = await awaited_newcomers(world, stored)
    give_full_time(stored, drawn)
    table = stored.table
    round = table.game.round(table.state) if table.status == "playing" and readers.hear_talk else None
    frame = Frame(
        stored,
        board,
        words_for(language_for(board.language if isinstance(place, Inline) else readers.language)),
        context.links,
        talk={seat: each.phrase for seat, each in said.items() if each.round == round},
        newcomers=newcomers,
        is_crowded_out=is_crowded_out,
        split=split,
        deadline=drawn.deadline_at(table),
        is_busy=context.queue.is_crowded,
    )
    return frame, drawn


async def with_additions(context: Context, frame: Frame) -> Frame:
    """What the features add is read only for a board that is about to be written."""
    found = [await each.on_boards(context, frame) for each in context.features if each.on_boards]
    code = frame.stored.table.rematch if isinstance(frame.board.place, Group) else None
    rematch = await context.tables.get(code) if code else None
    is_in_its_place = isinstance(frame.board.place, Inline) and frame.stored.table.status == "lobby"
    follows = frame.board.follows if is_in_its_place else None
    before = await context.tables.get(follows) if follows else None
    before = before and await without_hidden_names(context.world, before)
    return replace(frame, added=sum(filter(None, found), Addition()), rematch=rematch, before=before)


def give_full_time(stored: StoredTable, drawn: DrawnBoard) -> None:
    """Until the board shows the turn, its readers' time has not begun."""
    table = stored.table
    if table.deadline is None or drawn.shows_turn(table):
        return
    if (deadline := full_time_from(now_ms(), table)) > table.deadline:
        drawn.late_turn, drawn.late_deadline = table.turn, deadline


async def _readers_at(context: Context, place: Place) -> _Readers:
    if isinstance(place, Group):
        settings = await context.groups.settings.get(place.chat_id)
        return _Readers(settings.language, settings.talk)
    if isinstance(place, Private):
        profile = await context.profiles.get(place.chat_id)
        return _Readers(profile.language_code(), not profile.mutes_talk)
    return _Readers()


async def _holders_at(context: Context, place: Place) -> list[str | None]:
    return await board_holders(context.world, place) if isinstance(place, Group) else []
