"""What a board does because its group has other tables: it takes turns, and tells people where to go."""

import contextlib
from collections.abc import AsyncIterator

from actions.live_boards import hand_out_boards, redraw_other_lobbies
from actions.splitting import brought_to, finish_split
from bot.boards.elsewhere import ways_to_table
from bot.boards.frame import Frame
from bot.context import Context
from bot.delivery.outbox import NotYet, SendsHeld, Silenced
from bot.text import Post, escaped, mentions
from engine.table.facts import Millis
from infra.chat.boards import Drawn
from infra.chat.budget import GAP
from infra.chat.live_boards import Waiter
from infra.chat.places import Group
from infra.clock import now_ms


@contextlib.asynccontextmanager
async def in_turn(context: Context, frame: Frame, *, can_wait: bool = False) -> AsyncIterator[None]:
    """A group's next message goes to the board that has waited longest, not to the quickest to ask."""
    group, code, boards = frame.board.place, frame.stored.code, context.groups.live_boards
    if can_wait or not isinstance(group, Group):
        yield
        return
    queue = frame.waiting_boards
    last = max([now_ms(), *(each.since + 1 for each in queue.values())])
    since = queue[code].since if code in queue else last
    ahead = [each.asks_at for other, each in queue.items() if (each.since, other) < (since, code)]
    try:
        if ahead:
            raise NotYet(max(now_ms(), min(ahead)) + round(GAP * context.time_scale))
        yield
    except NotYet as wait:
        # One that slow mode holds must not keep the others from their edits.
        if not isinstance(wait, SendsHeld):
            await boards.wait(group, code, Waiter(since, wait.until))
        raise
    if code in queue:
        await boards.leave_queue(group, code)


async def call_players(context: Context, frame: Frame, drawn: Drawn) -> Millis | None:
    """Once, to a game that is not played in the group. The call is taken down at its end."""
    group = frame.board.place
    if not frame.is_played_elsewhere or drawn.players_called or not isinstance(group, Group):
        return None
    absent = await hand_out_boards(context.world, frame.stored)
    if absent and (await context.groups.settings.get(group.chat_id)).mentions:
        text = f"🔔 {mentions(absent, frame.words)}, {escaped(frame.words('chat-call-elsewhere'))}"
        with contextlib.suppress(Silenced):
            drawn.reminder_id = await context.outbox.send(group, Post(text, [ways_to_table(frame)]))
    drawn.players_called = True
    return None


async def tell_moved(context: Context, frame: Frame, drawn: Drawn) -> Millis | None:
    """Finish a split that was cut short, and tell those whom it has brought here."""
    stored, group = frame.stored, frame.board.place
    if not isinstance(group, Group) or drawn.splits_are_over:
        return None
    made = (await finish_split(context.world, group)).made
    news = [each for each in made if each.target == stored.code and each.asked_at > drawn.split_told]
    if people := await brought_to(context.world, stored, news):
        told = frame.words("chat-moved", name=frame.owner or frame.words("nameless-player"))
        text = f"⚖️ {mentions(people, frame.words)}, {escaped(told)}"
        await context.outbox.send(group, Post(text, [frame.open_table()]))
    if news:
        drawn.split_told = news[-1].asked_at
    drawn.splits_are_over = stored.table.status != "lobby"
    return None


async def tell_lobbies(context: Context, frame: Frame, drawn: Drawn) -> Millis | None:
    table, group = frame.stored.table, frame.board.place
    state = f"{table.status} {len(table.people)}/{len(table.players)}"
    if isinstance(group, Group) and state != drawn.lobbies_told:
        await redraw_other_lobbies(context.world, group, frame.stored.code)
        drawn.lobbies_told = state
    return None
