"""What all the parts of one run share."""

import asyncio
import sys
import time
from collections import Counter
from dataclasses import dataclass, field

import aiohttp

from playground import Playground
from tests.faults.fleet import Fleet

FINDINGS_SHOWN = 20


def now_ms():
    return time.time_ns() // 1_000_000


@dataclass
class Stage:
    fleet: Fleet
    tg: Playground
    http: aiohttp.ClientSession
    thinking: float
    """The longest that a player thinks, in seconds."""
    injected: Counter = field(default_factory=Counter)
    checked: Counter = field(default_factory=Counter)
    outages: list = field(default_factory=list)
    """From and to, for each long time in which no server could reach Redis."""
    findings: list = field(default_factory=list)
    has_findings: asyncio.Event = field(default_factory=asyncio.Event)

    def found(self, kind, code, detail):
        self.findings.append(finding := f"{kind}: table {code}: {detail}")
        if len(self.findings) <= FINDINGS_SHOWN:
            print(finding, file=sys.stderr)
        self.has_findings.set()

    async def call(self, user, method, path, body=None):
        """Ask one server after another, until one can answer."""
        headers = {"Authorization": f"tma {self.tg.init_data(user)}"}
        while True:
            address = f"http://127.0.0.1:{self.fleet.any_port()}{path}"
            try:
                async with (
                    asyncio.timeout(3),
                    self.http.request(method, address, json=body, headers=headers) as response,
                ):
                    if response.status not in (429, 503):
                        return response.status, await response.text()
            except (aiohttp.ClientError, TimeoutError):
                pass
            await asyncio.sleep(0.2)


async def until(predicate, within=None):
    """The predicate's first true value, or None when the time is up."""
    began = time.monotonic()
    while not (value := predicate()):
        if within is not None and time.monotonic() - began > within:
            return None
        await asyncio.sleep(0.05)
    return value
