"""Asking for a tournament's message in a chat, or for one's table there. A group has one such message."""

from msgspec.structs import replace

from engine.game import AnyGame
from engine.games import GAMES
from engine.table.clock import SECOND
from engine.table.commands import Refusal
from engine.tournament.rules import IDLE
from features.events import GroupReached, GroupUpgraded, LanguageChanged
from features.tables.actions import come_back
from features.tables.boards import summon_board
from features.tournaments import actions as tournaments
from features.tournaments.store import Tournaments
from features.tournaments.stored_tournament import DrawnStandings, StoredTournament
from features.world import World
from infra.accounts.people import Person, pseudonym
from infra.chat.boards import Boards, Placement
from infra.chat.places import Chat, Group, Private
from infra.clock import now_ms

FOLDED, OPTIONS, STOPPING = "", "options", "stop"
"""The pages that a message can show. Any other is a number: a page of the standings."""
QUESTION_STAYS = 30 * SECOND


async def summon(world: World, code: str, chat: Chat, page: str = FOLDED) -> list[int]:
    """Post it at the bottom of the chat. Gives the ids of its messages in other topics, which it has left."""
    await world[Tournaments].messages.show(
        code, replace(_showing(Placement(chat), page), summoned_at=now_ms())
    )
    left = []
    for place in await _groups_showing(world, code) if isinstance(chat, Group) else ():
        if place != chat:
            _, drawn = await world[Tournaments].messages.get(code, place.key)
            await world[Tournaments].messages.remove(code, place)
            left += (
                [drawn.message_id, drawn.champion_id, *drawn.calls] if place.chat_id == chat.chat_id else []
            )
    return list(filter(None, left))


async def post_in_group(world: World, code: str, group: Group) -> None:
    """Unless it has a message there already."""
    if not await _groups_showing(world, code):
        await world[Tournaments].messages.show(code, Placement(group), keep_existing=True)


async def open_next(
    world: World, game: AnyGame, host: Person, plan: tournaments.Plan, after: str
) -> tournaments.Outcome:
    """After a group's tournament, a member's next is the group's too, and is posted there."""
    if isinstance(before := await tournaments.look_at(world, after), Refusal):
        return before
    if isinstance(group := await _group_after(world, before, host), Refusal):
        return group
    return await _open_and_post(world, game, host, plan, group)


async def open_again(
    world: World, host: Person, code: str, group: Group | None = None
) -> tournaments.Outcome:
    """A finished tournament's like, in the group where it is asked for, else where `open_next` would hold it.

    A second tap gives the same one.
    """
    if isinstance(before := await tournaments.look_at(world, code), Refusal):
        return before
    if (state := before.state).is_live:
        return Refusal("wrong_status", "tournament_live")
    if isinstance(place := group or await _group_after(world, before, host), Refusal):
        return place
    key = world.store.keys.of_table(f"again:{pseudonym(code, host.id)}", code)
    async with world[Tournaments].turn(key):
        first = await world[Tournaments].get(await world.store.text(key) or "")
        if first is not None and first.state.status == "open":
            return first
        plan = tournaments.Plan(None, state.rounds, state.turn_seconds, options=state.options)
        stored = await _open_and_post(world, GAMES[state.game], host, plan, place)
        if isinstance(stored, StoredTournament):
            await world.store.redis.set(key, stored.code, px=IDLE)
        return stored


async def turn_to(world: World, person: Person, code: str, chat: Chat, page: str) -> Refusal | None:
    """Everybody in a group sees the one message, so it is for those who run the tournament."""
    is_for_anybody = isinstance(chat, Private) and page not in (OPTIONS, STOPPING)
    if not is_for_anybody and (refusal := await tournaments.may_not_run(world, person, code)):
        return refusal
    place = next(iter(await _groups_showing(world, code)), chat) if isinstance(chat, Group) else chat
    board, _ = await world[Tournaments].messages.get(code, place.key)
    await world[Tournaments].messages.show(
        code, _showing(board or Placement(place, summoned_at=now_ms()), page)
    )
    return None


async def move(world: World, code: str, old: Chat, new: Chat) -> None:
    """Its topic is gone, or its group has a new id."""
    if isinstance(new, Private):
        await summon(world, code, new)
    else:
        await world[Tournaments].messages.show(code, Placement(new), keep_existing=True)
        if new != old:
            await world[Tournaments].messages.remove(code, old)


async def follow_group(world: World, upgraded: GroupUpgraded) -> None:
    await redraw_in_group(world, GroupReached(upgraded.new_id))


async def redraw_in_group(world: World, reached: GroupReached) -> None:
    """It went on while we could not write there."""
    for stored in await tournaments.in_group(world, Group(reached.chat_id)):
        for place in await _groups_showing(world, stored.code) or filter(None, [stored.group]):
            # An edit in a group that was upgraded still succeeds, where nobody looks.
            await move(world, stored.code, place, await world.groups.where_now(place))


async def redraw_in_language(world: World, changed: LanguageChanged) -> None:
    if isinstance(chat := changed.chat, Private):
        live = await world[Tournaments].live_for(chat.chat_id)
    else:
        live = await tournaments.in_group(world, chat)
    for stored in live:
        await world[Tournaments].messages.redraw(stored.code)


def messages_of(world: World) -> Boards[DrawnStandings]:
    """For the bot, which alone knows what a chat shows."""
    return world[Tournaments].messages


async def go_to_table(world: World, person: Person, stored: StoredTournament, chat: Private) -> bool:
    """Bring their board down, with their seat back from a computer. False if they have no game now."""
    table = await world.tables.get(stored.table_in_play(person.id) or "")
    if table is None or table.seat_of(person.id) is None:
        return False
    if stored.is_entered(person.id):
        await come_back(world, person, table)
    await summon_board(world, table.code, chat)
    return True


async def turn_into_board(world: World, table_code: str, chat: Private, message_id: int) -> None:
    """The call to a table, which has rung, becomes its board."""
    await world.boards.show(table_code, Placement(chat, takes_over=message_id), keep_existing=True)


async def _group_after(world: World, before: StoredTournament, host: Person) -> Group | Refusal | None:
    if isinstance(title := await tournaments.group_title(world, before, host.id), Refusal):
        return title
    if not title or before.group is None:
        return None
    return await world.groups.where_now(next(iter(await _groups_showing(world, before.code)), before.group))


async def _open_and_post(
    world: World, game: AnyGame, host: Person, plan: tournaments.Plan, group: Group | None
) -> tournaments.Outcome:
    stored = await tournaments.open_tournament(world, game, host, plan, group)
    if group and isinstance(stored, StoredTournament):
        await summon(world, stored.code, group)
    return stored


def _showing(board: Placement, page: str) -> Placement:
    return replace(board, menu=page, menu_until=now_ms() + QUESTION_STAYS if page == STOPPING else 0)


async def _groups_showing(world: World, code: str) -> list[Group]:
    return [place for place in await world[Tournaments].messages.places(code) if isinstance(place, Group)]
