"""The seasons in the profile."""

import pytest
from playwright.async_api import expect

from infra.accounts.people import Person
from tests.browser.axe import violations
from tests.browser.test_profile import PRESS_BACK, open_profile
from tests.support.seasons import count_game, last_month


@pytest.fixture
def app_url(app):
    return app.address


async def test_a_member_opens_a_groups_season_and_champions_from_the_profile(app, visitor):
    ann = app.tg.add_user("Ann")
    group = app.tg.add_group("<i>Club", members=[ann])
    people = [*(Person(number, f"<b>{number}") for number in range(1, 12)), Person(ann.id, ann.name)]
    for at in (last_month(), None):
        await count_game(app.services, group.id, people, at, "cold")
    app.tg.fail_next("getChatMember", 500)

    page, profile = await open_profile(app, visitor, ann)
    await profile.tap("Try again")
    await profile.tap("<i>Club Cold Games: place 12 of 12")

    rows = profile.sheet.get_by_role("listitem")
    await expect(rows.last).to_have_text("12 Ann you · won 0 of 1 0.0")
    await profile.tap("Champions")
    await expect(rows).to_contain_text("<b>1 Cold Games · ")
    assert await violations(page) == []
    await page.evaluate(PRESS_BACK)
    await expect(profile.sheet).to_have_count(0)
    await profile.reaches("profile")
