"""Playing with the same people again, from the home screen."""

import pytest
from playwright.async_api import expect

from tests.support.friends import call_to, played_together


@pytest.fixture
def app_url(app):
    return app.address


async def test_one_tap_calls_the_last_games_people_and_the_lobby_shows_who_has_come(app, visitor):
    ann, bob, *_ = users = [app.tg.add_user(name) for name in ("Ann", "Bob", "Eve", "Dan")]
    await played_together(app, users)
    phone = await visitor("Ann")
    await phone.page.goto(app.tg.launch(ann).url)
    await expect(phone.app.button("Again with")).to_contain_text("Dan")
    await expect(phone.app.button("Play with friends")).to_have_count(0)

    await phone.app.tap("Again with")

    rows = phone.page.locator("[data-invited] li")
    await expect(rows).to_have_text([f"{each.name} not here yet" for each in users[1:]])
    await app.tg.tap(bob, await call_to(app.tg, bob), "Sit down")
    await expect(rows.first).to_have_text("Bob at the table")
