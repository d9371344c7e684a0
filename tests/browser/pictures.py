"""Takes the pictures of the README and the players' guide from the built app and a bot: `make pictures`."""

import asyncio
import base64
import tempfile
from pathlib import Path

from playwright.async_api import async_playwright

from infra.redis.embedded import embedded_redis
from locales.languages import LANGUAGES
from locales.words import words_for
from tests.browser.stage import NAMES, staged
from tests.playground.page import visit
from tests.support.app import running_app
from tests.support.chat import ChatTable
from tests.support.chromium import launch_chromium

PICTURES = Path(__file__).parents[2] / "docs" / "pictures"
PHONE = {"width": 360, "height": 680}
CAMERA = {"device_scale_factor": 2, "reduced_motion": "reduce"}
CAST = {"uk": ("Оля", "Тарас", "Іра", "Макс"), "ru": ("Оля", "Тарас", "Ира", "Макс")}


def can_steal(view):
    return view.bids and any(view.own.steals[card] for card in view.own.hand if not view.own.faults[card])


MOMENTS = {
    "tails": [
        lambda view: view.phase == "guard",
        lambda view: view.phase == "pick" and view.round >= 3,
        lambda view: view.phase == "hunt" and can_steal(view),
    ],
    "cold": [
        lambda view: view.phase == "aim" and view.round >= 2,
        lambda view: view.phase == "stance" and any(rival.target == view.own.seat for rival in view.players),
        lambda view: view.phase == "sharing",
    ],
}


def cast(language):
    return CAST.get(language, NAMES[:4])


async def table_shots(browser, game, language):
    """Each kind of decision, in the order of play."""
    terms = {"size": tuple(PHONE.values()), "language": language, "names": cast(language)}
    async with staged(browser, game, 4, **terms, **CAMERA) as stage:
        shots = []
        for reached in MOMENTS[game]:
            stage.play_until(lambda now, reached=reached: now.seat in now.table.to_move and reached(now.view))
            await stage.open(dark=game == "tails")
            await stage.page.locator("[data-phase]").wait_for()
            shots.append(await stage.page.screenshot())
        return shots


async def way_in_shots(browser, language):
    """The home screen, a lobby, and a board in a group."""
    with tempfile.TemporaryDirectory() as folder, embedded_redis(Path(folder)) as redis_url:
        async with running_app(redis_url) as app:
            people = [app.tg.add_user(name, language=language) for name in cast(language)]
            return [*await home_shots(browser, app, people), await chat_shot(browser, app, people, language)]


async def home_shots(browser, app, people):
    async with await browser.new_context(viewport=PHONE, **CAMERA) as phone:
        page = await phone.new_page()
        await page.goto(app.tg.launch(people[0]).url)
        await page.locator("[data-game] .cover svg").first.wait_for()
        home = await page.screenshot()
        host, _ = await app.seat(people[:2], "tails", start=False)
        await page.goto("about:blank")
        await page.goto(app.tg.launch(people[0], start_param=host.code).url)
        await page.locator("[data-seat] svg").first.wait_for()
        await page.wait_for_load_state("networkidle")
        lobby = await page.screenshot()
        await app.close_clients()
        return [home, lobby]


async def chat_shot(browser, app, people, language):
    group = app.tg.add_group("🔥❄️", members=people)
    # The board alone, without panels and mentions.
    app.tg.loses_ephemeral = True
    await app.services.groups.settings.change(group.id, mentions=False)
    table = await ChatTable.open(app, group, people, "cold")
    await table.caught_up()
    async with visit(browser, f"{app.api_url}/", viewport=PHONE, **CAMERA) as playground:
        await playground.button(words_for(language)("chat-my-cards")).wait_for()
        await playground.page.add_style_tag(
            content="[aria-label=Chat] { position: fixed; inset: 0; z-index: 9 }"
        )
        return await playground.page.screenshot()


async def save_side_by_side(browser, name, shots, *, width, quality):
    images = "".join(f'<img src="data:image/png;base64,{base64.b64encode(shot).decode()}">' for shot in shots)
    async with await browser.new_page() as page:
        await page.set_content(
            "<style>div { display: flex; gap: 16px; padding: 16px; width: max-content; background: #e9e4dc }"
            f"img {{ width: {width}px; border-radius: 20px }}</style><div>{images}</div>"
        )
        await page.locator("div").screenshot(path=PICTURES / f"{name}.jpg", quality=quality)


async def main():
    async with async_playwright() as playwright, await launch_chromium(playwright) as browser:
        for language in LANGUAGES:
            shots = {game: await table_shots(browser, game, language) for game in MOMENTS}
            shots["start"] = await way_in_shots(browser, language)
            for name, row in shots.items():
                await save_side_by_side(browser, f"{name}-{language}", row, width=320, quality=65)
            if language == "en":
                row = [shots["tails"][2], shots["cold"][1], shots["start"][2]]
                await save_side_by_side(browser, "tables", row, width=440, quality=80)


if __name__ == "__main__":
    asyncio.run(main())
