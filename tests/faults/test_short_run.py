"""A short fault run, and proof that it can fail. The long one is `python -m tests.faults --seed N`."""

import re
import subprocess
import sys

import pytest

from tests.faults.sabotage import ROOT


def short_run(*more):
    command = [sys.executable, "-m", "tests.faults", "--seed", "2", "--brief", *more]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)


def test_no_move_is_lost_and_no_card_leaks_while_servers_redis_and_telegram_fail():
    done = short_run("--tables", "6")

    assert done.returncode == 0, done.stderr
    counts = {name: int(count) for name, count in re.findall(r"(\w+)=(\d+)", done.stdout)}
    faults = ("server_killed", "server_frozen", "redis_down", "link_cut", "socket_dropped", "update_repeated")
    checks = ("moves", "frames", "messages", "boards", "timeouts")
    assert [name for name in (*faults, *checks) if not counts.get(name)] == []


@pytest.mark.parametrize(("broken", "finding"), [("commit", "lost move|repeated move"), ("view", "leak")])
def test_the_run_fails_on_a_broken_copy(broken, finding):
    done = short_run("--tables", "6", "--break", broken)

    assert done.returncode == 1
    assert re.search(f"^({finding}): table ", done.stderr, re.MULTILINE), done.stderr
