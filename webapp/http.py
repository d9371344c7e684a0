"""Reading requests and writing answers, for every route."""

import gzip
import io
from typing import Annotated, TypeVar

import msgspec
import segno
from fastapi import Depends, Request, Response

from engine.game import AnyGame
from engine.games import GAMES
from engine.table.commands import Refusal
from locales.languages import language_for
from locales.telling import refusal_text
from locales.words import Words, words_for
from webapp.context import Context
from webapp.sign_in import SignInError, Visitor

LONGEST_BODY = 16 * 1024

_STATUS_OF_REFUSAL = {
    "players_only": 403,
    "barred": 403,
    "not_host": 403,
    "not_seated": 403,
    "admins_only": 403,
    "no_such_table": 404,
    "no_such_tournament": 404,
    "wrong_status": 409,
    "too_few_players": 409,
    "table_full": 409,
    "too_many_tables": 429,
    "rate_limited": 429,
    "unavailable": 503,
    "maintenance": 503,
}

BodyT = TypeVar("BodyT")


class ApiError(Exception):
    def __init__(self, status: int, code: str, detail: str) -> None:
        self.status = status
        self.code = code
        self.detail = detail

    def response(self) -> Response:
        response = json_response({"detail": self.detail, "code": self.code}, self.status)
        if self.status == 401:
            response.headers["WWW-Authenticate"] = "tma"
        return response


def refused(refusal: Refusal, words: Words) -> ApiError:
    return ApiError(_STATUS_OF_REFUSAL.get(refusal.code, 422), refusal.code, refusal_text(refusal, "", words))


def json_response(body: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(body), status, {"Cache-Control": "no-store"}, "application/json")


def qr_response(link: str) -> Response:
    picture = io.BytesIO()
    segno.make_qr(link).save(picture, kind="svg", light="#fff", omitsize=True)
    return Response(picture.getvalue(), media_type="image/svg+xml")


def compressed(response: Response, request: Request) -> Response:
    if "gzip" not in request.headers.get("Accept-Encoding", ""):
        return response
    headers = {"Cache-Control": "no-store", "Content-Encoding": "gzip"}
    return Response(gzip.compress(response.body, 3), response.status_code, headers, response.media_type)


async def read_bytes(request: Request, longest: int) -> bytes:
    body = b""
    async for chunk in request.stream():
        body += chunk
        if len(body) > longest:
            raise ApiError(413, "bad_message", f"A request may hold {longest} bytes at most.")
    return body


async def read_body(request: Request, body_type: type[BodyT]) -> BodyT:
    body = await read_bytes(request, LONGEST_BODY)
    try:
        return msgspec.json.decode(body, type=body_type)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise ApiError(422, "bad_message", str(error)) from None


def game_named(game_id: str) -> AnyGame:
    if game_id not in GAMES:
        raise ApiError(422, "bad_message", f"Unknown game: expected one of {', '.join(GAMES)}.")
    return GAMES[game_id]


async def _context(request: Request) -> Context:
    context: Context = request.app.state.context
    return context


AppContext = Annotated[Context, Depends(_context)]


async def _visitor(request: Request, context: AppContext) -> Visitor:
    scheme, _, init_data = request.headers.get("Authorization", "").partition(" ")
    if scheme.lower() != "tma":
        raise ApiError(401, "invalid", "Send the header `Authorization: tma <launch data>`.")
    try:
        visitor = context.sign_in(init_data.strip())
    except SignInError as error:
        raise ApiError(401, error.code, str(error)) from None
    if not context.services.throttle.allows(visitor.person.id):
        raise refused(Refusal("rate_limited"), words_for(language_for(visitor.language_code)))
    return visitor


SignedIn = Annotated[Visitor, Depends(_visitor)]
