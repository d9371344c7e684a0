"""Real Redis servers on loopback: one, a cluster of three, or a primary and a replica with sentinels."""

import contextlib
import os
import socket
import subprocess
import time
from types import SimpleNamespace

from redis import Redis, RedisError
from redis.backoff import NoBackoff
from redis.retry import Retry

from infra.redis.embedded import find_server

PASSWORD, SENTINEL_PASSWORD = "data-secret", "sentinel-secret"
SLOTS = 16384


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def wait_until(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while True:
        with contextlib.suppress(RedisError):
            if condition():
                return
        assert time.monotonic() < deadline, "Redis did not get there"
        time.sleep(0.02)


class Node:
    def __init__(self, folder, *lines, password=PASSWORD, sentinel=False):
        self.port = free_port()
        self.place = f"127.0.0.1:{self.port}"
        self.url = f"redis://:{password}@{self.place}"
        self._home = folder / str(self.port)
        self._home.mkdir()
        self._flags = ["--sentinel"] if sentinel else []
        common = ["bind 127.0.0.1", f"port {self.port}", f"requirepass {password}", "logfile log"]
        (self._home / "conf").write_text("\n".join([*common, *lines, ""]))
        self.client = Redis.from_url(self.url, protocol=2, retry=Retry(NoBackoff(), 0))

    def start(self):
        command = [find_server(), self._home / "conf", *self._flags]
        self.process = subprocess.Popen(command, cwd=self._home, env={**os.environ, "LC_ALL": "C"})
        try:
            wait_until(self.client.ping)
        except BaseException:
            self.kill()
            raise

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.client.close()

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()


@contextlib.contextmanager
def cluster(folder):
    with contextlib.ExitStack() as stack:
        nodes, buses = [], []
        for number in range(3):
            buses.append(free_port())
            lines = ["cluster-enabled yes", f"cluster-port {buses[-1]}", "appendonly yes"]
            nodes.append(node := stack.enter_context(Node(folder, *lines)))
            slots = number * SLOTS // 3, (number + 1) * SLOTS // 3 - 1
            node.client.execute_command("CLUSTER", "ADDSLOTSRANGE", *slots)
            node.client.execute_command("CLUSTER", "SET-CONFIG-EPOCH", number + 1)
            for other, bus in zip(nodes[:-1], buses, strict=False):
                node.client.execute_command("CLUSTER", "MEET", "127.0.0.1", other.port, bus)
        wait_until(lambda: all(node.client.cluster("INFO")["cluster_state"] == "ok" for node in nodes))
        places = ",".join(node.place for node in nodes)
        yield SimpleNamespace(url=f"redis+cluster://:{PASSWORD}@{places}", nodes=nodes)


@contextlib.contextmanager
def sentinels(folder, down_after_ms=10_000):
    with contextlib.ExitStack() as stack:
        data = [f"masterauth {PASSWORD}", "repl-diskless-sync-delay 0", "appendonly yes"]
        primary = stack.enter_context(Node(folder, *data))
        replica = stack.enter_context(Node(folder, *data, f"replicaof 127.0.0.1 {primary.port}"))
        wait_until(lambda: replica.client.info("replication")["master_link_status"] == "up")
        lines = [
            f"sentinel monitor games 127.0.0.1 {primary.port} 2",
            f"sentinel auth-pass games {PASSWORD}",
            f"sentinel down-after-milliseconds games {down_after_ms}",
            "sentinel failover-timeout games 2000",
        ]
        watchers = [
            stack.enter_context(Node(folder, *lines, password=SENTINEL_PASSWORD, sentinel=True))
            for _ in range(3)
        ]

        def knows_everybody(watcher):
            state = watcher.client.sentinel_master("games")
            return (state["num-slaves"], state["num-other-sentinels"]) == (1, 2)

        wait_until(lambda: all(map(knows_everybody, watchers)))
        places = ",".join(watcher.place for watcher in watchers)
        url = f"redis+sentinel://:{PASSWORD}@{places}/games?sentinel_password={SENTINEL_PASSWORD}"
        yield SimpleNamespace(url=url, primary=primary, replica=replica, watchers=watchers)
