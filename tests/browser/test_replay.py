"""After a game: its replay, the check of its deal, and the score of a run of rematches."""

import json
import re
from urllib.parse import unquote

import pytest
from msgspec.structs import replace
from playwright.async_api import expect

from engine.fairness import deal_hash
from infra.accounts.people import pseudonym
from infra.table_store.series import Series
from playground.model import User
from tests.browser.axe import violations
from tests.browser.mini_app import MiniApp
from tests.browser.stage import staged
from tests.browser.test_every_phase import MISFITS, SMALLEST
from tests.support.sockets import play_out

OTHERS = [User(7, "Bob"), User(8, "Cat")]
AS_A_PHONE = """
  window.posted = [];
  window.TelegramWebviewProxy = { postEvent: (type, data) => posted.push({ type, ...JSON.parse(data) }) };
"""
PRESS_BACK = "Telegram.WebView.receiveEvent('back_button_pressed')"
IN_MOTION = """document.getAnimations().filter(({ playState, effect }) =>
  playState === "running" && effect.getComputedTiming().endTime < Infinity).length"""
MISFITS_AT_STEPS = f"""async (main, steps) => {{
  const faults = new Set();
  const slider = main.querySelector("input");
  for (const step of steps) {{
    slider.value = step;
    slider.dispatchEvent(new Event("input", {{ bubbles: true }}));
    await Promise.resolve();
    if (main.dataset.step !== slider.value) faults.add(`not shown: ${{step}}`);
    // A long caption is cut short on purpose, and a tap shows it whole.
    const caption = main.querySelector("[data-caption]").textContent.slice(0, 30);
    for (const fault of ({MISFITS})(main)) if (!fault.includes(caption)) faults.add(fault);
  }}
  return [...faults];
}}"""


async def at_step(page, step):
    await expect(page.locator("main")).to_have_attribute("data-step", str(step))


async def go_to(page, step):
    await page.get_by_role("slider").fill(str(step))
    await at_step(page, step)


async def posted(page, kind, field):
    """Waits until the app has asked this of Telegram."""
    found = await page.wait_for_function("kind => posted.findLast(({ type }) => type === kind)", arg=kind)
    return (await found.json_value())[field]


async def open_cards(page, seat):
    place = page.locator(f"[data-seat='{seat}']")
    return await place.locator("[data-open-card]").evaluate_all(
        "all => all.map((each) => each.dataset.openCard)"
    )


async def test_a_player_steps_through_the_replay_and_a_stranger_follows_its_link(visitor, site):
    ann = await visitor("Ann")
    clients = await site.seat([ann.user, *OTHERS], "tails", options={"trickster": True})
    code, page = clients[0].code, ann.page
    await page.add_init_script(AS_A_PHONE)
    app = await ann.launch(code)
    await app.reaches("playing")
    # Drawing every move would take most of the test's time.
    await page.goto("about:blank")
    await play_out(clients)
    record = await site.record(ann.user, code)
    await ann.relaunch()

    await app.tap("Replay")
    await at_step(page, 0)
    await app.tap("Deal confirmed")
    await expect(app.sheet).to_contain_text("that this device saw during the game")
    await page.evaluate(PRESS_BACK)
    await page.evaluate("posted.length = 0")

    picks = [(step, seat, move) for step, (seat, move) in enumerate(record["moves"], 1) if "cards" in move]
    step, last_seat, _ = picks[2]
    await go_to(page, step - 1)
    await app.tap("Step forward")
    for _, seat, move in picks[:3]:
        assert sorted(map(int, await open_cards(page, seat))) == sorted(move["cards"])
    await expect(page.locator("[data-caption]")).to_contain_text(
        re.compile(rf"{record['names'][last_seat]}\W+picks")
    )
    await app.tap("Step back")
    assert await open_cards(page, last_seat) == []

    await page.get_by_role("combobox", name="Go to a round").select_option("4")
    await expect(page.locator("[data-caption]")).to_contain_text(re.compile("[Rr]ound [34]"))
    step = int(await app.main.get_attribute("data-step"))
    await app.tap("Play")
    await app.tap("Pause")
    assert int(await app.main.get_attribute("data-step")) > step
    await page.keyboard.press("End")
    await at_step(page, len(record["moves"]))
    assert await page.locator("section li b").all_inner_texts() == list(map(str, record["result"]["scores"]))
    assert not await page.evaluate("posted.some(({ type }) => type.includes('haptic'))")

    await app.tap("Download the record")
    file = await page.request.get(await posted(page, "web_app_open_link", "url"))
    assert json.loads(await file.body()) == record
    await app.tap("Share the replay")
    link = unquote(await posted(page, "web_app_open_tg_link", "path_full"))
    await page.evaluate(PRESS_BACK)
    await app.reaches("over")

    stranger, sockets = await visitor("Оля", "uk"), []
    stranger.page.on("websocket", lambda socket: sockets.append(socket))
    theirs = await stranger.launch(re.search(r"replay-\w+", link)[0])
    await theirs.tap("Роздачу підтверджено")
    await expect(theirs.sheet).to_contain_text("який сервер надає зараз")
    assert sockets == []


