"""The Bot API's HTTP endpoint: it records calls, holds those near a limit, and fails those a test names."""

import inspect
import math
import time
from collections import deque
from collections.abc import Callable
from email.utils import formatdate
from typing import Any

from msgspec import Struct
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response

from playground.errors import ApiError, too_many_requests
from playground.limits import OverBudget
from playground.methods import METHODS, Method
from playground.model import Json
from playground.params import Params, read_params
from playground.world import FakeTelegram

CALLS_KEPT = 50_000


class Call(Struct, eq=False):
    method: str
    params: Json
    time: float  # of arrival, by time.monotonic()
    status: int | None = None  # None while it runs
    result: Any = None
    error: str | None = None
    test_environment: bool = False
    held: bool = False  # it came too near a limit, and had to wait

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
    def __init__(self, world: FakeTelegram) -> None:
        self._world = world
        self.calls: deque[Call] = deque(maxlen=CALLS_KEPT)
        self.faults: list[Fault] = []
        self.listeners: list[Callable[[Call], None]] = []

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
            async with self._world.network.round_trip():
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
        if not self.calls:
            self._world.updates.resume_webhook()  # for updates left over from before a restart
        self.calls.append(call)
        self._world.pulse.changed()
        try:
            await self._apply_fault(call)
            call.result = await self._carry_out(call, method, params)
            call.status = 200
        except ApiError as error:
            call.status, call.error = error.status, error.description
            raise
        finally:
            self._world.pulse.changed()
            for listener in self.listeners:
                listener(call)
        return call.result

    async def _carry_out(self, call: Call, method: Method, params: Params) -> object:
        """A held call goes on whether or not its client still waits."""
        pulse = self._world.pulse
        last_moment = pulse.now() + self._world.budget.longest_hold
        while True:
            try:
                result = method(self._world, params)
            except OverBudget as over:
                free_at = pulse.now() + over.seconds
                if free_at > last_moment or pulse.closed:
                    raise too_many_requests(math.ceil(over.seconds)) from None
                call.held = True
                pulse.changed()
                await pulse.sleep_until(free_at)
            else:
                return await result if inspect.isawaitable(result) else result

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


def _unknown_method(world: FakeTelegram, params: Params) -> None:
    raise ApiError(404, "method not found")
