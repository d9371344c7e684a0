import json
import os
import re
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet
from packaging.utils import canonicalize_name

from infra.config.env_file import read_env_file
from infra.config.settings import Settings
from scripts.npm import ROOT, is_recent
from tests.support.chromium import find_chromium

PYPROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())
PROJECT = PYPROJECT["project"]


@pytest.mark.parametrize(
    ("lock", "needed"),
    [
        ("runtime.txt", PROJECT["dependencies"]),
        ("dev.txt", PROJECT["dependencies"] + PROJECT["optional-dependencies"]["dev"]),
        ("dev.txt", PYPROJECT["build-system"]["requires"]),
    ],
    ids=["runtime", "dev", "build"],
)
def test_the_lock_files_keep_up_with_pyproject(lock, needed):
    locked = dict(re.findall(r"^([\w-]+)==(\S+)", (ROOT / "requirements" / lock).read_text(), re.MULTILINE))
    for need in map(Requirement, needed):
        version = locked.get(canonicalize_name(need.name))
        assert version and version in need.specifier, (
            f"{need} differs from the lock: run `make lock`, or pin it anew"
        )


@pytest.mark.parametrize("minor", [10, 11, 14, 15])
def test_pip_make_and_the_package_take_python_3_11_to_3_14_and_refuse_others_in_one_line(tmp_path, minor):
    (tmp_path / "sitecustomize.py").write_text(f"import sys; sys.version_info = (3, {minor}, 0)")
    pretending = {**os.environ, "PYTHONPATH": str(tmp_path)}
    is_taken = 11 <= minor <= 14
    assert (f"3.{minor}.0" in SpecifierSet(PROJECT["requires-python"])) is is_taken

    commands = [[sys.executable, "-c", "import firefrost"]]
    if not is_taken:
        commands.append(["make", f"{tmp_path}/pip", f"BIN={tmp_path}", f"PYTHON={sys.executable}"])
    for command in commands:
        done = subprocess.run(command, cwd=ROOT, env=pretending, capture_output=True, text=True)
        assert (done.returncode == 0) is is_taken
        assert is_taken or f"needs Python 3.11 to 3.14, and this is 3.{minor}." in done.stderr


def test_the_locks_name_no_registry():
    for lock in (ROOT / "requirements").iterdir():
        assert "://" not in lock.read_text()
    packages = json.loads((ROOT / "package-lock.json").read_text())["packages"].values()
    assert not [each for each in packages if "://" in each.get("resolved", "")]


def test_the_heroku_recipe_names_a_redis_plan_that_persists():
    recipe = (ROOT / "docs/owners/deploying.md").read_text()
    assert re.findall(r"addons:create (\S+)", recipe) == ["heroku-redis:premium-0"]


def test_the_example_settings_are_real_and_all_unset():
    example = read_env_file(ROOT / ".env.example")
    assert set(example) - {"DOMAIN"} <= set(map(str.upper, Settings.model_fields))
    assert not any(example.values())


@pytest.mark.parametrize(
    "broken", ["", "libraries", "chromium", "webkit", "bundles", "trial", "lint", "test"]
)
def test_ci_fails_if_any_of_its_parts_does(tmp_path: Path, monkeypatch, broken):
    make = tmp_path / "make"
    make.write_text(f'#!/bin/sh\necho "made $*"\ncase " $* " in *" {broken} "*) exit 2;; esac\n')
    make.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=":")

    done = subprocess.run(["bash", ROOT / ".ci" / "run"], capture_output=True, text=True)

    assert (done.returncode != 0) is bool(broken)
    assert re.search(f"made .*{broken or 'test'}", done.stdout)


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
