"""Serving under the path of `PUBLIC_URL`, whether or not the proxy in front takes that path off."""

from collections.abc import Sequence

from starlette.routing import BaseRoute, Match
from starlette.types import ASGIApp, Receive, Scope, Send

from bot.telegram.updates import WEBHOOK_PATH


class UnderPath:
    def __init__(self, app: ASGIApp, path: str, routes: Sequence[BaseRoute]) -> None:
        self._app = app
        self._path = path
        self._routes = routes

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if f"{scope['path']}/".startswith(f"{self._path}/"):
            without = {**scope, "path": scope["path"].removeprefix(self._path) or "/"}
            # Else `/telegram/webhook` would lose its first half, under a path of `/telegram`.
            if self._is_served(without):
                scope = without
        await self._app(scope, receive, send)

    def _is_served(self, scope: Scope) -> bool:
        """The sockets and the webhook are answered before the routes are asked."""
        if scope["type"] == "websocket":
            return bool(scope["path"].startswith("/api/"))
        return scope["path"] == WEBHOOK_PATH or any(
            route.matches(dict(scope))[0] is not Match.NONE for route in self._routes
        )
