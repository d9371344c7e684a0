"""Where Telegram posts its updates."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send

from bot.telegram.updates import SECRET_HEADER, WEBHOOK_PATH, Updates
from webapp.http import ApiError, read_bytes

LONGEST_UPDATE = 1_000_000


class WebhookRoute:
    """Stands in front of FastAPI, whose layers and routes cost more than a tap's own work."""

    def __init__(self, app: ASGIApp, updates: Updates) -> None:
        self._app = app
        self._updates = updates

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        is_update = scope["path"] == WEBHOOK_PATH and scope.get("method") == "POST"
        app = await self._answer(Request(scope, receive)) if is_update else self._app
        await app(scope, receive, send)

    async def _answer(self, request: Request) -> Response:
        if not self._updates.is_secret(request.headers.get(SECRET_HEADER, "")):
            return Response(status_code=401)
        try:
            body = await read_bytes(request, LONGEST_UPDATE)
        except ApiError as error:
            return error.response()
        if await self._updates.take_posted(body):
            return Response()
        # Left to itself, Telegram waits longer each time, and a tap would outlast its turn.
        return Response(status_code=503, headers={"Retry-After": "1"})
