"""The page's files, its live feed and its actions over HTTP."""

import asyncio
import contextlib
from pathlib import Path
from urllib.parse import quote

import msgspec
from starlette.requests import HTTPConnection, Request
from starlette.responses import FileResponse, JSONResponse, PlainTextResponse, Response
from starlette.routing import BaseRoute, Route, WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect

from playground.links import LOOPBACK_HOSTS, split_url
from playground.model import Launch
from playground.page.actions import AnyAction, perform
from playground.page.cast import populate
from playground.page.snapshot import snapshot
from playground.people.sharing import Sharing

STATIC = Path(__file__).parent.parent / "static"
NOT_BUILT = "The playground's page is not built. Run `make bundles`."
FEED_PAUSE = 0.03  # merges a burst of changes into one snapshot


def page_routes(people: Sharing) -> list[BaseRoute]:
    page = Page(people)
    return [
        Route("/", _index),
        Route("/assets/{name}", _asset),
        Route("/photos/{id}", page.photo),
        Route("/documents/{id}", page.document),
        Route("/actions", page.act, methods=["POST"]),
        WebSocketRoute("/feed", page.feed),
    ]


class Page:
    def __init__(self, people: Sharing) -> None:
        self._people = people
        self._world = people.world

    async def photo(self, request: Request) -> Response:
        image = self._world.photos.get(request.path_params["id"])
        # Browsers tell image formats apart by themselves, given any image type.
        return Response(image, media_type="image/png") if image else Response(status_code=404)

    async def document(self, request: Request) -> Response:
        document = self._world.document(request.path_params["id"])
        if document is None:
            return Response(status_code=404)
        # Never shown in place, where an HTML file would run as this page.
        headers = {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(document.name, safe='')}"}
        return Response(document.content, headers=headers, media_type="application/octet-stream")

    async def act(self, request: Request) -> Response:
        if _is_foreign(request):
            return JSONResponse({"error": "only the playground's own page may act"}, 403)
        try:
            outcome = await perform(self._people, msgspec.json.decode(await request.body(), type=AnyAction))
        except (msgspec.DecodeError, ValueError) as error:
            return JSONResponse({"error": str(error)}, 422)
        except TimeoutError as error:
            return JSONResponse({"error": str(error)}, 504)
        if isinstance(outcome, Launch):
            outcome = {"url": _as_the_visitor_reaches(outcome.url, request)}
        return Response(msgspec.json.encode(outcome), media_type="application/json")

    async def feed(self, socket: WebSocket) -> None:
        if _is_foreign(socket):
            await socket.close()
            return
        await socket.accept()
        populate(self._people)
        sending = asyncio.create_task(self._send_snapshots(socket))
        try:
            while (await socket.receive())["type"] != "websocket.disconnect":
                pass
        finally:
            sending.cancel()

    async def _send_snapshots(self, socket: WebSocket) -> None:
        pulse = self._world.pulse
        shown, seen_version = b"", -1

        def has_changed() -> bool:
            return pulse.version != seen_version

        with contextlib.suppress(WebSocketDisconnect):
            while await pulse.wait(has_changed, None):
                seen_version = pulse.version
                if (current := msgspec.json.encode(snapshot(self._world))) != shown:
                    shown = current
                    await socket.send_text(current.decode())
                await asyncio.sleep(FEED_PAUSE)
            await socket.close()


def _index(request: Request) -> Response:
    if not (STATIC / "index.html").is_file():
        return PlainTextResponse(NOT_BUILT, 503)
    return FileResponse(STATIC / "index.html", headers={"Cache-Control": "no-store"})


def _asset(request: Request) -> Response:
    built = {file.name: file for file in STATIC.glob("assets/*")}
    file = built.get(request.path_params["name"])
    return FileResponse(file) if file else Response(status_code=404)


def _is_foreign(connection: HTTPConnection) -> bool:
    """There is no sign-in, so another site in the visitor's browser must be turned away."""
    origin = connection.headers.get("origin")
    return origin is not None and split_url(origin).netloc != connection.headers.get("host")


def _as_the_visitor_reaches(url: str, request: Request) -> str:
    """A Mini App on this very server opens under the page's host: `localhost`, say, or a forwarded port."""
    parts = split_url(url)
    _, own_port = request.scope.get("server") or (None, None)
    if parts.hostname in LOOPBACK_HOSTS and parts.port == own_port:
        return parts._replace(netloc=request.url.netloc).geturl()
    return url
