"""The Mini App's files."""

from pathlib import Path

from fastapi import APIRouter, Response
from fastapi.responses import FileResponse, PlainTextResponse
from starlette.middleware.gzip import GZipMiddleware
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Scope

BUNDLE = Path(__file__).parent / "static"

router = APIRouter()


@router.api_route("/", methods=["GET", "HEAD"])
async def mini_app() -> Response:
    page = BUNDLE / "index.html"
    if not page.exists():
        return PlainTextResponse("The Mini App has not been built. Start the server with `make run`.", 503)
    # Telegram's clients cache hard, and an old page would ask for assets that are gone.
    return FileResponse(page, headers={"Cache-Control": "no-store"})


class _HashedFiles(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers["Cache-Control"] = "public, max-age=31536000, immutable"
        return response


def assets() -> ASGIApp:
    return GZipMiddleware(_HashedFiles(directory=BUNDLE / "assets", check_dir=False))
