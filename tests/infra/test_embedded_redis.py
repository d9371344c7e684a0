import fcntl
import os
import re
import resource
import shutil
import signal
import stat
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from socket import AF_UNIX
from socket import socket as Socket

import pytest
from redis import Redis
from structlog.testing import capture_logs

from infra.config.errors import StartupError
from infra.redis.embedded import embedded_redis, find_server, running_address, visited_redis
from tests.machines.redis_servers import wait_until

OWNER = """
import signal, sys
from pathlib import Path
from redis import Redis
from infra.redis.embedded import embedded_redis

signal.signal(signal.SIGINT, signal.default_int_handler)
with embedded_redis(Path(sys.argv[1])) as url:
    try:
        print(url, flush=True)
        sys.stdin.read()
    except KeyboardInterrupt:
        Redis.from_url(url).set("last words", "bye")
"""


@pytest.fixture
def owner(tmp_path):
    """Another program that runs Redis on `tmp_path`, in a process group of its own as in a terminal."""
    with subprocess.Popen(
        [sys.executable, "-u", "-c", OWNER, tmp_path],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
        start_new_session=True,
    ) as process:
        yield process


@pytest.fixture
def owners_redis(owner):
    with Redis.from_url(owner.stdout.readline().strip()) as client:
        yield client


def read_after_a_new_start(data_dir: Path, key: str) -> bytes | None:
    with embedded_redis(data_dir) as url, Redis.from_url(url) as client:
        return client.get(key)


def wait_until_the_server_has_ended(data_dir: Path) -> None:
    with (data_dir / "redis/server.log").open() as log:
        fcntl.flock(log, fcntl.LOCK_EX)


def fake_program(folder: Path, name: str, banner: str) -> Path:
    (folder / name).write_text(f"#!/bin/sh\necho '{banner}'\n")
    (folder / name).chmod(0o755)
    return folder / name


def test_only_this_user_can_reach_it_and_every_write_is_synced(tmp_path):
    with embedded_redis(tmp_path) as url, Redis.from_url(url) as client:
        config = client.config_get("port", "unixsocket", "appendonly", "appendfsync")
        socket = Path(config.pop("unixsocket"))
        modes = [stat.S_IMODE(path.stat().st_mode) for path in (socket, socket.parent)]

    assert config == {"port": "0", "appendonly": "yes", "appendfsync": "always"}
    assert modes == [0o600, 0o700]


def test_data_outlives_a_restart_in_a_long_folder_with_spaces(tmp_path, monkeypatch):
    folder = tmp_path / ("мої 'ігри' #1 " * 8)
    folder.mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    with embedded_redis(folder / "data") as url, Redis.from_url(url) as client:
        client.set("score", 7)

    assert read_after_a_new_start(folder / "data", "score") == b"7"


def test_it_ends_and_tidies_up_when_its_owner_is_killed(owner, owners_redis, tmp_path):
    socket = Path(owners_redis.config_get("unixsocket")["unixsocket"])
    owner.kill()
    wait_until_the_server_has_ended(tmp_path)

    assert "ready to exit" in (tmp_path / "redis/server.log").read_text()
    assert not socket.parent.exists()


def test_a_start_right_after_a_kill_finds_every_write(owner, owners_redis, tmp_path):
    # Enough commands that loading them takes a while.
    owners_redis.eval("for _ = 1, 200000 do redis.call('incr', KEYS[1]) end", 1, "moves")
    owner.kill()
    owner.wait()

    assert read_after_a_new_start(tmp_path, "moves") == b"200000"


def test_a_server_that_lost_its_watcher_too_is_stopped_by_the_next_start(owner, owners_redis, tmp_path):
    owners_redis.set("score", 7)
    server = owners_redis.info("server")["process_id"]
    watcher = int(subprocess.check_output(["pgrep", "-P", str(server)]))
    os.kill(watcher, signal.SIGKILL)
    owner.kill()
    owner.wait()

    assert owners_redis.ping()
    assert read_after_a_new_start(tmp_path, "score") == b"7"


SET_NINE = b"*3\r\n$3\r\nSET\r\n$5\r\nscore\r\n$2\r\n99\r\n"


@pytest.mark.parametrize(
    "end",
    [
        SET_NINE[:-3],
        SET_NINE[:3],
        bytes(200_000),
        SET_NINE[:-3] + bytes(3),
        SET_NINE[:9] + bytes(4096),
        b"*1\r\n$5\r\nMULTI\r\n" + SET_NINE,
    ],
    ids=[
        "cut short",
        "cut in its first line",
        "zeros",
        "zeros for a value",
        "cut short and zeros",
        "half a script",
    ],
)
def test_an_unfinished_write_is_cut_off_kept_and_logged(tmp_path, end):
    with embedded_redis(tmp_path) as url, Redis.from_url(url) as client:
        client.eval("redis.call('SET', 'score', 7) redis.call('SET', 'packed', ARGV[1])", 0, bytes(100_000))
    with next(tmp_path.rglob("*.incr.aof")).open("ab") as history:
        history.write(end)

    with capture_logs() as logs:
        assert [read_after_a_new_start(tmp_path, key) for key in ("score", "packed")] == [
            b"7",
            bytes(100_000),
        ]

    [line] = logs
    assert (line["bytes"], Path(line["copy"]).read_bytes()) == (len(end), end)


