"""A short fault run, and proof that it can fail. The long one is `python -m tests.faults --seed N`."""

import asyncio
import re
from types import SimpleNamespace

import pytest

from tests.faults.__main__ import main


@pytest.fixture
def short_run(monkeypatch, capsys):
    async def short_run(*more):
        monkeypatch.setattr("sys.argv", ["faults", "--seed", "2", "--brief", *more])
        # It has an event loop of its own.
        returncode = await asyncio.to_thread(main)
        stdout, stderr = capsys.readouterr()
        return SimpleNamespace(returncode=returncode, stdout=stdout, stderr=stderr)

    return short_run


async def test_no_move_is_lost_and_no_card_leaks_while_all_fails_nor_in_a_backup_made_meanwhile(short_run):
    done = await short_run("--tables", "6")

    assert done.returncode == 0, done.stderr
    counts = {name: int(count) for name, count in re.findall(r"(\w+)=(\d+)", done.stdout)}
    faults = ("server_killed", "server_frozen", "redis_down", "link_cut", "socket_dropped", "update_repeated")
    checks = ("moves", "frames", "messages", "boards", "timeouts", "rounds")
    checks += ("restored_tables", "restored_moves", "restored_rounds", "restored_results")
    assert [name for name in (*faults, *checks) if not counts.get(name)] == []
    assert counts["late_turns_kept"] == counts["edits_refused"] + counts["telegram_down"] == 2


@pytest.mark.parametrize(("broken", "finding"), [("commit", "lost move|repeated move"), ("view", "leak")])
async def test_the_run_fails_on_a_broken_copy(short_run, broken, finding):
    done = await short_run("--tables", "6", "--break", broken)

    assert done.returncode == 1
    assert re.search(f"^({finding}): table ", done.stderr, re.MULTILINE), done.stderr
