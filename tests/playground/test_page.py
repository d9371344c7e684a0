"""The page in a real browser, mounted beside a tiny Mini App that lists what the bridge tells it."""

import asyncio
import time
from urllib.parse import parse_qs

import pytest
from aiogram.types import BotCommand, BufferedInputFile
from aiogram.utils.web_app import safe_parse_webapp_init_data
from fastapi import FastAPI
from fastapi.responses import HTMLResponse
from playwright.async_api import expect

from tests.playground.helpers import INVITATION, button, keyboard
from tests.playground.page import visit
from tests.playground.serving import serve_app

MINI_APP = """<!doctype html><body><h1>Mini App</h1><pre></pre><script>
addEventListener("message", ({ data }) => document.querySelector("pre").append(data + "\\n"));
</script>"""


@pytest.fixture
async def url(tg):
    site = FastAPI()
    site.mount("/playground", tg.app)
    site.get("/", response_class=HTMLResponse)(lambda: MINI_APP)
    async with serve_app(site) as address:
        tg.mini_app_url = f"{address}/"
        yield f"{address}/playground"
        await tg.close()


@pytest.fixture
async def page(browser, url, group):
    async with visit(browser, url) as playground:
        yield playground
        assert playground.errors == []


async def post(phone, event_type, **data):
    script = "(_, event) => parent.postMessage(JSON.stringify(event), '*')"
    await phone.app.locator("pre").evaluate(script, {"eventType": event_type, "eventData": data})


async def next_update(tg, kind):
    return (await tg.until(lambda: [update for update in tg.updates if kind in update]))[-1][kind]


async def test_a_first_visitor_finds_a_group_where_a_bare_command_reaches_the_bot(tg, browser, url):
    async with visit(browser, url) as page:
        await page.switch_to("Оля")
        await page.say("/play")
        await expect(page.message("/play")).to_be_visible()

    message = tg.updates[-1]["message"]
    assert (message["text"], message["from"]["language_code"], message["chat"]["title"]) == (
        "/play",
        "uk",
        "Friends",
    )


async def test_the_command_menu_names_the_bot_in_a_group(bot, page):
    await bot.set_my_commands([BotCommand(command="play", description="Open a table")])
    await page.composer.fill("/p")
    await page.chat.get_by_role("button", name="Open a table").click()

    await expect(page.message("/play@firefrost_bot")).to_be_visible()


async def test_only_the_tapper_sees_the_answer(tg, bot, group, page):
    await bot.send_message(group.id, "Lobby", reply_markup=keyboard([button("Cards", callback_data="cards")]))
    tapping = asyncio.create_task(page.tap("Cards"))
    await bot.answer_callback_query((await next_update(tg, "callback_query"))["id"], "5, 7")

    assert await tapping == "5, 7"
    await expect(page.toast).to_have_text("5, 7")
    await page.switch_to("Bob")
    await expect(page.toast).to_have_text("")


async def test_markup_in_a_persons_text_stays_text(tg, bob, group, page):
    tg.say(bob, group, "<img src=x> <b>bold</b>")

    await expect(page.message("bold")).to_contain_text("<img src=x> <b>bold</b>")


async def test_an_edit_shows_at_once_with_its_time_in_the_readers_language(bot, group, page):
    sent = await bot.send_message(group.id, "Lobby")
    await expect(page.message("Lobby")).to_be_visible()
    deadline = f'<tg-time unix="{int(time.time()) + 9000}" format="r">soon</tg-time>'
    await sent.edit_text(f"🔥 <b>Turn <i>ends</i></b> {deadline}!", parse_mode="HTML")

    await expect(page.message("Turn")).to_contain_text("🔥 Turn ends через 2 години!")


async def test_a_document_is_downloaded_under_its_name(bot, group, page):
    await bot.send_document(group.id, BufferedInputFile(b"{}", "мої дані.json"), caption="Yours")
    async with page.page.expect_download() as pending:
        await page.message("Yours").get_by_role("link", name="мої дані.json").click()

    download = await pending.value
    assert (download.suggested_filename, (await download.path()).read_bytes()) == ("мої дані.json", b"{}")


async def test_a_start_link_opens_the_private_chat(bot, ann, tg, group, page):
    link = button("Open", url="https://t.me/firefrost_bot?start=abc")
    await bot.send_message(group.id, "Lobby", reply_markup=keyboard([link]))
    await page.button("Open").click()

    await expect(page.message("/start abc")).to_be_visible()
    assert tg.private_chat(ann).messages[-1].text == "/start abc"


async def test_an_inline_result_is_sent_via_the_bot(tg, bot, page):
    await page.composer.fill("@firefrost_bot cold")
    await bot.answer_inline_query((await next_update(tg, "inline_query"))["id"], [INVITATION])
    await page.chat.get_by_role("button", name="Cold Games").click()

    await expect(page.message("Join us")).to_contain_text("via @firefrost_bot")


