"""Routes about the people with whom one has played."""

from collections.abc import Sequence
from typing import Literal

from fastapi import APIRouter, Response
from msgspec import Struct

from engine.table.commands import Refusal
from engine.table.facts import Millis
from features.friends import actions as friends
from features.friends import calling
from features.friends.friend import Friend
from features.tables.actions import look_at
from features.world import World
from infra.accounts.people import PersonId
from infra.clock import now_ms
from locales.names import names_by_id
from locales.words import Words
from webapp.bodies import TableLink
from webapp.http import AppContext, SignedIn, json_response, refused

router = APIRouter(prefix="/api")

_LONGEST_ON_A_BUTTON = 12


class GameTogether(Struct):
    code: str
    game: str
    ended_at: Millis
    outcome: Literal["ahead", "level", "behind"]
    has_replay: bool


class FriendRow(Struct):
    id: str
    """Means something to this caller alone, and is no Telegram id."""
    name: str
    games: int
    ahead: int
    """Of those games, how many you finished ahead of them."""
    behind: int
    recent: Sequence[GameTogether] = ()


class FriendsPage(Struct):
    """GET /api/me/friends"""

    friends: list[FriendRow]
    """Latest first."""


class LastParty(Struct):
    """Your last game with friends. POST /api/tables/{code}/again opens its like, and calls them."""

    code: str
    game: str
    names: list[str]


class GuestRow(Struct):
    name: str
    has_come: bool


class Guests(Struct):
    """GET /api/tables/{code}/guests: those whom you have invited there."""

    guests: list[GuestRow]


@router.get("/me/friends")
async def own_friends(visitor: SignedIn, context: AppContext) -> Response:
    words = await context.words_of(visitor)
    listed = await friends.friends_of(context.services, visitor.person.id)
    names = names_by_id((each.person for each in listed), words)
    return json_response(FriendsPage([_row(friend, names[friend.person.id]) for friend in listed]))


@router.delete("/me/friends/{handle}")
async def remove(handle: str, visitor: SignedIn, context: AppContext) -> Response:
    await friends.set_blocked(context.services, visitor.person.id, handle, is_blocked=True)
    return Response(status_code=204)


@router.post("/tables/{code}/again")
async def play_again(code: str, visitor: SignedIn, context: AppContext) -> Response:
    if isinstance(outcome := await calling.play_again(context.services, visitor.person, code), Refusal):
        raise refused(outcome, await context.words_of(visitor))
    return json_response(TableLink(outcome.stored.code, context.links.table_link(outcome.stored.code)), 201)


@router.get("/tables/{code}/guests")
async def guests(code: str, visitor: SignedIn, context: AppContext) -> Response:
    words = await context.words_of(visitor)
    if isinstance(stored := await look_at(context.services, visitor.person.id, code), Refusal):
        raise refused(stored, words)
    invited = await calling.guests_of(context.services, visitor.person.id, stored)
    names = names_by_id((each.person for each in invited), words)
    return json_response(Guests([GuestRow(names[each.person.id], each.has_come) for each in invited]))


async def last_party_of(
    world: World, person_id: PersonId, words: Words, *, only_reads: bool
) -> LastParty | None:
    if (party := await friends.last_party(world, person_id, only_reads=only_reads)) is None:
        return None
    names = list(names_by_id((each.person for each in party.friends), words, _LONGEST_ON_A_BUTTON).values())
    return LastParty(party.stored.code, party.stored.table.game.id, names)


def _row(friend: Friend, name: str) -> FriendRow:
    row = friend.friendship
    recent = [
        GameTogether(each.code, each.game, each.ended_at, each.outcome, now_ms() < each.kept_until)
        for each in row.recent
    ]
    return FriendRow(row.handle, name, row.games, row.ahead, row.behind, recent)
