"""Asking the coach about a finished game."""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from engine.game import Seat
from engine.review import Judged, Review, best_decision, can_review, costliest
from engine.table.clock import MINUTE, SECOND
from engine.table.commands import Refusal
from engine.table.facts import Millis
from features.coach.retry import retry
from features.coach.store import Reviews
from features.tables.actions import look_at
from features.tables.boards import summon_board
from features.world import World
from infra.accounts.people import Person, PersonId
from infra.chat.places import Private
from infra.redis.lanes import CHATS, JobKind
from infra.table_store.origin import FromRetry
from infra.table_store.stored_table import StoredTable

TELL_REVIEW = JobKind("tell_review", CHATS)
"""Its subject is the seat and the private topic. The bot does it."""
A_MOMENT = 20 * SECOND


class Reviewed(Struct, frozen=True):
    stored: StoredTable
    seat: Seat
    whole: Review[Any]
    """Of the seat, whoever moved for it."""
    own_moves: frozenset[int]

    @property
    def own(self) -> Review[Any]:
        """All praise and blame come from this."""
        decisions = tuple(each for each in self.whole.decisions if each.move in self.own_moves)
        return replace(self.whole, decisions=decisions)

    @property
    def not_own(self) -> list[int]:
        return [each.move for each in self.whole.decisions if each.move not in self.own_moves]

    @property
    def marked(self) -> list[Judged[Any]]:
        """The decisions that cost most, and then the best one."""
        best = best_decision(self.own)
        return [*costliest(self.own), *([best] if best else [])]


class BeingMade(Struct, frozen=True):
    seat: Seat
    wait: Millis
    """An estimate."""

    @property
    def minutes(self) -> int:
        """As a person is told it. 0 stands for a moment."""
        return 0 if self.wait < A_MOMENT else max(1, round(self.wait / MINUTE))


async def ask_for_review(world: World, person_id: PersonId, code: str) -> Reviewed | BeingMade | Refusal:
    if isinstance(stored := await look_at(world, person_id, code), Refusal):
        return stored
    if (seat := stored.seat_of(person_id)) is None:
        return Refusal("not_seated", "review")
    if stored.table.status != "over":
        return Refusal("wrong_status", "review")
    if not can_review(stored.table.game):
        return Refusal("wrong_status", "no_coach")
    if isinstance(found := await world[Reviews].ask(stored, seat), int):
        return BeingMade(seat, found)
    return found if isinstance(found, Refusal) else Reviewed(stored, seat, *found)


async def send_when_made(world: World, code: str, seat: Seat, topic: int | None) -> None:
    """To the seat's owner, in their own chat."""
    await world.jobs.schedule(TELL_REVIEW, code, f"{seat}:{topic or ''}")


async def send_if_slow(world: World, person_id: PersonId, code: str, being_made: BeingMade) -> bool:
    """Nobody should have to watch a queue. True if the bot will bring the review to their own chat."""
    if will_send := being_made.wait >= A_MOMENT and (await world.profiles.get(person_id)).may_write:
        await send_when_made(world, code, being_made.seat, None)
    return will_send


async def retry_in_private(
    world: World, person: Person, code: str, move: int, topic: int | None = None
) -> Refusal | None:
    """With a board in one's own chat. A second tap brings back the first one's table, if it is untouched."""
    untouched = (
        stored
        for stored in await world.tables.running_for(person.id)
        if stored.origin == FromRetry(code, move) and stored.table.match and not stored.table.match.chosen
    )
    if (stored := next(untouched, None)) is None:
        if isinstance(outcome := await retry(world, person, code, move), Refusal):
            return outcome
        stored = outcome.stored
    await summon_board(world, stored.code, Private(person.id, topic))
    return None
