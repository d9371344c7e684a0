from urllib.parse import parse_qs, urlsplit

from playwright.async_api import expect

RECORD_EVENTS = """window.posted = {};
window.TelegramWebviewProxy = { postEvent: (type, data) => (posted[type] = data && JSON.parse(data)) };"""


async def posted(page, event):
    return await (await page.wait_for_function(f"() => posted.{event}")).json_value()


async def test_the_picture_goes_to_a_story_and_to_a_chat_or_as_a_link_where_telegram_is_old(visitor, site):
    ann = await visitor("Ann", size=(320, 568))
    code = await site.new_table(ann.user, "cold", play_now={"seats": 3, "level": "easy"})
    await (await site.connect(ann.user, code)).play_out()
    await ann.page.add_init_script(RECORD_EVENTS)
    await ann.page.route("**/picture/share", lambda route: route.fulfill(json={"message_id": "1"}))
    ann.platform = "android"
    app = await ann.launch(code)

    await app.tap("Share")
    await app.tap("To my story")
    await app.tap("To a chat")

    story = await posted(ann.page, "web_app_share_to_story")
    assert story["media_url"] == await app.sheet.locator("img").evaluate("picture => picture.src")
    assert story["text"].endswith("=new-cold")
    assert await posted(ann.page, "web_app_send_prepared_message") == {"id": "1"}

    await ann.launch(code, version="7.0")
    await ann.page.route("**/*.jpg", lambda route: route.abort(), times=1)
    await app.tap("Share")
    await expect(app.text("The picture did not load")).to_be_visible()
    await app.sheet.locator(".picture button").click()
    await expect(app.sheet.locator("img")).to_be_visible()
    await app.tap("To a chat")

    link = await posted(ann.page, "web_app_open_tg_link")
    assert parse_qs(urlsplit(link["path_full"]).query)["url"] == [story["media_url"]]
    await expect(app.button("To my story")).to_have_count(0)
