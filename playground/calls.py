"""The Bot API's HTTP endpoint: it records every call, and fails those that a test wants to fail."""

import inspect
import time
from collections import deque
from email.utils import formatdate
from typing import Any

from msgspec import Struct
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response

from playground.errors import ApiError
from playground.methods import METHODS, Method
from playground.model import Json
from playground.params import Params, read_params
from playground.world import World

CALLS_KEPT = 50_000


class Call(Struct, eq=False):
    method: str
    params: Json
    time: float  # of arrival, by time.monotonic()
    status: int | None = None  # None while it runs
    result: Any = None
    error: str | None = None
    test_environment: bool = False

    @property
    def ok(self) -> bool:
        return self.status == 200


class Fault(Struct, eq=False):
    method: str
    chat_id: int | None
    remaining: int
    error: ApiError | None  # None makes the call hang
    seconds: float | None = None
    released: bool = False


class BotApi:
    def __init__(self, world: World) -> None:
        self._world = world
        self.calls: deque[Call] = deque(maxlen=CALLS_KEPT)
        self.faults: list[Fault] = []

    async def handle(self, request: Request) -> Response:
        response = await self._answer(request)
        response.headers["Date"] = formatdate(self._world.pulse.now(), usegmt=True)
        return response

    async def _answer(self, request: Request) -> Response:
        try:
            if request.path_params["token"] != self._world.token:
                raise ApiError(401)
            asked = request.path_params["method"]
            name, method = METHODS.get(asked.lower(), (asked, _unknown_method))
            params = await read_params(request)
            in_test = request.url.path.endswith(f"/test/{asked}")
            call = Call(name, params.values, time.monotonic(), test_environment=in_test)
            result = await self._record(call, method, params)
        except ApiError as error:
            return JSONResponse(error.body(), error.status)
        except ClientDisconnect:
            return Response(status_code=400)
        return JSONResponse({"ok": True, "result": result})

    def chat_id_of(self, call: Call) -> object:
        """The chat that a call touches, also when it names an inline message."""
        if inline_message_id := call.params.get("inline_message_id"):
            message = self._world.inline_message(inline_message_id)
            return message.chat_id if message else None
        return call.params.get("chat_id")

    async def _record(self, call: Call, method: Method, params: Params) -> object:
        self.calls.append(call)
        self._world.updates.resume_webhook()  # for updates left over from before a restart
        self._world.pulse.changed()
        try:
            await self._apply_fault(call)
            result = method(self._world, params)
            call.result = await result if inspect.isawaitable(result) else result
            call.status = 200
        except ApiError as error:
            call.status, call.error = error.status, error.description
            raise
        finally:
            self._world.pulse.changed()
        return call.result

    async def _apply_fault(self, call: Call) -> None:
        due = (fault for fault in self.faults if fault.remaining > 0 and fault.method == call.method)
        fault = next((f for f in due if f.chat_id is None or f.chat_id == self.chat_id_of(call)), None)
        if fault is None:
            return
        fault.remaining -= 1
        if fault.error is not None:
            raise fault.error
        await self._world.pulse.wait(lambda: fault.released, fault.seconds)
        if self._world.pulse.closed:
            raise ApiError(504)


def _unknown_method(world: World, params: Params) -> None:
    raise ApiError(404, "method not found")
