"""A result's picture, and sharing it."""

import re

import msgspec
from fastapi import APIRouter, Response

from actions.daily import shows_a_days_deal
from actions.pictures import publish_picture, published_at
from engine.table.commands import Refusal
from locales.words import Words, words_for
from pictures.podium import Podium
from pictures.results import podium_of
from webapp.bodies import PreparedShare, ResultPicture
from webapp.context import Context
from webapp.http import ApiError, AppContext, SignedIn, json_response, refused
from webapp.sign_in import Visitor
from webapp.table_routes import finished_table

router = APIRouter()

_ADDRESS = re.compile("[0-9a-f]{64}")
# Telegram Web fetches a story's picture from its own page.
_HEADERS = {"Cache-Control": "no-store", "Access-Control-Allow-Origin": "*", "X-Robots-Tag": "noindex"}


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
    stored, words = published[0], words_for(published[1])
    podium = podium_of(stored, words, context.links.bot_link())
    if (jpeg := await context.studio.picture(podium, on_request=True)) is None:
        raise refused(Refusal("unavailable"), words)
    return Response(jpeg, headers=_HEADERS, media_type="image/jpeg")


async def _publish(code: str, visitor: Visitor, context: Context, words: Words) -> tuple[Podium, str]:
    stored = await finished_table(code, visitor, context)
    if await shows_a_days_deal(context.services, stored):
        raise refused(Refusal("players_only", "picture"), words)
    podium = podium_of(stored, words, context.links.bot_link())
    # Telegram keeps what it has fetched by its URL, so other names must give another one.
    address = context.tickets.signature(msgspec.json.encode([code, words.language, podium]).decode())
    await publish_picture(context.services, address, stored, words.language)
    return podium, f"/pictures/{address}.jpg"


def _caption(podium: Podium, words: Words) -> str:
    return words("chat-shared-result", game=podium.title)
