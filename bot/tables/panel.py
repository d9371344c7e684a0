"""One person's private panel in a group. It may never arrive, so it follows the tap's own answer.

It shares the group's budget with the board. So only its owner's taps draw it, and a turn's change does not.
It says only what stays true until then. One that falls behind is deleted, which is free.
"""

import asyncio
from dataclasses import dataclass

from bot.boards import menu
from bot.boards.board import panel_post
from bot.boards.frame import Frame
from bot.buttons import TableAction, TableTap
from bot.context import Context
from bot.handlers.taps import Tapper
from bot.messages.whispers import PATIENCE
from bot.text import Post
from engine.table.clock import SECOND
from engine.table.facts import Millis
from features.groups.topics import group_of
from features.tables import panels
from features.tables.boards import awaited_newcomers, unfold_menu
from infra.accounts.people import PersonId
from infra.chat.boards import Placement
from infra.chat.places import Group
from infra.redis.jobs import Job
from infra.table_store.stored_table import StoredTable

SHORT_PATIENCE = 3 * SECOND
"""For what has another way: ⋯, and what follows a shared key."""
_KEEP_THE_MENU = {
    TableAction.RULES,
    TableAction.DEAL_HASH,
    TableAction.NEXT_GAME,
    TableAction.SET_LATECOMERS,
    TableAction.STANDING_ORDER,
    TableAction.SPEED,
}


@dataclass(frozen=True)
class PrivatePanel:
    context: Context
    tapper: Tapper
    group: Group
    code: str

    async def open(self, page: str = menu.CLOSED, patience: Millis = PATIENCE) -> bool:
        """At the bottom of the chat, in place of any earlier one."""
        return await self._open(await self._table(), page, patience)

    async def open_menu(self, asked_at: Millis) -> None:
        if not await self.open(menu.MAIN, SHORT_PATIENCE):
            await unfold_menu(self.context.world, self.code, self.group, menu.MAIN, asked_at=asked_at)

    async def follow_shared_key(self, turn: int, *, may_open: bool) -> None:
        world, person_id = self.context.world, self.tapper.person.id
        patience = round(SHORT_PATIENCE * self.context.time_scale)
        if not may_open or self.context.queue.is_crowded:
            if (panel := await panels.panel_of(world, self.code, person_id)) is not None:
                await self._redraw(await self._table(), panel.whisper_id, menu.CLOSED, patience)
            return
        panel, is_first_in_turn, stored = await asyncio.gather(
            panels.panel_of(world, self.code, person_id),
            panels.may_open_unasked(world, self.code, person_id, turn),
            self._table(),
        )
        if panel is not None and panel.turn == turn:
            await self._redraw(stored, panel.whisper_id, menu.CLOSED, patience)
        elif not (is_first_in_turn and await self._open(stored, menu.CLOSED, patience)) and panel is not None:
            await self._remove(panel.whisper_id)

    async def follow_own_key(self, whisper_id: int, tap: TableTap) -> None:
        _, stored = await asyncio.gather(
            panels.note_panel_seen(self.context.world, self.code, self.tapper.person.id), self._table()
        )
        if tap.action != TableAction.MORE:
            await self._redraw(stored, whisper_id, menu.MAIN if tap.action in _KEEP_THE_MENU else menu.CLOSED)
        elif tap.value == menu.CLOSED:
            await self._remove(whisper_id)
        else:
            await self._redraw(stored, whisper_id, tap.value if tap.value in menu.PAGES else menu.MAIN)

    async def _table(self) -> StoredTable | None:
        return await self.context.tables.get(self.code)

    async def _open(self, stored: StoredTable | None, page: str, patience: Millis) -> bool:
        context, person_id = self.context, self.tapper.person.id
        if (drawn := await self._drawn(stored, page)) is None:
            return False
        post, turn = drawn
        whisper_id = await context.whispers.show(
            self.group, person_id, post, tap_id=self.tapper.tap_id, patience=patience
        )
        if whisper_id is None:
            return False
        earlier = await panels.note_panel(context.world, self.code, person_id, panels.Panel(whisper_id, turn))
        if earlier is not None and earlier.whisper_id != whisper_id:
            await context.whispers.delete(self.group, person_id, earlier.whisper_id)
        # More taps may have come while it waited.
        latest = await self._table()
        if latest is not stored and await self._drawn(latest, page) != drawn:
            await self._redraw(latest, whisper_id, page, patience)
        return True

    async def _redraw(
        self, stored: StoredTable | None, whisper_id: int, page: str, patience: Millis = PATIENCE
    ) -> None:
        if (drawn := await self._drawn(stored, page)) is None:
            await self._remove(whisper_id)
            return
        context, person_id, (post, turn) = self.context, self.tapper.person.id, drawn
        _, shown = await asyncio.gather(
            panels.note_panel(context.world, self.code, person_id, panels.Panel(whisper_id, turn)),
            context.whispers.edit(self.group, person_id, whisper_id, post, patience=patience),
        )
        if shown is None:
            await self._remove(whisper_id)

    async def _remove(self, whisper_id: int) -> None:
        await _delete(self.context, self.group, self.code, self.tapper.person.id, whisper_id)

    async def _drawn(self, stored: StoredTable | None, page: str) -> tuple[Post, int] | None:
        """With its turn. None if this person has nothing to be shown."""
        context, person_id = self.context, self.tapper.person.id
        if stored is None or stored.table.status != "playing":
            return None
        seat = stored.seat_of(person_id)
        if not page and (seat is None or stored.table.players[seat].away):
            return None
        newcomers = await awaited_newcomers(context.world, stored)
        frame = Frame(stored, Placement(self.group), self.tapper.words, context.links, newcomers=newcomers)
        return panel_post(frame, person_id, page), stored.table.turn


async def take_down(context: Context, job: Job) -> None:
    """The game has gone on without its owner, or has ended."""
    if (stored := await context.tables.get(job.code)) is None:
        return
    table, person = stored.table, stored.aside.people[int(job.subject)]
    panel, seat = await panels.panel_of(context.world, job.code, person.id), stored.seat_of(person.id)
    if panel is None or seat is None:
        return
    is_drawn_since = table.status == "playing" and panel.turn == table.turn and not table.players[seat].away
    if not is_drawn_since and (group := await group_of(context.world, stored)):
        await _delete(context, group, job.code, person.id, panel.whisper_id)


async def _delete(context: Context, group: Group, code: str, person_id: PersonId, whisper_id: int) -> None:
    await context.whispers.delete(group, person_id, whisper_id)
    await panels.forget_panel(context.world, code, person_id, whisper_id)
