"""Routes for files to keep, and for deleting all that we hold on a person."""

from fastapi import APIRouter, Request, Response
from msgspec import Struct

from engine.table.commands import Refusal
from features.privacy import actions as own_data
from features.privacy.requests import OWN_DATA_NAME
from features.results.downloads import record_bytes, record_name
from infra.accounts.people import Person
from infra.clock import now_ms
from locales.languages import language_for
from locales.telling import player_names
from locales.words import words_for
from webapp.context import Context
from webapp.http import ApiError, AppContext, SignedIn, json_response, refused
from webapp.pages import TELEGRAM_WEB
from webapp.sign_in import Visitor
from webapp.tables import finished_table
from webapp.tickets import Ticket

router = APIRouter()


class Download(Struct):
    """POST /api/me/download and POST /api/tables/{code}/download"""

    path: str
    """Needs no sign-in, since Telegram fetches it itself, and works for five minutes."""
    file_name: str
    ready: bool = True
    """Else a large file is being made: ask again until it is, or `path` will be slow to answer."""


@router.post("/api/me/download")
async def offer_own_data(visitor: SignedIn, context: AppContext) -> Response:
    is_ready = await own_data.prepare_download(context.services, visitor.person)
    return await _offer(None, OWN_DATA_NAME, visitor, context, is_ready=is_ready)


@router.post("/api/tables/{code}/download")
async def offer_record(code: str, visitor: SignedIn, context: AppContext) -> Response:
    return await _offer(code, record_name(await finished_table(code, visitor, context)), visitor, context)


@router.api_route("/downloads/{signed}", methods=["GET", "HEAD"])
async def download(signed: str, request: Request, context: AppContext) -> Response:
    if (ticket := context.tickets.read(signed)) is None:
        raise ApiError(404, "expired", "This link no longer works. Ask for the file again.")
    services, words = context.services, words_for(language_for(ticket.language))
    content: bytes | Refusal
    if not services.throttle.allows(ticket.person_id):
        raise refused(Refusal("rate_limited"), words)
    if ticket.code is None:
        name, content = OWN_DATA_NAME, await own_data.download(services, Person(ticket.person_id, ""))
    elif stored := await services.tables.get(ticket.code):
        name, content = (
            record_name(stored),
            record_bytes(
                stored, player_names(stored.table, stored.names, words, computers_in=stored.aside.language)
            ),
        )
    else:
        content = Refusal("no_such_table")
    if isinstance(content, Refusal):
        raise refused(content, words)
    origin = request.headers.get("Origin", "")
    headers = {
        "Content-Disposition": f'attachment; filename="{name}"',
        "Cache-Control": "no-store",
        # Telegram Web fetches the file from its own page.
        "Access-Control-Allow-Origin": origin if origin in TELEGRAM_WEB else TELEGRAM_WEB[0],
    }
    return Response(content, headers=headers, media_type="application/json")


async def _offer(
    code: str | None, file_name: str, visitor: Visitor, context: Context, *, is_ready: bool = True
) -> Response:
    ticket = Ticket(visitor.person.id, (await context.words_of(visitor)).language, code, now_ms())
    return json_response(
        Download(f"{context.public_path}/downloads/{context.tickets.write(ticket)}", file_name, is_ready)
    )


@router.delete("/api/me")
async def erase(visitor: SignedIn, context: AppContext) -> Response:
    words = await context.words_of(visitor)
    is_done = await own_data.erase(
        context.services, visitor.person, words.language, may_write=visitor.allows_messages
    )
    if isinstance(is_done, Refusal):
        raise refused(is_done, words)
    return Response(status_code=204, headers={} if is_done else {"Deletion": "going-on"})
