"""Opening a table in each kind of place, so that two who ask at once get one table."""

from msgspec import Struct
from msgspec.structs import replace

from bot.context import Context
from bot.delivery.follow_through import inline_table_key
from engine.games import GAMES
from engine.table.clock import DAY
from engine.table.commands import Command, Join, Refusal, Start, Stop
from engine.table.facts import Opened
from engine.table.lobby import QUICK_SEATS
from infra import lifetimes
from infra.chat.boards import Board
from infra.chat.groups import holds_topic
from infra.chat.places import Chat, Group, Inline, Private
from infra.clock import now_ms
from infra.keys import new_code
from infra.people import Person, pseudonym
from infra.preselection import preselected
from infra.stored_table import StoredTable
from infra.tables import Accepted, Outcome

MOST_TABLES_IN_A_TOPIC = 6


class Occupied(Struct, frozen=True):
    """The topic has a table already."""

    code: str


async def clear_topic(context: Context, group: Group, opener: Person | None) -> StoredTable | None:
    """Close the lobbies that everybody has left. Gives the table that still keeps another from opening."""
    tables = []
    for stored in await context.groups.tables_in(group):
        if _is_abandoned(stored):
            await context.tables.submit_built(stored.code, None, _close_if_abandoned)
        else:
            tables.append(stored)
    # A game against computers alone counts against its player, and not against the group.
    own = [t for t in tables if len(t.table.people) == 1 and opener and t.seat_of(opener.id) is not None]
    shared = [stored for stored in tables if len(stored.table.people) > 1]
    in_the_way = [
        *filter(holds_topic, tables),
        *own,
        *(shared if len(shared) >= MOST_TABLES_IN_A_TOPIC else ()),
    ]
    return next(iter(in_the_way), None)


async def open_in_group(
    context: Context, group: Group, game_id: str, opener: Person | None, takes_over: int | None = None
) -> Outcome | Occupied:
    """`opener` is None for an anonymous admin or a channel: whoever joins first is then the host."""
    if holder := await clear_topic(context, group, opener):
        return Occupied(holder.code)
    code = await context.groups.claim_topic(group, new_code())
    settings = await context.groups.settings.get(group.chat_id)
    opening = Opened(
        game_id,
        preselected(GAMES[game_id], settings.options, context.rule_set),
        settings.turn_seconds,
        in_chat=True,
        in_group=True,
    )
    outcome = await context.tables.open(
        opening,
        opener,
        [Join()] if opener else [],
        code,
        league=await context.groups.league_of(group.chat_id),
    )
    if isinstance(outcome, Refusal):
        return Occupied(code) if outcome.code == "wrong_status" else outcome
    await context.boards.show(code, Board(group, takes_over=takes_over))
    return outcome


async def open_in_private(
    context: Context, game_id: str, person: Person, takes_over: int | None = None, *, play_now: bool = False
) -> Outcome:
    place, code = Private(person.id), new_code()
    if takes_over is not None:
        # A second tap on one menu must not open a second table.
        menu = context.store.keys.named("message", pseudonym("menu", person.id), takes_over)
        code = await context.store.swap(menu, None, code, DAY)
    then: list[Command] = [Start(QUICK_SEATS, quick_if_alone=True)] if play_now else []
    outcome = await context.tables.open_or_join(
        code, await _own_opening(context, game_id, person), person, Join(), then
    )
    if isinstance(outcome, Accepted):
        await context.boards.show(code, Board(place, takes_over=takes_over), keep_existing=True)
    return outcome


async def open_inline(
    context: Context, place: Inline, game_id: str, person: Person, language: str
) -> Outcome:
    """The table is keyed on the message, since one inline result can be sent to many chats."""
    key = inline_table_key(context, place)
    code = await context.store.text(key)
    shown = await context.tables.get(code) if code else None
    if code is None or (shown is not None and not shown.table.is_live):
        code = await context.store.swap(key, code, new_code(), lifetimes.LIVE_TABLE)
        if shown is not None:
            await context.boards.remove(shown.code, place)
    outcome = await context.tables.open_or_join(
        code, await _own_opening(context, game_id, person), person, Join()
    )
    if isinstance(outcome, Accepted):
        await context.boards.show(code, Board(place, language), keep_existing=True)
    return outcome


async def summon_board(context: Context, code: str, chat: Chat) -> None:
    """Post a table's board at the bottom of the chat."""
    board, _ = await context.boards.get(code, chat.key)
    await context.boards.show(code, replace(board or Board(chat), summoned_at=now_ms()))


def _is_abandoned(stored: StoredTable) -> bool:
    return bool(stored.aside.people) and not stored.table.people


def _close_if_abandoned(stored: StoredTable) -> Stop | Refusal:
    return Stop(admin=True) if _is_abandoned(stored) else Refusal("wrong_status")


async def _own_opening(context: Context, game_id: str, person: Person) -> Opened:
    return Opened(game_id, await context.options_in(Private(person.id), game_id), in_chat=True)
