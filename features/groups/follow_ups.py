"""What follows in a shared chat from a change at one of its tables."""

from collections.abc import Iterator

from engine.table.decide import Decided
from engine.table.facts import Closed, Ended, RematchOpened, Started
from features.groups.inline import inline_table_key, pass_home_on
from features.groups.live_boards import redraw_other_lobbies
from features.groups.splitting import finish_split
from features.groups.store.listings import Listings
from features.groups.topics import group_board
from features.tables.choices import remember_game
from features.world import World
from infra.chat.boards import Placement
from infra.chat.places import Group, Inline
from infra.config import lifetimes
from infra.redis.jobs import Job
from infra.redis.lanes import CHATS, JobKind
from infra.table_store.origin import FromGroup
from infra.table_store.stored_table import OffLog

SEATING_CHANGED = JobKind("seating", CHATS)
HAND_BOARD_ON = JobKind("hand_on", CHATS)


def follow_ups(code: str, decided: Decided, aside: OffLog) -> Iterator[str]:
    table = decided.table
    if table.terms.brief_lobby and (
        table.status == "lobby" or any(isinstance(fact, Started | Ended | Closed) for fact in decided.facts)
    ):
        yield SEATING_CHANGED.of(code)
    if table.rematch is not None and any(isinstance(fact, RematchOpened) for fact in decided.facts):
        yield HAND_BOARD_ON.of(code)


async def follow_seating(world: World, job: Job) -> None:
    """A group's table has opened, gained or lost somebody, begun or ended."""
    stored = await world.tables.get(job.code)
    if stored is None or not isinstance(stored.origin, FromGroup):
        return
    if group := await group_board(world, job.code):
        await finish_split(world, group)
        await remember_game(world, group, stored.table)
        board, _ = await world.boards.get(job.code, group.key)
        if board is not None and board.follows is not None:
            # The Rematch key of the result before counts who has come.
            await world.boards.redraw(board.follows)
    elif stored.origin.league is not None:
        # A table gets its board just after it has opened.
        group = await world.groups.where_now(Group(stored.origin.league))
    if group is not None:
        await redraw_other_lobbies(world, group, job.code)


async def hand_board_on(world: World, job: Job) -> None:
    """Give a rematch a board in the place of the finished table's."""
    code, stored = job.code, await world.tables.get(job.code)
    if stored is None or (rematch := stored.table.rematch) is None:
        return
    for place in await world.boards.places(code):
        if isinstance(place, Group):
            await world[Listings].list_table(place, rematch)
            await world[Listings].claim_topic(place, rematch)
            await world.boards.show(rematch, Placement(place, follows=code), keep_existing=True)
            await world.boards.redraw(code)
        elif isinstance(place, Inline) and (board := (await world.boards.get(code, place.key))[0]):
            # The one message cannot show two tables.
            await pass_home_on(world, code, rematch)
            if (
                await world.store.swap(inline_table_key(world, place), code, rematch, lifetimes.LIVE_TABLE)
                == rematch
            ):
                await world.boards.show(
                    rematch, Placement(place, board.language, follows=code), keep_existing=True
                )
            await world.boards.remove(code, place)
