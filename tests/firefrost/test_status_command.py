"""`firefrost status` and `firefrost maintenance`, beside a server that runs with no token."""

import asyncio
import json

from typer.testing import CliRunner

from firefrost.cli import app
from playground import Playground
from tests.support.process import Process
from tests.support.waiting import eventually


async def test_they_reach_the_embedded_redis_while_the_server_runs_and_after(tmp_path, monkeypatch):
    async def firefrost(*arguments):
        result = await asyncio.to_thread(CliRunner().invoke, app, arguments, catch_exceptions=False)
        assert result.exit_code == 0, result.output
        return result.stdout

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("infra.monitoring.logs.configure_logs", lambda *_: None)
    tg = Playground()
    ann = tg.add_user("Annabel")
    async with Process(tg, tmp_path) as server:
        [client] = await server.seat([ann], computers=2)
        assert "Games being played: 1" in await firefrost("maintenance", "on")
        assert (await server.request(ann, "POST", "/api/tables", json={"game": "tails"})).status_code == 503
        await client.do("stop")
        await eventually(lambda: "A table was abandoned" in server.log.read_text())

        assert "In the Mini App: 1 stopped early" in await firefrost("status")
    assert ann.name not in server.log.read_text()

    found = json.loads(await firefrost("status", "--json"))
    for period in ("week", "month"):
        assert [found[period][name] for name in ("games", "people", "groups", "abandoned")] == [0, 0, 0, 1]
    assert found["today"].keys() == found["month"].keys()
    assert (found["maintenance"], found["running"]["games"]) == (True, 0)
    assert "Maintenance is off" in await firefrost("maintenance", "off")
