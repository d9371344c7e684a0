"""The web application: the Mini App, its API and the health check."""

from collections.abc import Sequence

from fastapi import APIRouter, FastAPI, Request, Response

from infra.monitoring.errors import report
from infra.redis.health import can_store_moves
from infra.redis.outage import FAILURE
from infra.table_store.log import UnreadableTable
from locales.languages import DEFAULT_LANGUAGE
from locales.words import words_for
from webapp import pages
from webapp.context import Context
from webapp.http import ApiError, json_response


def create_app(context: Context, routers: Sequence[APIRouter]) -> FastAPI:
    app = FastAPI(openapi_url=None)
    app.state.context = context

    @app.get("/healthz")
    async def health() -> Response:
        is_well = await can_store_moves(context.services.store)
        return json_response({"ok": is_well}, 200 if is_well else 503)

    @app.exception_handler(ApiError)
    async def refuse(_: Request, error: ApiError) -> Response:
        return error.response()

    async def unavailable(_: Request, error: Exception) -> Response:
        report("A request cannot be served", error)
        return ApiError(503, "unavailable", words_for(DEFAULT_LANGUAGE)("refusal-unavailable")).response()

    for fault in (*FAILURE, UnreadableTable):
        app.add_exception_handler(fault, unavailable)
    for router in (*routers, pages.router):
        app.include_router(router)
    return app
