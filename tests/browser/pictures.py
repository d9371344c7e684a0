"""Takes the README's pictures from the built app and a running bot: `make pictures`."""

import asyncio
import base64
import tempfile
from pathlib import Path

from playwright.async_api import async_playwright

from infra.redis.embedded import embedded_redis
from tests.browser.stage import CLUB, NAMES, staged
from tests.playground.page import visit
from tests.support.app import running_app
from tests.support.chat import ChatTable
from tests.support.chromium import launch_chromium

PICTURE = Path(__file__).parents[2] / "docs" / "pictures" / "tables.jpg"
PHONE = {"width": 390, "height": 780}


async def table_picture(browser, game, seats, reached, *, dark, **terms):
    size = tuple(PHONE.values())
    async with staged(
        browser, game, seats, size=size, device_scale_factor=2, reduced_motion="reduce", **terms
    ) as stage:
        stage.play_until(lambda stage: stage.seat in stage.table.to_move and reached(stage.view))
        await stage.open(dark=dark)
        await stage.page.locator("[data-phase]").wait_for()
        return await stage.page.screenshot()


async def chat_picture(browser, redis_url):
    async with running_app(redis_url) as app:
        people = [app.tg.add_user(name, language="en") for name in NAMES[:4]]
        group = app.tg.add_group("Friends", members=people)
        # The board alone, without panels and mentions.
        app.tg.loses_ephemeral = True
        await app.services.groups.settings.change(group.id, mentions=False)
        table = await ChatTable.open(app, group, people, start=False)
        await table.tap(people[0], "Club")
        await table.start(people[0])
        # A state that lasts: a hunt can be over before every player has seen it.
        await table.play_out(people, until=lambda board: "Round 4 of 9" in board.text)
        async with visit(browser, f"{app.api_url}/", viewport=PHONE, device_scale_factor=2) as playground:
            await playground.message("Round 4 of 9").wait_for()
            await playground.page.add_style_tag(
                content="[aria-label=Chat] { position: fixed; inset: 0; z-index: 9 }"
            )
            return await playground.page.screenshot()


async def main(redis_url):
    async with async_playwright() as playwright, await launch_chromium(playwright) as browser:
        shots = [
            await table_picture(
                browser,
                "tails",
                4,
                lambda v: (
                    v.round >= 6
                    and v.bids
                    and any(v.own.steals[card] for card in v.own.hand if not v.own.faults[card])
                ),
                dark=True,
                options=CLUB,
                quick_hunts=True,
            ),
            await table_picture(
                browser, "cold", 5, lambda v: v.round >= 4 and v.phase == "stance", dark=False
            ),
            await chat_picture(browser, redis_url),
        ]
        page = await browser.new_page(device_scale_factor=1.5)
        images = "".join(
            f'<img src="data:image/png;base64,{base64.b64encode(shot).decode()}">' for shot in shots
        )
        await page.set_content(
            "<style>div { display: flex; gap: 24px; padding: 24px; width: max-content; background: #e9e4dc }"
            f"img {{ width: 390px; border-radius: 24px }}</style><div>{images}</div>"
        )
        await page.locator("div").screenshot(path=PICTURE, quality=85)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, embedded_redis(Path(folder)) as url:
        asyncio.run(main(url))
