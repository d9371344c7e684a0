"""The picture of a tournament's podium."""

from fastapi import APIRouter, Response

from actions import tournaments
from engine.table.commands import Refusal
from pictures.tournaments import champions_podium
from webapp.http import AppContext, SignedIn, refused

router = APIRouter()


@router.get("/api/tournaments/{code}/picture")
async def picture(code: str, visitor: SignedIn, context: AppContext) -> Response:
    stored, words = await tournaments.look_at(context.services, code), await context.words_of(visitor)
    if isinstance(stored, Refusal):
        raise refused(stored, words)
    if stored.state.status != "over":
        raise refused(Refusal("wrong_status", "no_champion"), words)
    podium = champions_podium(stored, words, context.links.bot_link())
    if (jpeg := await context.studio.picture(podium, on_request=True)) is None:
        raise refused(Refusal("unavailable"), words)
    return Response(jpeg, headers={"Cache-Control": "no-store"}, media_type="image/jpeg")
