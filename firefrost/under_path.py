"""Serving under the path of `PUBLIC_URL`, whether or not the proxy in front takes that path off."""

import re

from starlette.types import ASGIApp, Receive, Scope, Send

from bot.telegram.updates import WEBHOOK_PATH

# Only these lose the path: else `/telegram/webhook` would, under a path of `/telegram`.
_OURS = f"/?|/healthz|{WEBHOOK_PATH}|/(?:api|assets|downloads)/.+"


class UnderPath:
    def __init__(self, app: ASGIApp, path: str) -> None:
        self._app = app
        self._with_path = re.compile(f"{re.escape(path)}({_OURS})")

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if found := self._with_path.fullmatch(scope["path"]):
            scope = {**scope, "path": found[1] or "/"}
        await self._app(scope, receive, send)
