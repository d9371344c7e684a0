"""The deletion and the download of somebody with more games than are dealt with at once."""

import asyncio
import gzip
import json

import pytest

from engine.table.commands import Stop
from features.privacy.store import DataRequests
from infra.accounts.people import Person
from tests.support.games import do, keys_that_mention, started


@pytest.fixture
async def keen(app, monkeypatch):
    """Her first table is still running, and six later ones are closed."""
    monkeypatch.setattr("features.privacy.store.AT_ONCE", 2)
    user = app.tg.add_user("Keen player", language="en")
    people = [Person(user.id, user.name), Person(1, "Bob")]
    codes = [(await started(app.services, people)).code for _ in range(7)]
    for code in codes[1:]:
        await do(app.services, code, None, Stop(admin=True))
    return user, codes


async def privacy(tg, user):
    tg.say(user, tg.private_chat(user), "/privacy")
    return await tg.until(lambda: tg.private_chat(user).find(button="Delete my data"))


async def test_a_deletion_answers_at_once_spares_a_fresh_start_and_tells_when_it_is_done(app, keen):
    (user, codes), services = keen, app.services
    await privacy(app.tg, user)
    may_go_on, erase_at = asyncio.Event(), services[DataRequests].get

    async def held(code):
        await may_go_on.wait()
        return await erase_at(code)

    services[DataRequests].get = held

    response = await app.request(user, "DELETE", "/api/me")

    assert (response.status_code, response.headers["Deletion"]) == (204, "going-on")
    named = [(await services.tables.get(code)).member_of(user.id) is not None for code in codes]
    assert (named[0], sum(named)) == (False, 4)
    afresh = await app.new_table(user)
    may_go_on.set()
    await app.tg.until(lambda: app.tg.private_chat(user).find("Your data is deleted"))
    assert [
        code for code in [*codes, afresh] if (await services.tables.get(code)).member_of(user.id) is not None
    ] == [afresh]


async def test_a_large_download_is_made_once_for_the_app_and_the_chat_and_goes_with_a_deletion(app, keen):
    (user, codes), tg = keen, app.tg

    async def offer():
        return (await app.request(user, "POST", "/api/me/download")).json()

    assert not (await offer())["ready"]
    assert "takes a minute" in (await tg.tap(user, await privacy(tg, user), "Download")).text

    sent = await tg.until(lambda: tg.private_chat(user).find("All that I hold"))
    ready = await offer()
    assert ready["ready"]
    fetched = (await app.request(None, "GET", ready["path"])).json()
    assert sorted(table["code"] for table in fetched["tables"]) == sorted(codes)
    assert json.loads(gzip.decompress(sent.document.content)) == fetched
    await app.request(user, "DELETE", "/api/me")
    await tg.until(lambda: tg.private_chat(user).find("Your data is deleted"))
    async with asyncio.timeout(10):
        while await keys_that_mention(app.services, Person(user.id, user.name)):
            await asyncio.sleep(0.05)
