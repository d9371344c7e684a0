"""What holds for the features as a whole."""

import re
from pathlib import Path

from firefrost.doors import IN_CHATS
from firefrost.wiring import FEATURES

ROOT = Path(__file__).parents[2]
MECHANISMS = "tables|profiles|groups|settings|boards|jobs|events|personal_data|data_index"
READS = {
    "get",
    "running_for",
    "league_of",
    "where_now",
    "latest_message",
    "latest_comment",
    "is_comments",
    "index",
    "items",
}
THE_BOTS_OWN = {"groups.saw_message", "groups.saw_comment"}
"""How far a chat has moved on, which only the bot can know."""


def test_a_door_writes_to_no_store():
    """import-linter keeps the features' stores from the doors. This is for `World`'s own."""
    calls = {
        (store, method)
        for door in ("bot", "webapp")
        for path in (ROOT / door).rglob("*.py")
        for store, method in re.findall(rf"\._?({MECHANISMS})\.(\w+)\(", path.read_text(encoding="utf-8"))
    }

    assert {f"{store}.{method}" for store, method in calls if method not in READS} == THE_BOTS_OWN


def test_tournaments_are_named_in_at_most_eight_folders():
    folders = {
        path.parent.relative_to(ROOT).as_posix()
        for package in ("bot", "engine", "features", "firefrost", "infra", "locales", "playground", "webapp")
        for path in (ROOT / package).rglob("*.py")
        if "node_modules" not in path.parts and "tournament" in path.read_text(encoding="utf-8").lower()
    }

    assert "features/tournaments" in folders
    assert len(folders) <= 8, sorted(folders)


def test_every_feature_has_tests_under_its_name():
    assert [
        each.name for each in FEATURES if not any((ROOT / "tests/features" / each.name).glob("test_*.py"))
    ] == []


async def test_every_kind_of_job_that_a_release_stored_has_one_handler_under_its_name(services):
    stored_by_0_1_0 = {
        *("board", "call", "erase", "export", "remind", "review", "send_file", "settle", "standings"),
        *("tell_entrant", "tell_erased", "tell_host", "tell_next", "tell_removed", "tell_review"),
        *("tell_started", "tournament", "wake"),
    }
    declared = [kind for feature in FEATURES for kind in feature.jobs]
    declared += [kind for kind in services.handlers if kind not in declared]
    names = [kind.name for kind in (*declared, *(kind for each in IN_CHATS for kind in each.jobs))]

    assert stored_by_0_1_0 - set(names) == set()
    assert sorted(names) == sorted(set(names))
