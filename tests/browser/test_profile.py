"""A person's results and data, against a server in the test's own process, whose Redis it can search."""

import json

import pytest
from playwright.async_api import expect

from infra.accounts.people import Person
from tests.browser.axe import violations
from tests.support.games import keys_that_mention, settled
from tests.support.sockets import play_out

# A page of its own has no Telegram round it to follow a link.
OPEN_LINKS = """window.TelegramWebviewProxy = {
  postEvent: (type, data) => type === "web_app_open_link" && window.open(JSON.parse(data).url),
}"""
PRESS_BACK = "Telegram.WebView.receiveEvent('back_button_pressed')"
COME_BACK = "document.dispatchEvent(new Event('visibilitychange'))"


@pytest.fixture
def app_url(app):
    return app.address


async def open_profile(app, visitor, user, **launch):
    phone = await visitor(user.name, size=(320, 568))
    await phone.page.add_init_script(OPEN_LINKS)
    await phone.page.goto(app.tg.launch(user, **launch).url)
    await phone.app.tap("Profile")
    await phone.app.reaches("profile")
    return phone.page, phone.app


async def test_a_game_shows_in_the_profile_and_its_download_until_the_data_is_deleted(app, visitor):
    ann, bob = app.tg.add_user("Annabel Lee"), app.tg.add_user("Bob")
    table, _ = await play_out(clients := await app.seat([ann, bob]))
    await app.close_clients()
    career = await settled(app.services, ann.id)
    code, seat, result = clients[0].code, table["you"], table["result"]
    won = str(int(seat in result["winners"]))

    page, profile = await open_profile(app, visitor, ann)

    numbers = page.get_by_role("region", name="Tails on Fire").get_by_role("definition")
    await expect(numbers).to_have_text([f"{career.rating}?", "1", won, won, won])
    await expect(page.get_by_role("region", name="Cold Games")).to_contain_text("No finished games yet")
    recent = page.get_by_role("listitem")
    await expect(recent).to_contain_text(
        f"Place {career.recent[0].placing.place} of 2 · {result['scores'][seat]} "
    )
    change = career.rating - 1500
    await expect(recent).to_contain_text(f"Rating {change:+}".replace("-", "−") if change else "Rating 0")
    assert await violations(page) == []

    await page.set_viewport_size({"width": 320, "height": 320})
    await recent.evaluate("row => row.scrollIntoView()")
    await recent.get_by_role("button", name="Replay").click()
    await profile.reaches("replay")
    assert f"?table=replay-{code}#" in page.url
    await page.evaluate(PRESS_BACK)
    await expect(recent).to_be_in_viewport()
    await expect(numbers.first).not_to_be_in_viewport()

    await profile.tap("Your data")
    async with page.expect_download() as download:
        await profile.tap("Download my data")
    own = json.loads((await (await download.value).path()).read_bytes())
    assert (own["id"], [each["code"] for each in own["tables"]]) == (ann.id, [code])

    await profile.tap("Delete my data")
    await expect(profile.sheet).to_contain_text("This cannot be undone.")
    await profile.tap("Delete for good")
    await expect(profile.text("Your data is deleted")).to_be_visible()
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    await page.evaluate(COME_BACK)
    assert await page.evaluate("Object.keys(localStorage)") == []
    assert await keys_that_mention(app.services, Person(ann.id, ann.name)) == []
    assert requests == []

    await profile.tap("Start afresh")
    await profile.tap("Profile")
    await expect(profile.text("Your first game is still ahead")).to_be_visible()


async def test_a_deletion_that_fails_says_so_and_the_app_goes_on(app, visitor):
    page, profile = await open_profile(app, visitor, app.tg.add_user("Ann"), theme={"bg_color": "#17212b"})
    await page.route("**/api/me", lambda route: route.abort())

    await profile.tap("Your data")
    await profile.tap("Delete my data")
    await profile.tap("Delete for good")

    await expect(profile.sheet).to_contain_text("We could not finish deleting your data. We cannot reach")
    assert await violations(page) == []
    await profile.tap("Keep my data")
    await page.evaluate(PRESS_BACK)
    await expect(profile.button("Profile")).to_be_focused()
    async with page.expect_request("**/api/me?refresh"):
        await page.evaluate(COME_BACK)


async def test_with_many_games_the_download_comes_by_itself_and_the_deletion_says_that_it_goes_on(
    app, visitor, monkeypatch
):
    monkeypatch.setattr("features.privacy.store.AT_ONCE", 1)
    ann = app.tg.add_user("Ann")
    codes = [await app.new_table(ann) for _ in range(3)]
    page, profile = await open_profile(app, visitor, ann)

    await profile.tap("Your data")
    async with page.expect_download() as download:
        await profile.tap("Download my data")
        await expect(profile.text("the file takes a minute")).to_be_visible()
    own = json.loads((await (await download.value).path()).read_bytes())
    assert sorted(each["code"] for each in own["tables"]) == sorted(codes)

    await profile.tap("Delete my data")
    await profile.tap("Delete for good")
    await expect(profile.text("your name leaves the older ones")).to_be_visible()
