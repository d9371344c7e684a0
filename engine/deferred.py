"""Computers and the coach need numpy, which would double the time that `firefrost replay` takes to start."""

from collections.abc import Callable
from functools import cache
from pkgutil import resolve_name
from typing import Any


def deferred(name: str) -> Callable[..., Any]:
    """The function `module:function`, imported when it is first called."""
    load = cache(lambda: resolve_name(name))
    return lambda *arguments, **named: load()(*arguments, **named)
