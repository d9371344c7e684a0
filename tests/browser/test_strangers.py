"""Reporting from a table's menu, blocking from its result, and unblocking in the profile."""

import pytest
from playwright.async_api import expect

from features.strangers.actions import blocked_by
from features.strangers.reports import open_then_barred
from infra.accounts.people import Person
from tests.support.games import among_strangers, play_to_the_end


@pytest.fixture
def app_url(app):
    return app.address


async def test_a_block_keeps_one_from_the_rematch_until_the_profile_undoes_it(app, visitor):
    phone = await visitor("Ann")
    user = app.tg.add_user("Ann", language="en")
    ann, bob, screen = Person(user.id, "Ann"), Person(7_000_000_002, "Bob"), phone.app
    stored = await among_strangers(app.services, [ann, bob])
    await phone.page.goto(app.tg.launch(user, start_param=stored.code).url)

    for label in ("Menu", "Report or block", "Report the name"):
        await screen.tap(label)
    await screen.button("Send").press("Enter")
    await expect(screen.button("Reported")).to_be_disabled()
    assert await open_then_barred(app.services) == [bob.id]
    await screen.tap("Unblock")
    await expect(screen.button("Unblock")).to_have_count(0)

    await screen.close_sheet()
    await play_to_the_end(app.services, stored, ann)
    for label in ("Report or block", "Block"):
        await screen.root.get_by_role("button", name=label, exact=True).click()
    await expect(screen.button("Unblock")).to_be_visible()
    await screen.close_sheet()
    await screen.tap("Rematch")
    await expect(screen.toast).to_contain_text("You have blocked somebody")

    await phone.page.goto(app.tg.launch(user).url)
    for label in ("Profile", "Blocked players", "Unblock"):
        await screen.tap(label)
    await expect(screen.button("Blocked players")).to_have_count(0)
    assert await blocked_by(app.services, ann.id) == []