async def test_a_replay_that_is_not_there_says_why_and_seats_nobody(visitor, site):
    ann = await visitor("Ann")
    (host,) = await site.seat(OTHERS[:1], start=False)

    app = await ann.launch(f"replay-{host.code}")
    await expect(app.text("This game has not been played to its end")).to_be_visible()
    await app.tap("Go to the table")
    await expect(app.button("Join")).to_be_visible()
    await ann.launch("replay-gone")

    await expect(app.text("There is no such replay")).to_be_visible()
    assert len(host.table["players"]) == 1


async def test_cold_games_show_every_laid_card_and_a_step_back_is_still(browser):
    async with staged(browser, "cold", 4, options={"sharing": "all"}) as stage:
        page, app = stage.page, MiniApp(stage.page)
        stage.play_to("over")
        replay = stage.replay
        await stage.open(replay=True)
        await expect(app.button("Deal confirmed")).to_be_visible()

        await go_to(page, 4)
        for seat, aim in stage.table.match.moves[:4]:
            assert await open_cards(page, seat) == [aim.card]
            target = replay.end.players[aim.target].name
            await expect(page.locator(f"[data-seat='{seat}']")).to_contain_text(
                re.compile(rf"target: .{target}")
            )
        await go_to(page, 7)
        before_the_duel = await page.locator("[data-phase]").text_content()
        await page.keyboard.press("ArrowRight")
        assert await page.evaluate(IN_MOTION) > 0
        await page.keyboard.press("ArrowLeft")
        assert await page.evaluate(IN_MOTION) == 0
        assert await page.locator("[data-phase]").text_content() == before_the_duel

        await app.tap("Best moment")
        await expect(page.locator("[data-caption]")).to_have_text(replay.best_moment.text)
        await page.locator("[data-chart]").click(position={"x": 7, "y": 20})
        await at_step(page, 0)


def other_deal(snapshot):
    deal = snapshot.revealed.deal
    return replace(
        snapshot, revealed=replace(snapshot.revealed, deal=replace(deal, points=deal.points[::-1]))
    )


def other_deal_and_hash(snapshot):
    forged = other_deal(snapshot)
    return replace(forged, hash=deal_hash(forged.revealed.salt, forged.revealed.deal))


async def test_a_changed_deal_fails_the_check_loudly_even_with_a_hash_to_match(browser):
    async with staged(browser, "cold", 3, reduced_motion="reduce") as stage:
        page, app = stage.page, MiniApp(stage.page)
        stage.start()
        await stage.open()
        stage.play_to("over")
        stage.forge = other_deal_and_hash
        stage.send()

        await app.tap("See the result")
        await expect(app.sheet).to_contain_text("does not match its fingerprint")
        await stage.open(replay=True)
        await expect(app.sheet).to_contain_text("does not match its fingerprint")

        # As on a device that did not see the game.
        await page.evaluate("localStorage.clear()")
        await stage.open()
        await expect(app.sheet).to_contain_text("other cards came up")
        stage.forge = other_deal
        await page.keyboard.press("Escape")
        await app.tap("Replay")
        await expect(app.sheet).to_contain_text("does not match its fingerprint")
        await expect(app.main.locator("[data-deal]")).to_have_text("Deal does not match!")


async def test_a_rematch_shows_its_score_and_a_browser_that_cannot_hash_says_so(browser):
    async with staged(browser, "tails", 2, reduced_motion="reduce") as stage:
        await stage.page.add_init_script("delete Crypto.prototype.subtle")
        app, series = MiniApp(stage.page), stage.page.locator("[data-series]")
        stage.follow(Series("first", games=2, wins={pseudonym("first", 1): 2}))
        await stage.open()
        await expect(series).to_have_text(re.compile(r"Wins after 2 games\s*Taras\s*2\s*Olya\s*0"))
        stage.play_to("over")
        stage.send()

        await expect(series).to_contain_text("Wins after 3 games")
        await expect(app.main.locator("[data-deal]")).to_have_count(0)
        await app.tap("Replay")
        await app.tap("Deal not checked")
        await expect(app.sheet).to_contain_text("cannot compute SHA-256")


@pytest.mark.parametrize(("game", "dark"), [("tails", True), ("cold", False)])
async def test_a_replay_fits_the_smallest_phone_and_axe_finds_nothing(browser, game, dark):
    async with staged(browser, game, 6, seed=1, **SMALLEST) as stage:
        stage.play_to("over")
        replay = stage.replay
        steps = [0, 5, 11, 12, len(replay.steps) - 1, replay.best_moment.step, 41]
        await stage.open(dark=dark, replay=True)
        await expect(stage.page.locator("[data-deal=confirmed]")).to_be_visible()

        assert await stage.page.locator("main").evaluate(MISFITS_AT_STEPS, steps) == []
        assert await violations(stage.page) == []
