"""The Mini App's files."""

import base64
import hashlib
import mimetypes
import re
from pathlib import Path

import msgspec
from fastapi import APIRouter, Request, Response
from fastapi.responses import FileResponse, HTMLResponse, PlainTextResponse
from msgspec import Struct

from infra.monitoring.errors import reporting
from webapp.context import Context
from webapp.http import AppContext

BUNDLE = Path(__file__).parent / "static"
TELEGRAM_WEB = tuple(f"https://{host}.telegram.org" for host in ("web", "webk", "weba", "webz"))
"""Its clients also run at their older addresses, for those who signed in there."""

router = APIRouter()

_ASSET_NAME = re.compile(r"[\w-][\w.-]{0,99}\.\w{1,10}", re.ASCII)
_GUARDS = {"X-Content-Type-Options": "nosniff", "Referrer-Policy": "no-referrer"}
# In a frame, Telegram's script adds an empty style element.
_EMPTY_STYLE = f"sha256-{base64.b64encode(hashlib.sha256().digest()).decode()}"
_PRELOAD = {".js": "rel=modulepreload", ".css": "rel=preload; as=style"}
_COMPRESSED = {"br": ".br", "gzip": ".gz"}


class _Chunk(Struct):
    file: str
    name: str = ""
    imports: list[str] = []
    css: list[str] = []


@router.api_route("/", methods=["GET", "HEAD"])
async def mini_app(request: Request, context: AppContext) -> Response:
    page = BUNDLE / "index.html"
    if not page.exists():
        return PlainTextResponse("The Mini App has not been built. Start the server with `make run`.", 503)
    # Telegram's clients cache hard, and an old page would ask for assets that are gone.
    html = page.read_text(encoding="utf-8")
    # Relative addresses would go wrong where Telegram opens the page with no slash at the end.
    html = html.replace("./assets/", f"{context.public_path}/assets/")
    headers = {"Cache-Control": "no-store", "Content-Security-Policy": _security_policy(html), **_GUARDS}
    code = request.query_params.get("table") or request.query_params.get("tgWebAppStartParam")
    if code and (files := await _files_of_game_at(code, context)):
        headers["Link"] = ", ".join(
            f"<{context.public_path}/{file}>; {_PRELOAD[Path(file).suffix]}; crossorigin" for file in files
        )
    return HTMLResponse(html, headers=headers)


@router.api_route("/assets/{name}", methods=["GET", "HEAD"])
async def asset(name: str, request: Request) -> Response:
    """Names hold a hash of the content, so an asset never changes."""
    path = BUNDLE / "assets" / name
    if not _ASSET_NAME.fullmatch(name) or path.suffix in _COMPRESSED.values() or not path.is_file():
        return PlainTextResponse("There is no such file.", 404)
    headers = {"Cache-Control": "public, max-age=31536000, immutable", "Vary": "Accept-Encoding", **_GUARDS}
    accepted = re.findall(r"\w+", request.headers.get("Accept-Encoding", ""))
    if encoding := next((encoding for encoding in _COMPRESSED if encoding in accepted), None):
        headers["Content-Encoding"] = encoding
        path = path.with_name(name + _COMPRESSED[encoding])
    return FileResponse(path, headers=headers, media_type=mimetypes.guess_type(name)[0])


def _security_policy(html: str) -> str:
    """Nothing from another host, and no inline code but the page's own. Telegram Web may frame us."""
    scripts = re.findall(r"<script>(.*?)</script>", html, re.DOTALL)
    digests = [base64.b64encode(hashlib.sha256(script.encode()).digest()).decode() for script in scripts]
    return "; ".join(
        [
            "default-src 'none'",
            " ".join(["script-src 'self'", *(f"'sha256-{digest}'" for digest in digests)]),
            f"style-src 'self' '{_EMPTY_STYLE}'",
            "img-src 'self' data: blob:",
            "connect-src 'self'",
            "base-uri 'none'",
            "form-action 'none'",
            " ".join(["frame-ancestors 'self'", *TELEGRAM_WEB]),
        ]
    )


async def _files_of_game_at(code: str, context: Context) -> list[str]:
    """So that the game's code loads beside the app's, and not a round trip later."""
    with reporting("The files of a table's game were not found"):
        if stored := await context.services.tables.get(code):
            chunks = msgspec.json.decode((BUNDLE / "manifest.json").read_bytes(), type=dict[str, _Chunk])
            own = [chunk for chunk in chunks.values() if chunk.name == stored.table.game.id]
            needed = [each for chunk in own for each in (chunk, *(chunks[key] for key in chunk.imports))]
            return [file for each in needed for file in (each.file, *each.css)]
    return []
