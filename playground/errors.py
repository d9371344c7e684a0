"""Refusals of the Bot API, in Telegram's words."""

from typing import Any

PREFIXES = {
    400: "Bad Request",
    401: "Unauthorized",
    403: "Forbidden",
    404: "Not Found",
    409: "Conflict",
    413: "Request Entity Too Large",
    429: "Too Many Requests",
    500: "Internal Server Error",
    502: "Bad Gateway",
    503: "Service Unavailable",
    504: "Gateway Timeout",
}
QUERY_TOO_OLD = "query is too old and response timeout expired or query ID is invalid"


class ApiError(Exception):
    def __init__(self, status: int, text: str = "", **parameters: int) -> None:
        self.status = status
        self.description = f"{PREFIXES[status]}: {text}" if text else PREFIXES[status]
        self.parameters = parameters
        super().__init__(self.description)

    def body(self) -> dict[str, Any]:
        body = {"ok": False, "error_code": self.status, "description": self.description}
        return body | {"parameters": self.parameters} if self.parameters else body


def bad_request(text: str, **parameters: int) -> ApiError:
    return ApiError(400, text, **parameters)


def forbidden(text: str) -> ApiError:
    return ApiError(403, text)


def too_many_requests(retry_after: int) -> ApiError:
    return ApiError(429, f"retry after {retry_after}", retry_after=retry_after)
