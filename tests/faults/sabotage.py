"""Broken copies of the product, which show that the run can fail."""

import shutil
from pathlib import Path

ROOT = Path(__file__).parents[2]

BREAKS = {
    # The loser of a race is stored too.
    "commit": ("infra/redis/lua/commit.lua", "  return 0\n", ""),
    # Everybody is shown every hand.
    "view": ("engine/tails/view.py", "len(p.hand)", "p.hand"),
    # A turn runs out whether or not its board has shown it.
    "clock": ("features/tables/waker.py", "stored) if is_time_up", "stored) if False"),
}


def break_copy(name, folder):
    """Put a broken package into `folder`, which the servers search before the real one."""
    path, sound, broken = BREAKS[name]
    package = path.partition("/")[0]
    shutil.copytree(ROOT / package, folder / package)
    source = (folder / path).read_text()
    assert source.count(sound) == 1, f"{path} has changed, and this break no longer fits it"
    (folder / path).write_text(source.replace(sound, broken))
