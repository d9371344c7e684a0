"""Real WebKit, as on an iPhone, driven over WebDriver. Run as a module, it installs Debian's."""

import asyncio
import contextlib
import os
import shutil
import signal
import subprocess
import sys

import httpx

from tests.machines.redis_servers import free_port
from tests.support.apt import install_with_apt

PROGRAMS = ("WebKitWebDriver", "Xvfb")
PACKAGES = ("webkit2gtk-driver", "xvfb", "fonts-dejavu-core", "fonts-noto-color-emoji")
MISSING = f"WebKit is not installed. On Debian or Ubuntu: apt-get install {' '.join(PACKAGES)}"

_ELEMENT = "element-6066-11e4-a52e-4f735466cecf"
"""The WebDriver standard's name for an element's id."""


def is_installed():
    return all(map(shutil.which, PROGRAMS))


class DriverError(Exception):
    pass


class Window:
    def __init__(self, http, session):
        self._http = http
        self._path = f"/session/{session}"

    async def open(self, url):
        await self._ask("POST", "/url", {"url": url})

    async def run(self, script, *arguments):
        return await self._ask("POST", "/execute/sync", {"script": script, "args": arguments})

    async def click(self, element):
        """With the pointer, so that it fails on what is covered or out of reach."""
        await self._ask("POST", f"/element/{element[_ELEMENT]}/click", {})

    async def resize(self, width, height):
        """Of the page. The browser's bar keeps it about 450 px wide at least."""
        bar = await self.run("return outerHeight - innerHeight")
        await self._ask("POST", "/window/rect", {"width": width, "height": height + bar})

    async def _ask(self, method, path, body=None):
        return _value(await self._http.request(method, self._path + path, json=body))


@contextlib.asynccontextmanager
async def webkit_window(home, width, height):
    port = free_port()
    # With no graphics card, drawing motion would take most of the run.
    (settings := home / ".config" / "gtk-3.0").mkdir(parents=True)
    (settings / "settings.ini").write_text("[Settings]\ngtk-enable-animations=false\n")
    async with contextlib.AsyncExitStack() as stack:
        screen = await stack.enter_async_context(
            _running("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "800x1000x24")
        )
        environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(home),
            "DISPLAY": f":{int(await screen.stdout.readline())}",
            # There is no graphics card, desktop or sound.
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
            "GSETTINGS_BACKEND": "memory",
            "NO_AT_BRIDGE": "1",
        }
        await stack.enter_async_context(_running("WebKitWebDriver", f"--port={port}", env=environment))
        http = await stack.enter_async_context(
            httpx.AsyncClient(base_url=f"http://127.0.0.1:{port}", timeout=60, trust_env=False)
        )
        await _until_it_listens(http)
        options = {"webkitgtk:browserOptions": {"args": ["--automation"]}}
        session = _value(await http.post("/session", json={"capabilities": {"alwaysMatch": options}}))
        window = Window(http, session["sessionId"])
        await window.resize(width, height)
        yield window


@contextlib.asynccontextmanager
async def _running(*command, env=None):
    child = await asyncio.create_subprocess_exec(
        *command, env=env, stdout=subprocess.PIPE, start_new_session=True
    )
    try:
        yield child
    finally:
        # The driver does not take its browser with it.
        with contextlib.suppress(ProcessLookupError):
            os.killpg(child.pid, signal.SIGTERM)
        await child.wait()


async def _until_it_listens(http):
    async with asyncio.timeout(60):
        while True:
            with contextlib.suppress(httpx.ConnectError):
                return await http.get("/status")
            await asyncio.sleep(0.05)


def _value(response):
    value = response.json()["value"]
    if response.is_error:
        raise DriverError(f"{value['error']}: {value['message']}")
    return value


def main():
    if not is_installed() and os.geteuid() == 0 and shutil.which("apt-get"):
        print("Installing WebKit for the browser tests…", flush=True)
        install_with_apt(*PACKAGES)
    if not is_installed():
        sys.exit(MISSING)


if __name__ == "__main__":
    main()
