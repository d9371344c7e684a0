"""The real installer, on a channel in a folder."""

import hashlib
import json
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from infra.config.errors import StartupError
from infra.redis.conda_forge import fetch


@pytest.fixture
def channel(tmp_path, monkeypatch) -> Path:
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    about = {"name": "hello", "version": "1.0", "build": "0", "build_number": 0, "subdir": "noarch"}
    files = {
        "bin/hello": "#!/bin/sh\necho hi\n",
        "info/files": "bin/hello\n",
        "info/index.json": json.dumps(about),
    }
    for name, text in files.items():
        path = tmp_path / "package" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        path.chmod(0o755)
    archive = Path(
        shutil.make_archive(tmp_path / "channel/noarch/hello-1.0-0", "bztar", tmp_path / "package")
    )
    listing = {archive.name: {**about, "sha256": hashlib.sha256(archive.read_bytes()).hexdigest()}}
    archive.with_name("repodata.json").write_text(json.dumps({"packages": listing}))
    return tmp_path / "channel"


def greeting(channel: Path, versions: str = ">=1") -> str:
    return subprocess.check_output([fetch("hello", versions, channel=channel.as_uri()) / "hello"], text=True)


def test_two_at_once_share_one_download(channel, capsys):
    with ThreadPoolExecutor() as pool:
        assert list(pool.map(greeting, [channel, channel])) == ["hi\n", "hi\n"]

    assert capsys.readouterr().err.count("Fetching hello") == 1


def test_once_fetched_it_needs_no_channel(channel):
    greeting(channel)
    shutil.rmtree(channel)

    assert greeting(channel) == "hi\n"


def test_an_install_that_was_cut_short_is_done_again(channel):
    programs = fetch("hello", ">=1", channel=channel.as_uri())
    (programs / "hello").unlink()
    (programs.parent / ".finished").unlink()

    assert greeting(channel) == "hi\n"


def test_a_failure_is_one_line_that_says_what_to_do(channel):
    with pytest.raises(StartupError, match=r"\ACannot fetch hello .* install it yourself\.\Z"):
        greeting(channel, ">=2")
