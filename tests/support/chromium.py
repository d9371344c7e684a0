"""Finds a Chromium for the browser tests. Run as a module, it installs one if need be."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.async_api import Browser, Playwright
from playwright.sync_api import sync_playwright

from tests.support.apt import install_with_apt

SHELL = "chromium-headless-shell"
"""The same engine without the browser's own windows, which cost more to open than most of our pages."""
NAMES = (SHELL, "chromium", "chromium-browser", "google-chrome", "google-chrome-stable")

OFFLINE_FLAGS = (
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
    "--no-proxy-server",
    # A page that loads anything from another host fails here, as it should.
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE *.localhost, EXCLUDE 127.0.0.1",
)


def find_chromium() -> str | None:
    """The browser named by `CHROMIUM`, else one on the PATH. None leaves Playwright to use its own."""
    if chosen := os.environ.get("CHROMIUM"):
        if found := shutil.which(chosen):
            return found
        raise FileNotFoundError(f"CHROMIUM is set to {chosen}, which is not a program.")
    return next(filter(None, map(shutil.which, NAMES)), None)


async def launch_chromium(playwright: Playwright) -> Browser:
    return await playwright.chromium.launch(executable_path=find_chromium(), args=OFFLINE_FLAGS)


def _playwright_has_its_own() -> bool:
    with sync_playwright() as playwright:
        return Path(playwright.chromium.executable_path).exists()


def _install_system_package() -> bool:
    """Only as root, since a test run should not ask for a password; and Ubuntu's package is a mere snap."""
    if os.geteuid() != 0 or not Path("/etc/debian_version").exists():
        return False
    if "ubuntu" in Path("/etc/os-release").read_text().lower():
        return False
    print("Installing Debian's headless Chromium for the browser tests…", flush=True)
    install_with_apt(SHELL)
    return find_chromium() is not None


def _install_playwrights() -> bool:
    print("Installing Playwright's Chromium for the browser tests…", flush=True)
    libraries = ["--with-deps"] if os.geteuid() == 0 else []
    return subprocess.call([sys.executable, "-m", "playwright", "install", *libraries, "chromium"]) == 0


def main() -> None:
    try:
        found = find_chromium()
    except FileNotFoundError as error:
        sys.exit(str(error))
    if os.environ.get("CHROMIUM") or shutil.which(SHELL) or (not found and _playwright_has_its_own()):
        return
    if not (_install_system_package() or found or _install_playwrights()):
        sys.exit(
            "Could not install Chromium. Install it yourself, or set CHROMIUM to a Chrome that you have."
        )


if __name__ == "__main__":
    main()
