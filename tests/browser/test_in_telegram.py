"""The app as Telegram's clients treat it: hidden, framed, cached, and on a slow line."""

import json
import re
import shutil
import time

import pytest
from playwright.async_api import expect

from playground.launch import launch_url
from playground.model import User
from tests.browser.mini_app import GAME_NAMES, MiniApp
from tests.browser.test_connection import Wire
from tests.playground.page import visit
from tests.support.app import running_app
from webapp import pages

BOB = User(7, "Bob")
BUDGET_BYTES = 120_000
SET_HIDDEN = """hidden => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  const value = hidden ? "hidden" : "visible";
  Object.defineProperty(document, "visibilityState", { value, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


@pytest.mark.parametrize("game", GAME_NAMES)
async def test_all_that_loads_up_to_the_first_playable_table_is_within_the_budget(visitor, game):
    olya = await visitor("Оля", "uk")
    requests = []
    olya.page.on("request", lambda request: requests.append(request))
    app = await olya.launch()
    await app.play_now(game)
    await app.next_turn()

    sizes = {request.url: (await request.sizes())["responseBodySize"] for request in requests}

    assert all(url.startswith(olya.server_url) for url in sizes)
    assert {board for board in GAME_NAMES for url in sizes if re.search(rf"/{board}-(?!cover)", url)} == {
        game
    }
    assert 50_000 < sum(sizes.values()) <= BUDGET_BYTES, sizes


async def test_back_from_the_background_with_a_dead_socket_the_table_is_current_with_no_tap(visitor, site):
    ann, wire = await visitor("Ann"), Wire()
    anns_other_phone, bob = await site.seat([ann.user, BOB])
    await ann.page.route_web_socket("**/ws", wire.connect)
    app = await ann.launch(bob.code)
    assert await app.next_turn() == "guard"

    await ann.page.evaluate(SET_HIDDEN, True)
    await wire.cut()
    for card, client in enumerate((anns_other_phone, bob), start=1):
        await client.move({"type": "guard", "card": card})
    await ann.page.evaluate(SET_HIDDEN, False)
    await expect(app.text("Reconnecting…")).to_be_visible()
    wire.mend()

    await expect(app.main.locator("[data-phase=pick]")).to_be_visible()
    await app.move("pick")
    await bob.until(lambda table: table["to_move"] == [table["you"]])


async def test_a_tap_shows_before_the_server_answers_and_is_undone_with_a_reason_if_it_is_refused(visitor):
    ann, held = await visitor("Ann"), []

    def hold_moves(socket):
        server = socket.connect_to_server()
        socket.on_message(
            lambda frame: held.append((server, frame)) if '"move"' in frame else server.send(frame)
        )

    await ann.page.route_web_socket("**/ws", hold_moves)
    app = await ann.launch()
    await app.play_now("cold")
    await app.move(await app.next_turn())
    await expect(app.main).to_have_attribute("data-my-turn", "false")

    server, frame = held[0]
    server.send(json.dumps({**json.loads(frame), "turn": 0}))

    await expect(app.toast).to_have_text("Too late: the game has moved on.")
    await expect(app.main).to_have_attribute("data-my-turn", "true")


async def test_with_no_start_parameter_home_lists_running_tables_and_those_that_await_you_first(
    visitor, site
):
    ann = await visitor("Ann")
    awaited = await site.new_table(ann.user, "cold", play_now={})
    await site.new_table(ann.user, "tails")
    app = await ann.launch()

    tables = app.root.get_by_role("region", name="Your tables").get_by_role("button")
    await expect(tables).to_have_count(2)
    await tables.first.click()

    await app.reaches("playing")
    assert ann.table == awaited


@pytest.mark.parametrize("minutes_off", [5, -5])
async def test_a_new_turn_shows_a_full_minute_whatever_the_phones_clock_says(visitor, site, minutes_off):
    ann = await visitor("Ann")
    await ann.page.clock.set_fixed_time(time.time() + minutes_off * 60)
    host, _ = await site.seat([BOB, ann.user], start=False)
    app = await ann.launch(host.code)
    await app.reaches("lobby")

    await host.do("start")

    await expect(app.root.get_by_role("timer")).to_have_text(re.compile(r"1:00|0:5[89]"))
    await app.move("guard")
    await host.until(lambda table: table["to_move"] == [table["you"]])


@pytest.mark.parametrize("game", GAME_NAMES)
async def test_the_hand_and_confirm_lie_above_the_inset_that_the_bridge_reports(browser, app_url, game):
    async with visit(browser, f"{app_url}/playground/") as playground:
        app = MiniApp((await playground.open_mini_app("Ben")).app)
        await app.play_now(game)
        await app.next_turn()

        bottoms = await app.main.locator("button").evaluate_all(
            "all => all.map(b => b.getBoundingClientRect().bottom)"
        )
        assert max(bottoms) <= await app.main.evaluate("() => innerHeight") - 34


async def test_after_a_new_build_a_cached_browser_loads_it_and_the_game_goes_on(
    browser, redis_url, tmp_path, monkeypatch
):
    bundle = shutil.copytree(pages.BUNDLE, tmp_path / "static")
    monkeypatch.setattr(pages, "BUNDLE", bundle)
    async with running_app(redis_url) as server, await browser.new_context() as context:
        ann, page = server.tg.add_user("Ann"), await context.new_page()
        code = await server.new_table(ann, "cold", play_now={})
        address = launch_url(
            f"{server.address}/", server.tg.init_data(ann, start_param=code), code, "8.0", {}
        )
        await page.goto(address)
        await MiniApp(page).move(await MiniApp(page).next_turn())
        await expect(page.locator("[data-phase=stance]")).to_be_visible()

        give_new_hashes(bundle)
        monkeypatch.setattr(pages, "_COMPRESSED", {})
        await page.goto("about:blank")
        response = await page.goto(address)

        assert response.headers["cache-control"] == "no-store"
        assert await MiniApp(page).next_turn() == "stance"
        loaded = await page.evaluate("performance.getEntriesByType('resource').map(each => each.name)")
        assert {"/assets/b-" in url for url in loaded if "/assets/" in url} == {True}


def give_new_hashes(bundle):
    assets = [path for path in (bundle / "assets").iterdir() if path.suffix in (".js", ".css")]
    names = re.compile("|".join(re.escape(path.name) for path in assets))
    for path in (bundle / "index.html", bundle / "manifest.json", *assets):
        path.write_text(names.sub(r"b-\g<0>", path.read_text()))
    for path in assets:
        path.rename(path.with_name(f"b-{path.name}"))
