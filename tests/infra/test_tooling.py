import re
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from scripts.npm import ROOT, is_recent
from tests.support.chromium import find_chromium

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]


@pytest.mark.parametrize(
    ("lock", "needed"),
    [
        ("runtime.txt", PROJECT["dependencies"]),
        ("dev.txt", PROJECT["dependencies"] + PROJECT["optional-dependencies"]["dev"]),
    ],
    ids=["runtime", "dev"],
)
def test_the_lock_files_keep_up_with_pyproject(lock, needed):
    locked = dict(re.findall(r"^([\w-]+)==(\S+)", (ROOT / "requirements" / lock).read_text(), re.MULTILINE))
    for need in map(Requirement, needed):
        version = locked.get(canonicalize_name(need.name))
        assert version and version in need.specifier, f"{need} is not locked: run `make lock`"


@pytest.mark.parametrize(
    ("version", "recent"),
    [("", False), ("v18.20.4", False), ("v20.18.0", False), ("v20.19.0", True), ("v24.0.0", True)],
)
def test_the_machines_node_is_used_only_if_the_build_runs_on_it(version, recent):
    assert is_recent(version) is recent


def test_the_chromium_setting_wins_over_the_path(tmp_path: Path, monkeypatch):
    for name in ("chromium", "mine"):
        (tmp_path / name).touch(mode=0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv("CHROMIUM", raising=False)
    assert find_chromium() == str(tmp_path / "chromium")

    monkeypatch.setenv("CHROMIUM", str(tmp_path / "mine"))
    assert find_chromium() == str(tmp_path / "mine")
