"""`firefrost ban`, `unban` and `reports`, beside a running server with the embedded Redis."""

import asyncio

import pytest
from typer.testing import CliRunner

from firefrost.cli import app
from playground import Playground
from tests.support.process import Process


def firefrost(*arguments):
    done = CliRunner().invoke(app, arguments)
    return done.exit_code, done.output


async def test_a_report_waits_with_no_owner_and_a_ban_holds_at_once(tmp_path, monkeypatch):
    async def run(*arguments):
        status, printed = await asyncio.to_thread(firefrost, *arguments)
        assert status == 0, printed
        return printed

    tg = Playground()
    ann, bob = tg.add_user("Ann"), tg.add_user("Шахрай")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("infra.monitoring.logs.configure_logs", lambda *_: None)
    async with Process(tg, tmp_path) as server:
        monkeypatch.setenv("DATA_DIR", server.settings["DATA_DIR"])
        own, other = await server.seat([ann, bob])
        seat, bobs = other.table["you"], str(bob.id)
        await server.request(ann, "POST", f"/api/tables/{own.code}/strangers/{seat}/report")
        assert "No report is open" in await run("reports", "--dismiss", bobs)
        listed = await run("reports", "--reopen", bobs)
        assert listed.startswith(f"{bobs}  open  reports: 1")
        assert listed.endswith('"Шахрай"\n')

        await run("ban", bobs)
        await own.until(lambda table: table["players"][seat]["away"])
        assert (await other.send("join"))["code"] == "barred"
        assert (await run("reports")).startswith(f"{bobs}  barred")

        assert "no longer barred" in await run("unban", bobs)
        await other.do("join")
        assert "was not barred" in await run("unban", bobs)


@pytest.mark.parametrize(
    "typed", ["@bob", "-1001234", "0", "١٢٣", "9" * 5000, ""], ids=lambda typed: typed[:9]
)
@pytest.mark.parametrize("command", ["ban", "unban"])
def test_a_bad_id_is_refused_with_its_cause(command, typed):
    status, printed = firefrost(command, typed)

    assert (status, "is not a person's Telegram id" in printed) == (2, True)