async def test_a_startapp_link_gives_each_account_a_phone_with_its_own_launch_data(tg, bot, group, page):
    link = button("Open", url="https://t.me/firefrost_bot?startapp=abc")
    await bot.send_message(group.id, "Lobby", reply_markup=keyboard([link]))
    for name in ("Ann", "Bob"):
        await page.switch_to(name)
        await page.button("Open").click()

    for name in ("Ann", "Bob"):
        heading = page.phone(name).app.get_by_role("heading")
        fragment, *size = await heading.evaluate("() => [location.hash.slice(1), innerWidth, innerHeight]")
        data = safe_parse_webapp_init_data(tg.token, parse_qs(fragment)["tgWebAppData"][0])
        assert (data.user.first_name, data.start_param, size) == (name, "abc", [390, 844])


async def test_the_bridge_reports_the_screen_the_theme_and_visibility(page):
    phone = await page.open_mini_app("Ann")
    for request in ("viewport", "safe_area", "content_safe_area", "theme"):
        await post(phone, f"web_app_request_{request}")
    await page.set_dark(True)
    await phone.press("Minimise")

    for told in (
        '"height":844',
        '"bottom":34',
        "content_safe_area_changed",
        '"bg_color":"#17212b"',
        '"is_visible":false',
    ):
        await expect(phone.app.locator("pre")).to_contain_text(told)


async def test_the_mini_app_controls_the_back_button_and_closes_itself(page):
    phone = await page.open_mini_app("Ann")
    await post(phone, "web_app_setup_back_button", is_visible=True)
    await phone.press("Back")
    await expect(phone.app.locator("pre")).to_contain_text("back_button_pressed")
    assert await phone.posted("web_app_setup_back_button") == [{"is_visible": True}]

    await post(phone, "web_app_close")
    await expect(phone.shell).to_have_count(0)


async def test_write_access_is_asked_of_the_person(bot, bob, page):
    phone = await page.open_mini_app("Bob")
    await post(phone, "web_app_request_write_access")
    await phone.press("Allow")

    await expect(phone.app.locator("pre")).to_contain_text('"status":"allowed"')
    assert (await bot.send_message(bob.id, "Your turn")).text == "Your turn"


async def test_a_download_is_asked_of_the_person(page):
    address = "https://localhost/record.json"
    await page.page.evaluate("window.open = (url) => { window.opened = url; }; null")
    phone = await page.open_mini_app("Ann")
    for choice, status, opened in (("Cancel", "cancelled", None), ("Download", "downloading", address)):
        await post(phone, "web_app_request_file_download", url=address, file_name="record.json")
        await phone.press(choice)

        await expect(phone.app.locator("pre")).to_contain_text(f'"status":"{status}"')
        assert await page.page.evaluate("window.opened") == opened


async def test_a_phone_may_refuse_to_save_json(page):
    await page.page.goto(f"{page.page.url}?json=refused")
    phone = await page.open_mini_app("Ann")

    await post(phone, "web_app_request_file_download", url="https://localhost/a.json", file_name="a.json")

    await expect(phone.app.locator("pre")).to_contain_text('"status":"cancelled"')


async def test_the_mini_app_shares_a_prepared_message_or_a_link(bot, ann, page):
    prepared = await bot.save_prepared_inline_message(ann.id, INVITATION, allow_group_chats=True)
    phone = await page.open_mini_app("Ann")
    await post(phone, "web_app_send_prepared_message", id=prepared.id)
    await page.choose_chat("Friends")
    await expect(page.message("Join us")).to_be_visible()
    await expect(phone.app.locator("pre")).to_contain_text("prepared_message_sent")

    await post(phone, "web_app_open_tg_link", path_full="/share/url?url=t.me%2Fx&text=Come")
    await page.choose_chat("Friends")
    await expect(page.composer).to_have_value("t.me/x\nCome")


async def test_a_message_can_be_replied_to_and_forwarded(tg, bot, page, ann, group):
    board = await bot.send_message(group.id, "Board")
    await page.use("Reply", "Board")
    await expect(page.chat.get_by_text("Reply to firefrost_bot")).to_be_visible()
    await page.say("/stop")
    await page.use("Forward", "/stop")
    await page.choose_chat("firefrost_bot")

    await expect(page.message("forwarded from Ann")).to_contain_text("/stop")
    assert group.messages[-1].reply_to == board.message_id
    assert tg.private_chat(ann).messages[-1].reply_to is None


async def test_a_whisper_stands_in_for_one_person_and_a_phone_offers_a_story_and_a_shortcut(
    tg, bot, page, ann, group
):
    await bot.send_message(group.id, "Board", reply_markup=keyboard([button("Cards", callback_data="c")]))
    tap = tg.press(ann, group.find("Board"), "Cards")
    to = {"receiver_user_id": ann.id, "callback_query_id": tap.id, "replace_callback_query_message": True}
    await bot.send_message(group.id, "Hand", ephemeral_message_parameters=to)
    await expect(page.messages).to_contain_text(["Hand"])
    await expect(page.messages).to_have_count(1)
    await page.switch_to("Bob")
    await expect(page.messages).to_contain_text(["Board"])

    phone = await page.open_mini_app("Bob")
    await post(phone, "web_app_share_to_story", text="I won")
    await expect(phone.shell).to_contain_text("I won")
    await phone.press("Done")
    await post(phone, "web_app_add_to_home_screen")
    await phone.press("Add")
    await expect(phone.app.locator("pre")).to_contain_text("home_screen_added")
    await post(phone, "web_app_check_home_screen")
    await expect(phone.app.locator("pre")).to_contain_text('"status":"added"')
