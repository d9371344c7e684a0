"""Routes about a person's past: their statistics, and deleting all that we hold on them."""

from fastapi import APIRouter, Response

from actions import own_data
from engine.games import GAMES
from engine.table.commands import Refusal
from infra.clock import now_ms
from infra.config import lifetimes
from infra.results.statistics import Career, PastGame, recent_games
from locales.telling import privacy_text
from webapp import season_routes
from webapp.bodies import GameStatistics, PersonalPage, RecentGame
from webapp.http import AppContext, SignedIn, json_response, refused

router = APIRouter(prefix="/api")
router.include_router(season_routes.router)


@router.get("/me/statistics")
async def statistics(visitor: SignedIn, context: AppContext) -> Response:
    careers = await context.services.statistics.of(visitor.person.id)
    return json_response(
        PersonalPage(
            games=[_statistics(game_id, careers.get(game_id, Career())) for game_id in GAMES],
            recent=[_recent(game) for game in recent_games(careers)],
            privacy=privacy_text(
                context.services.record_days, lifetimes.PROFILE_DAYS, await context.words_of(visitor)
            ),
        )
    )


@router.delete("/me")
async def erase(visitor: SignedIn, context: AppContext) -> Response:
    words = await context.words_of(visitor)
    is_done = await own_data.erase(
        context.services, visitor.person, words.language, may_write=visitor.allows_messages
    )
    if isinstance(is_done, Refusal):
        raise refused(is_done, words)
    return Response(status_code=204, headers={} if is_done else {"Deletion": "going-on"})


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


def _recent(game: PastGame) -> RecentGame:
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
    )
