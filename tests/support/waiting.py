"""Waiting for a condition, in place of a guessed time."""

import asyncio
import inspect


async def eventually(check):
    """Gives the first true answer of `check`, which may be a coroutine function."""
    async with asyncio.timeout(30):
        while not (value := await answer if inspect.isawaitable(answer := check()) else answer):
            await asyncio.sleep(0.02)
    return value
