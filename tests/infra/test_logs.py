"""Logging is set up for a whole process, so each case gets a process of its own."""

import json
import os
import pty
import subprocess
import sys
from contextlib import suppress

import pytest

SECRETS = ["123456:AAH-abc_DEF", "pa\\ss'\"word"]
PRELUDE = f"""
import logging, threading, warnings, structlog
from infra.monitoring.logs import configure_logs
token, password = {SECRETS!r}
configure_logs("INFO", [token, password])
log, library = structlog.get_logger("game"), logging.getLogger("library")
"""


def to_pipe(code: str) -> str:
    return subprocess.run([sys.executable, "-c", PRELUDE + code], capture_output=True, text=True).stderr


def to_terminal(code: str) -> str:
    screen, device = pty.openpty()
    shown = b""
    with subprocess.Popen([sys.executable, "-c", PRELUDE + code], stderr=device):
        os.close(device)
        with suppress(OSError):  # how Linux says that the other end has closed
            while chunk := os.read(screen, 4096):
                shown += chunk
    os.close(screen)
    return shown.decode().replace("\r\n", "\n")


def test_our_entries_and_a_librarys_are_json_lines_from_the_chosen_level_up():
    output = to_pipe("log.debug('no'); log.info('dealt', seats=3); library.warning('%d tries', 2)")
    ours, theirs = map(json.loads, output.splitlines())

    assert ours.pop("timestamp") <= theirs.pop("timestamp")
    assert ours == {"event": "dealt", "seats": 3, "level": "info", "logger": "game"}
    assert theirs == {"event": "2 tries", "level": "warning", "logger": "library"}


def test_a_terminal_gets_a_readable_line():
    _time, line = to_terminal("log.info('joined', name='Оля', seat=2)").split(" ", 1)

    assert line == "info     game: joined name='Оля' seat=2\n"


@pytest.mark.parametrize("run", [to_pipe, to_terminal])
def test_no_way_into_the_log_lets_a_secret_through(run):
    output = run("""
def fail():
    raise ValueError(f"/bot{token}/getMe")
log.info(token, nested={"list": [password]}, error=KeyError(password), raw=token.encode())
library.info("GET /bot%s", token.replace(":", "%3A"))
library.info("%d", token)
warnings.warn(token)
try:
    fail()
except ValueError:
    log.exception("ours")
    library.exception("theirs")
thread = threading.Thread(target=fail)
thread.start()
thread.join()
fail()
""")

    assert "abc_DEF" not in output
    assert "word" not in output
    assert output.count("ValueError: /bot[secret]/getMe") == 4
    assert "Could not format the log entry" in output


@pytest.mark.parametrize("run", [to_pipe, to_terminal])
def test_a_players_text_cannot_forge_a_line(run):
    output = run(r"""
name = "Eve\nforged\rforged\u2028forged\x85forged\x1b[2J"
log.info(name, name=name)
library.info("hello %s", name)
log.error("failed", exc_info=ValueError(name))
""")

    assert len([line for line in output.splitlines() if not line.startswith("  | ")]) == 3
    assert "\x1b" not in output
