"""One stream of logs on standard error, ours and the libraries' alike, with no secret in it."""

import json
import logging
import re
import sys
import threading
from collections.abc import Iterable, Mapping
from types import TracebackType
from typing import TextIO
from urllib.parse import quote

import structlog
from structlog.typing import EventDict, Processor, WrappedLogger

# Line breaks, terminal escapes, and the marks that turn the direction of text.
_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]")
_TRACE_MARGIN = "\n  | "


def configure_logs(level: str, secrets: Iterable[str] = ()) -> None:
    """Log readable lines to a terminal, and a JSON object a line to anything else."""
    context: list[Processor] = [
        structlog.contextvars.merge_contextvars,
        structlog.stdlib.add_log_level,
        structlog.stdlib.add_logger_name,
    ]
    structlog.configure(
        processors=[
            structlog.stdlib.filter_by_level,
            *context,
            structlog.stdlib.PositionalArgumentsFormatter(),
            structlog.processors.format_exc_info,
            structlog.stdlib.ProcessorFormatter.wrap_for_formatter,
        ],
        logger_factory=structlog.stdlib.LoggerFactory(),
        wrapper_class=structlog.stdlib.BoundLogger,
    )
    on_terminal = sys.stderr.isatty()
    handler = _Handler(sys.stderr)
    handler.setFormatter(
        structlog.stdlib.ProcessorFormatter(
            foreign_pre_chain=[*context, structlog.processors.format_exc_info],
            processors=[
                structlog.stdlib.ProcessorFormatter.remove_processors_meta,
                _Scrubber(secrets),
                structlog.processors.TimeStamper("%H:%M:%S" if on_terminal else "iso", utc=not on_terminal),
                _readable_line if on_terminal else _json_line,
            ],
        )
    )
    logging.basicConfig(level=level.upper(), handlers=[handler], force=True)

    # Python prints these by itself, past the scrubber, unless they are sent to the log.
    logging.captureWarnings(True)
    sys.excepthook = _log_uncaught
    threading.excepthook = lambda fault: _log_uncaught(fault.exc_type, fault.exc_value, fault.exc_traceback)
    sys.unraisablehook = lambda fault: _log_uncaught(fault.exc_type, fault.exc_value, fault.exc_traceback)


class _Handler(logging.StreamHandler[TextIO]):
    def handleError(self, record: logging.LogRecord) -> None:
        """Say where a faulty call was made. The standard report prints its arguments unscrubbed."""
        if not isinstance(sys.exception(), OSError):  # else the stream itself is gone
            self.stream.write(f"Could not format the log entry made at {record.pathname}:{record.lineno}\n")


class _Scrubber:
    """Turns an entry into plain data with the secrets taken out, before any escaping can disguise them."""

    def __init__(self, secrets: Iterable[str]) -> None:
        spellings = {
            spelling
            for secret in secrets
            if secret
            for spelling in (secret, quote(secret, safe=""), repr(secret)[1:-1], repr(secret.encode())[2:-1])
        }
        # The longest goes first, in case one secret holds another.
        self._spellings = sorted(spellings, key=len, reverse=True)

    def __call__(self, _logger: WrappedLogger, _method: str, entry: EventDict) -> EventDict:
        return {name: self._clean(value) for name, value in entry.items()}

    def _clean(self, value: object) -> object:
        if value is None or isinstance(value, int | float):
            return value
        if isinstance(value, Mapping):
            return {str(self._clean(key)): self._clean(item) for key, item in value.items()}
        if isinstance(value, list | tuple | set | frozenset):
            return [self._clean(item) for item in value]
        text = value if isinstance(value, str) else repr(value)
        for spelling in self._spellings:
            text = text.replace(spelling, "[secret]")
        return text


def _json_line(_logger: WrappedLogger, _method: str, entry: EventDict) -> str:
    return _escaped(json.dumps(entry, ensure_ascii=False))


def _readable_line(_logger: WrappedLogger, _method: str, entry: EventDict) -> str:
    trace = entry.pop("exception", "")
    head = f"{entry.pop('timestamp')} {entry.pop('level'):<8} {entry.pop('logger')}: {entry.pop('event', '')}"
    line = " ".join([head, *(f"{name}={value!r}" for name, value in entry.items())])
    # An exception may quote a player, so a traceback keeps a margin that no entry begins with.
    return _TRACE_MARGIN.join(_escaped(part) for part in [line, *str(trace).splitlines()])


def _escaped(text: str) -> str:
    return _CONTROLS.sub(lambda control: f"\\u{ord(control[0]):04x}", text)


def _log_uncaught(
    kind: type[BaseException], error: BaseException | None, trace: TracebackType | None
) -> None:
    if error is not None and not issubclass(kind, KeyboardInterrupt | SystemExit):
        logging.getLogger("python").critical("Uncaught exception", exc_info=(kind, error, trace))
