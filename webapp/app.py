"""The web application: the Mini App, its API and the health check."""

from fastapi import FastAPI, Request, Response

from actions.world import UnreadableTable
from infra.monitoring.errors import report
from infra.redis.outage import FAILURE
from locales.languages import DEFAULT_LANGUAGE
from locales.words import words_for
from webapp import (
    daily_routes,
    download_routes,
    home_routes,
    pages,
    personal_routes,
    picture_routes,
    table_routes,
    tournament_picture_routes,
    tournament_routes,
)
from webapp.context import Context
from webapp.http import ApiError, json_response


def create_app(context: Context) -> FastAPI:
    app = FastAPI(openapi_url=None)
    app.state.context = context

    @app.get("/healthz")
    async def health() -> Response:
        is_up = await context.services.store.is_up()
        return json_response({"ok": is_up}, 200 if is_up else 503)

    @app.exception_handler(ApiError)
    async def refuse(_: Request, error: ApiError) -> Response:
        return error.response()

    async def unavailable(_: Request, error: Exception) -> Response:
        report("A request cannot be served", error)
        return ApiError(503, "unavailable", words_for(DEFAULT_LANGUAGE)("refusal-unavailable")).response()

    for fault in (*FAILURE, UnreadableTable):
        app.add_exception_handler(fault, unavailable)
    for routes in (
        table_routes,
        home_routes,
        personal_routes,
        download_routes,
        picture_routes,
        daily_routes,
        tournament_routes,
        tournament_picture_routes,
        pages,
    ):
        app.include_router(routes.router)
    return app