@pytest.mark.parametrize(
    "damaged",
    [SET_NINE + bytes(100) + SET_NINE, SET_NINE.replace(b"\r\n", b"\n") * 2],
    ids=["zeros in the middle", "copied as text"],
)
def test_damage_before_the_end_is_not_cut_off(tmp_path, damaged):
    read_after_a_new_start(tmp_path, "score")
    history = next(tmp_path.rglob("*.incr.aof"))
    history.write_bytes(damaged)

    with pytest.raises(StartupError, match="did not start"):
        read_after_a_new_start(tmp_path, "score")
    assert history.read_bytes() == damaged


def test_a_folder_that_was_restored_open_to_all_is_closed(tmp_path):
    (home := tmp_path / "redis").mkdir()
    home.chmod(0o755)

    read_after_a_new_start(tmp_path, "score")

    assert [path.stat().st_mode & 0o077 for path in (home, *home.rglob("*.aof"))] == [0, 0, 0]


def test_on_a_disk_that_takes_no_more_it_says_why_and_waits_for_room(owner, owners_redis):
    owners_redis.set("score", 7)
    server, unlimited = owners_redis.info("server")["process_id"], resource.RLIM_INFINITY
    for process in (owner.pid, server):
        resource.prlimit(process, resource.RLIMIT_FSIZE, (10, unlimited))
    resource.prlimit(server, resource.RLIMIT_CORE, (0, 0))
    with Socket(AF_UNIX) as client:
        client.connect(owners_redis.config_get("unixsocket")["unixsocket"])
        client.sendall(SET_NINE)
        assert client.recv(100) == b""

    assert "The embedded Redis ended" in owner.stdout.readline()
    assert re.search("cannot start.*File too large", owner.stdout.readline())

    resource.prlimit(owner.pid, resource.RLIMIT_FSIZE, (unlimited, unlimited))
    wait_until(lambda: owners_redis.get("score") == b"7")


def test_ctrl_c_leaves_it_running_until_its_owner_has_finished(owner, owners_redis, tmp_path):
    assert os.getpgid(owners_redis.info("server")["process_id"]) != owner.pid
    os.killpg(owner.pid, signal.SIGINT)

    assert owner.wait() == 0
    assert read_after_a_new_start(tmp_path, "last words") == b"bye"


def test_a_second_copy_is_refused_and_the_first_goes_on(owners_redis, tmp_path):
    with pytest.raises(StartupError, match=r"already running on .*another DATA_DIR"):
        read_after_a_new_start(tmp_path, "score")

    assert owners_redis.ping()


def test_a_copy_of_the_folder_runs_beside_the_original(owners_redis, tmp_path, tmp_path_factory):
    owners_redis.set("score", 7)
    copy = shutil.copytree(tmp_path, tmp_path_factory.mktemp("copy") / "data", symlinks=True)
    owners_redis.connection_pool.disconnect()

    assert running_address(copy) is None
    for folder in (copy, tmp_path):
        with visited_redis(folder) as url, Redis.from_url(url) as client:
            assert client.incr("score") == 8
    assert read_after_a_new_start(copy, "score") == b"8"
    assert owners_redis.get("score") == b"8"


def test_visits_and_a_start_at_the_same_moment_take_turns(tmp_path):
    def count(redis_on):
        with redis_on(tmp_path) as url, Redis.from_url(url) as client:
            return client.incr("count")

    with ThreadPoolExecutor() as pool:
        assert sorted(pool.map(count, [visited_redis] * 3)) == [1, 2, 3]
        with visited_redis(tmp_path) as url, Redis.from_url(url) as client:
            start = pool.submit(count, embedded_redis)
            wait_until(start.running)
            assert client.incr("count") == 4
        assert start.result() == 5


def test_ruined_data_is_reported_and_left_as_it_is(tmp_path):
    read_after_a_new_start(tmp_path, "score")
    history = next(tmp_path.rglob("*.incr.aof"))
    history.write_text("not a command\n")

    with pytest.raises(StartupError, match=r"did not start .*server\.log.*Bad file format"):
        read_after_a_new_start(tmp_path, "score")
    assert history.read_text() == "not a command\n"


def test_a_data_folder_that_cannot_be_made_is_reported(tmp_path):
    (tmp_path / "file").touch()

    with pytest.raises(StartupError, match=r"Not a directory.*DATA_DIR"):
        read_after_a_new_start(tmp_path / "file", "score")


def test_the_machines_own_server_is_taken_unless_it_is_too_old(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    fake_program(tmp_path, "redis-server", "Redis server v=6.0.16 sha=00000000:0")
    valkey = fake_program(tmp_path, "valkey-server", "Valkey server v=8.1.1 sha=00000000:0")

    assert find_server() == valkey
