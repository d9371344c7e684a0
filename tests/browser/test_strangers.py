"""Reporting and blocking from a table's menu, and unblocking in the profile."""

import pytest
from playwright.async_api import expect

from features.strangers.actions import blocked_by
from features.strangers.reports import open_then_barred
from infra.accounts.people import Person
from infra.table_store.origin import FromQueue
from tests.support.games import play_to_the_end, started


@pytest.fixture
def app_url(app):
    return app.address


async def test_a_block_keeps_one_from_the_rematch_until_the_profile_undoes_it(app, visitor):
    phone = await visitor("Ann")
    user = app.tg.add_user("Ann", language="en")
    ann, bob, screen = Person(user.id, "Ann"), Person(7_000_000_002, "Bob"), phone.app
    stored = await started(app.services, [ann, bob], origin=FromQueue())
    await phone.page.goto(app.tg.launch(user, stored.code).url)

    for label in ("Menu", "Report or block", "Report the name"):
        await screen.tap(label)
    await screen.button("Send").press("Enter")
    await expect(screen.button("Reported")).to_be_disabled()
    await screen.button("Block").press("Enter")
    await expect(screen.button("Unblock")).to_be_visible()
    assert await open_then_barred(app.services) == [bob.id]

    await screen.close_sheet()
    await play_to_the_end(app.services, stored, ann)
    await screen.tap("Rematch")
    await expect(screen.toast).to_contain_text("You have blocked somebody")

    await phone.page.goto(app.tg.launch(user).url)
    for label in ("Profile", "Blocked players", "Unblock"):
        await screen.tap(label)
    await expect(screen.button("Blocked players")).to_have_count(0)
    assert await blocked_by(app.services, ann.id) == []
