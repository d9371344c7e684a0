"""A call's parameters, the same whether they came as a query, a form or JSON."""

import contextlib
import json
from typing import Any, NamedTuple, TypeVar

from starlette.datastructures import UploadFile
from starlette.exceptions import HTTPException
from starlette.formparsers import MultiPartException
from starlette.requests import Request

from playground.errors import bad_request
from playground.model import Json

T = TypeVar("T")

# A form holds only strings. These are the fields that stay strings even when they look like JSON.
TEXT_FIELDS = {
    "callback_query_id",
    "caption",
    "description",
    "document",
    "guest_query_id",
    "inline_message_id",
    "inline_query_id",
    "language_code",
    "name",
    "next_offset",
    "secret_token",
    "short_description",
    "text",
    "url",
}


class Upload(NamedTuple):
    name: str
    content: bytes


class Params:
    def __init__(self, values: Json, files: dict[str, Upload] | None = None) -> None:
        self.values = values
        self._files = files or {}

    def get(self, name: str, kind: type[T]) -> T | None:
        value = self.values.get(name)
        if value is None or type(value) is kind:
            return value
        raise bad_request(f'can\'t parse "{name}": expected {kind.__name__}')

    def require(self, name: str, kind: type[T]) -> T:
        value = self.get(name, kind)
        if value is None:
            raise bad_request(f'parameter "{name}" is required')
        return value

    def text(self, name: str) -> str:
        return self.get(name, str) or ""

    def flag(self, name: str) -> bool:
        return self.values.get(name) in (True, "True", "yes")

    def upload(self, name: str) -> Upload | None:
        """The file in this field, or in the part that the field names with `attach://`."""
        return self._files.get(self.text(name).removeprefix("attach://") or name)

    def nested(self, name: str) -> "Params":
        return Params(self.get(name, dict) or {}, self._files)

    def each(self, name: str) -> list["Params"]:
        items = self.get(name, list) or []
        if not all(isinstance(item, dict) for item in items):
            raise bad_request(f'can\'t parse "{name}": expected a list of objects')
        return [Params(item) for item in items]


async def read_params(request: Request) -> Params:
    values: Json = dict(request.query_params)
    files = {}
    try:
        if request.headers.get("content-type", "").startswith("application/json"):
            values |= dict(json.loads(await request.body() or b"{}"))
            json.dumps(values, ensure_ascii=False).encode()  # fails on a lone surrogate
        else:
            async with request.form() as form:
                for name, value in form.items():
                    if isinstance(value, UploadFile):
                        files[name] = Upload(value.filename or "file", await value.read())
                    else:
                        values[name] = value
    except (ValueError, TypeError, HTTPException, MultiPartException) as error:
        raise bad_request("can't parse the request's body") from error
    return Params({name: _decoded(name, value) for name, value in values.items()}, files)


def _decoded(name: str, value: Any) -> Any:
    if isinstance(value, str) and name not in TEXT_FIELDS:
        with contextlib.suppress(ValueError):
            return json.loads(value)
    return value
