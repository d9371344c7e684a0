"""import-linter keeps the features' stores from the doors. This keeps them from writing to `World`'s own."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[2]
MECHANISMS = "tables|profiles|groups|settings|boards|jobs|events|personal_data|data_index"
READS = {"get", "running_for", "league_of", "where_now", "latest_message", "is_comments", "index", "items"}
THE_BOTS_OWN = {"groups.saw_message"}
"""How far a chat has moved on, which only the bot can know."""


def test_a_door_writes_to_no_store():
    calls = {
        (store, method)
        for door in ("bot", "webapp")
        for path in (ROOT / door).rglob("*.py")
        for store, method in re.findall(rf"\._?({MECHANISMS})\.(\w+)\(", path.read_text(encoding="utf-8"))
    }

    assert {f"{store}.{method}" for store, method in calls if method not in READS} == THE_BOTS_OWN
