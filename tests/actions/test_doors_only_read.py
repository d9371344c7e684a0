"""import-linter keeps the stores' modules from the doors. This keeps them from writing through `World`."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[2]
STORES = "tables|profiles|groups|settings|matchmaking|reactions|personal_data|statistics|leagues|boards"
STORES += "|tournaments|messages|season_news"
READS = {
    "get",
    "of",
    "running_for",
    "waiting",
    "waiting_for",
    "league_of",
    "latest_message",
    "is_comments",
    "last_said",
}
THE_BOTS_OWN = {
    "boards.save_drawn",
    "boards.remove",
    "groups.saw_message",
    "messages.save_drawn",
    "messages.remove",
}
"""What a chat shows, which only the bot can know."""


def test_a_door_writes_to_no_store():
    calls = {
        (store, method)
        for door in ("bot", "webapp")
        for path in (ROOT / door).rglob("*.py")
        for store, method in re.findall(rf"\._?({STORES})\.(\w+)\(", path.read_text(encoding="utf-8"))
    }

    assert {f"{store}.{method}" for store, method in calls if method not in READS} == THE_BOTS_OWN
