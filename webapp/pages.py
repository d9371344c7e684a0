"""The Mini App's files."""

import contextlib
import mimetypes
import re
from pathlib import Path

import msgspec
from fastapi import APIRouter, Request, Response
from fastapi.responses import FileResponse, PlainTextResponse
from msgspec import Struct

from infra.store import OUTAGE
from infra.table_log import UnreadableTable
from webapp.context import Context
from webapp.http import AppContext

BUNDLE = Path(__file__).parent / "static"

router = APIRouter()

_ASSET_NAME = re.compile(r"[\w-]{1,100}\.\w{1,10}", re.ASCII)
_COMPRESSED = {"br": ".br", "gzip": ".gz"}


class _Chunk(Struct):
    file: str
    name: str = ""
    imports: list[str] = []


@router.api_route("/", methods=["GET", "HEAD"])
async def mini_app(request: Request, context: AppContext) -> Response:
    page = BUNDLE / "index.html"
    if not page.exists():
        return PlainTextResponse("The Mini App has not been built. Start the server with `make run`.", 503)
    # Telegram's clients cache hard, and an old page would ask for assets that are gone.
    headers = {"Cache-Control": "no-store"}
    code = request.query_params.get("table") or request.query_params.get("tgWebAppStartParam")
    if code and (files := await _files_of_game_at(code, context)):
        headers["Link"] = ", ".join(f"</{file}>; rel=modulepreload; crossorigin" for file in files)
    return FileResponse(page, headers=headers)


@router.api_route("/assets/{name}", methods=["GET", "HEAD"])
async def asset(name: str, request: Request) -> Response:
    """Names hold a hash of the content, so an asset never changes."""
    path = BUNDLE / "assets" / name
    if not _ASSET_NAME.fullmatch(name) or not path.is_file():
        return PlainTextResponse("There is no such file.", 404)
    headers = {"Cache-Control": "public, max-age=31536000, immutable", "Vary": "Accept-Encoding"}
    accepted = re.findall(r"\w+", request.headers.get("Accept-Encoding", ""))
    if encoding := next((encoding for encoding in _COMPRESSED if encoding in accepted), None):
        headers["Content-Encoding"] = encoding
        path = path.with_name(name + _COMPRESSED[encoding])
    return FileResponse(path, headers=headers, media_type=mimetypes.guess_type(name)[0])


async def _files_of_game_at(code: str, context: Context) -> list[str]:
    """So that the game's code loads beside the app's, and not a round trip later."""
    with contextlib.suppress(*OUTAGE, UnreadableTable):
        if stored := await context.services.tables.get(code):
            chunks = msgspec.json.decode((BUNDLE / "manifest.json").read_bytes(), type=dict[str, _Chunk])
            own = [chunk for chunk in chunks.values() if chunk.name == stored.table.game.id]
            return [each.file for chunk in own for each in (chunk, *(chunks[key] for key in chunk.imports))]
    return []
