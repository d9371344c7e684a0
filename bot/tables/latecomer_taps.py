"""Taps of those who came after the deal."""

from bot.boards.answers import own_cards
from bot.handlers.taps import Answer
from bot.tables.at_table import AtTable
from engine.table.commands import Refusal, TakeOver
from engine.table.latecomers import keeps_out, open_seats
from features.tables.latecomers import ask_for_next_game, ask_to_be_called
from infra.chat.places import Group
from infra.table_store.onlookers import takes_waiting


def told_to_watcher(at: AtTable) -> Answer:
    """That they have no seat, and the ways to one."""
    table, words = at.stored.table, at.tapper.words
    is_welcome = keeps_out(table, at.stored.member_of(at.tapper.person.id)) is None
    told = [words("refusal-not_seated")]
    if is_welcome and open_seats(table):
        told.append(words("chat-watcher-may-sit"))
    if table.status == "playing" and (
        isinstance(at.tapper.place, Group) or (is_welcome and takes_waiting(table))
    ):
        told.append(words("chat-watcher-may-wait"))
    return Answer(" ".join(told))


async def take_seat(at: AtTable) -> Answer | None:
    """The seat that the key names; else, of those that are open, the one with the best score."""
    table = at.stored.table
    if table.status != "playing":
        return None
    if refusal := keeps_out(table, at.stored.member_of(at.tapper.person.id)):
        return at.refused(refusal)
    if not (meant := [seat for seat in open_seats(table) if at.tap.value in ("", str(seat))]):
        return at.refused(Refusal("no_such_player", "seat"))
    scores = table.game.scores(table.state)
    seat = max(meant, key=lambda seat: scores[seat])
    if isinstance(outcome := await at.act(TakeOver(seat)), Refusal):
        return at.refused(outcome)
    told = f"{at.tapper.words('chat-seat-taken')} {own_cards(outcome.stored, seat, at.tapper.words)}"
    return Answer(told, stays=True, then=at.panel.open if at.panel else None)


async def next_game(at: AtTable) -> Answer:
    """The same button gives a kept seat up."""
    world, person, code, place = at.context.world, at.tapper.person, at.stored.code, at.tapper.place
    is_waiting = any(each.id == person.id for each in at.stored.waiting)
    if isinstance(place, Group) and not is_waiting:
        outcome = await ask_to_be_called(world, place, person, code)
    else:
        outcome = await ask_for_next_game(world, person, code, at.tapper.tap_id, on=not is_waiting)
    if isinstance(outcome, Refusal):
        return at.refused(outcome)
    if outcome is None:
        return at.say("chat-next-game-noted")
    return at.say("chat-next-game-dropped" if is_waiting else "chat-next-game-kept")
