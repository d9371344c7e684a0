"""Only an outage counts as one. Any other error is logged with its cause, and counted."""

import errno
from unittest.mock import Mock

import pytest
from prometheus_client import REGISTRY
from redis import exceptions
from structlog.testing import capture_logs

from infra.monitoring.errors import report
from infra.redis.outage import NoAnswer, is_outage
from tests.support.chat import ChatTable


def counted(what, kind):
    return REGISTRY.get_sample_value("firefrost_errors_total", {"what": what, "kind": kind}) or 0


def test_what_is_an_outage():
    away = [
        exceptions.ConnectionError(),
        exceptions.BusyLoadingError(),
        exceptions.ReadOnlyError(),
        NoAnswer(),
    ]
    faults = [
        exceptions.ResponseError("WRONGTYPE"),
        exceptions.OutOfMemoryError(),
        exceptions.AuthenticationError(),
        OSError(errno.ENOSPC, "No space left on device"),
        TimeoutError(),
    ]

    assert [is_outage(error) for error in away + faults] == [True] * 4 + [False] * 5


def test_an_error_that_repeats_is_counted_each_time_and_logged_once():
    with capture_logs() as logs:
        for error in (ValueError("again"), ValueError("again"), ValueError("another"), NoAnswer()):
            report("A test failed", error)

    assert [entry["error"] for entry in logs] == ["ValueError: again", "ValueError: another"]
    assert (counted("A test failed", "ValueError"), counted("A test failed", "NoAnswer")) == (3, 0)


@pytest.mark.parametrize("what", ["A command failed", "A tap failed", "A request cannot be served"])
async def test_a_key_of_the_wrong_type_is_told_to_the_owner_and_the_player_gets_an_answer(
    app, what, monkeypatch
):
    ann = app.tg.add_user("Ann", language="en")
    table = await ChatTable.open(app, app.tg.private_chat(ann), [ann], start=False)
    phone, store = await app.connect(ann, table.code), app.services.store
    await store.redis.set(store.keys.of_table("head", table.code), "not a hash")
    before = counted(what, "ResponseError")

    monkeypatch.setattr("infra.monitoring.errors.log", log := Mock())

    if what == "A command failed":
        assert (await phone.send("add_computer"))["code"] == "unavailable"
    elif what == "A tap failed":
        assert "try again" in await table.tap(ann, "Add computer")
    else:
        assert (await app.request(ann, "GET", f"/api/tables/{table.code}")).status_code == 503

    assert counted(what, "ResponseError") == before + 1
    assert any(call.args == (what,) and "WRONGTYPE" in call.kwargs["error"] for call in log.error.mock_calls)
