"""Routes about finished games: a person's statistics, and a result's picture."""

import re
from collections.abc import Sequence

import msgspec
from fastapi import APIRouter, Response
from msgspec import Struct

from engine.games import GAMES
from engine.table.commands import Refusal
from engine.table.facts import Millis
from features.daily.actions import shows_a_days_deal
from features.friends.actions import Party, parties_at
from features.results.actions import careers_of
from features.results.career import Career, PastGame, recent_games
from features.results.pictures.podium import Podium
from features.results.podium import podium_of
from features.results.rivals import rivals_at
from features.results.sharing import asker_of, publish_picture, published_at
from infra.accounts.people import PersonId
from infra.clock import now_ms
from infra.config import lifetimes
from locales.telling import privacy_text
from locales.words import Words, words_for
from webapp import replays
from webapp.bodies import PreparedShare
from webapp.context import Context
from webapp.http import ApiError, AppContext, SignedIn, json_response, refused
from webapp.sign_in import Visitor
from webapp.tables import finished_table

router = APIRouter()

_ADDRESS = re.compile("[0-9a-f]{64}")
# Telegram Web fetches a story's picture from its own page.
_HEADERS = {"Cache-Control": "no-store", "Access-Control-Allow-Origin": "*", "X-Robots-Tag": "noindex"}


class ResultPicture(Struct):
    """POST /api/tables/{code}/picture: a finished table's picture, and what to send with it."""

    path: str
    """Of a JPEG, which anybody may fetch for a day."""
    link: str
    """Opens a new table of the same game."""
    text: str


class GameStatistics(Struct):
    game: str
    played: int
    won: int
    streak: int
    best_streak: int
    rating: int | None
    """Null until a game with another person."""
    provisional: bool
    """The rating rests on few games."""


class RecentGame(Struct):
    code: str
    game: str
    ended_at: Millis
    place: int
    seats: int
    score: int
    won: bool
    left: bool
    """They left, and a computer finished for them."""
    rating_change: int | None
    has_replay: bool
    rivals: Sequence[str] = ()
    """The other seats' names, while the record is kept."""
    can_play_again: bool = False
    """A friend was there, whom POST /api/tables/{code}/again would call."""


class PersonalPage(Struct):
    """GET /api/me/statistics"""

    games: list[GameStatistics]
    recent: list[RecentGame]
    """Newest first."""
    privacy: list[str]
    """What we keep and for how long, in paragraphs."""


@router.post("/api/tables/{code}/picture")
async def offer_picture(code: str, visitor: SignedIn, context: AppContext) -> Response:
    words = await context.words_of(visitor)
    podium, path = await _publish(code, visitor, context, words)
    link = context.links.new_table_link(podium.game_id)
    return json_response(ResultPicture(context.public_path + path, link, _caption(podium, words)))


@router.post("/api/tables/{code}/picture/share")
async def share_picture(code: str, visitor: SignedIn, context: AppContext) -> Response:
    words = await context.words_of(visitor)
    podium, path = await _publish(code, visitor, context, words)
    message_id = await context.links.prepare_picture_share(
        visitor.person.id, podium.game_id, path, _caption(podium, words), words
    )
    return json_response(PreparedShare(message_id))


@router.api_route("/pictures/{address}.jpg", methods=["GET", "HEAD"])
async def picture(address: str, context: AppContext) -> Response:
    if not _ADDRESS.fullmatch(address) or not (published := await published_at(context.services, address)):
        raise ApiError(404, "expired", "This link no longer works. Share the result again.")
    stored, words = published.stored, words_for(published.language)
    podium = podium_of(stored, words, context.links.bot_link())
    if isinstance(jpeg := await context.pictures.requested(podium, published.asker), Refusal):
        raise refused(jpeg, words)
    return Response(jpeg, headers=_HEADERS, media_type="image/jpeg")


async def _publish(code: str, visitor: Visitor, context: Context, words: Words) -> tuple[Podium, str]:
    stored = await finished_table(code, visitor, context)
    if await shows_a_days_deal(context.services, stored):
        raise refused(Refusal("players_only", "picture"), words)
    podium = podium_of(stored, words, context.links.bot_link())
    asker = asker_of(visitor.person.id)
    # Telegram keeps what it has fetched by its URL, so other names must give another one.
    address = context.tickets.signature(msgspec.json.encode([code, words.language, podium, asker]).decode())
    await publish_picture(context.services, address, stored, words.language, asker)
    return podium, f"/pictures/{address}.jpg"


def _caption(podium: Podium, words: Words) -> str:
    return words("chat-shared-result", game=podium.title)


@router.get("/api/me/statistics")
async def statistics(visitor: SignedIn, context: AppContext) -> Response:
    person_id, words = visitor.person.id, await context.words_of(visitor)
    careers = await careers_of(context.services, person_id)
    recent = recent_games(careers)
    parties = await parties_at(context.services, person_id, [game.code for game in recent])
    return json_response(
        PersonalPage(
            games=[_statistics(game_id, careers.get(game_id, Career())) for game_id in GAMES],
            recent=[_recent(game, parties.get(game.code), person_id, words) for game in recent],
            privacy=privacy_text(
                context.services.record_days, lifetimes.PROFILE_DAYS, context.services.backup_days, words
            ),
        )
    )


def _statistics(game_id: str, career: Career) -> GameStatistics:
    return GameStatistics(
        game_id,
        career.played,
        career.won,
        career.streak,
        career.best_streak,
        career.rating,
        career.is_provisional,
    )


def _recent(game: PastGame, party: Party | None, person_id: PersonId, words: Words) -> RecentGame:
    return RecentGame(
        code=game.code,
        game=game.game,
        ended_at=game.ended_at,
        place=game.placing.place,
        seats=game.seats,
        score=game.placing.score,
        won=game.placing.won,
        left=game.placing.left,
        rating_change=game.rating_change,
        has_replay=now_ms() < game.kept_until,
        rivals=rivals_at(party.stored, person_id, words) if party else (),
        can_play_again=bool(party and party.friends),
    )


router.include_router(replays.router)
