"""The oldest web views that we run in, those below them, and the ways of single clients."""

import re

import pytest
from playwright.async_api import expect

from tests.browser.stage import staged
from webapp import pages

TOO_NEW = re.compile(
    r"\.(at|findLast|findLastIndex|toSorted|toReversed|toSpliced|hasOwn|groupBy|withResolvers|fromAsync"
    r"|randomUUID|checkVisibility|showPopover)\(|structuredClone|AbortSignal\.\w+\(|URL\.canParse"
    r"|:has\(|color-mix\(|@container|@layer|\d[dsl]v[hw]\b|[{;](scale|rotate|translate):"
)
"""Not in Chrome 90, or not in Safari 15.4. The type checker sees our own scripts; this sees all."""


def test_the_bundle_uses_nothing_that_the_oldest_web_view_lacks():
    files = [path for path in pages.BUNDLE.rglob("*") if path.suffix in (".js", ".css", ".html")]

    assert len(files) > 10
    assert [(path.name, found[0]) for path in files if (found := TOO_NEW.search(path.read_text()))] == []


async def test_an_older_web_view_is_told_what_to_update(visitor):
    ann = await visitor("Ann")
    await ann.page.add_init_script("delete window.HTMLDialogElement")

    app = await ann.launch()

    await expect(app.text("update iOS to 15.4")).to_contain_text("оновіть iOS")
    await expect(app.main).to_have_count(0)


async def test_a_long_press_selects_nothing_but_a_code_to_copy(browser):
    async with staged(browser, "cold", 3) as stage:
        stage.start()
        await stage.open()
        await stage.page.get_by_role("button", name="Menu").click()

        await expect(stage.page.locator("body")).to_have_css("-webkit-user-select", "none")
        await expect(stage.page.locator("dialog")).to_have_css("-webkit-user-select", "none")
        await expect(stage.page.locator("code")).to_have_css("-webkit-user-select", "all")


async def test_a_second_link_that_changes_only_the_fragment_opens_its_table(visitor, site):
    ann = await visitor("Ann")
    first, second = [await site.new_table(ann.user, game) for game in ("tails", "cold")]
    app = await ann.launch(first)
    await app.reaches("lobby")

    await ann.page.evaluate("fragment => location.hash = fragment", ann.address(second).partition("#")[2])

    await expect(app.main).to_have_attribute("data-mood", "cold")


@pytest.mark.parametrize(
    ("name", "status"), [("a.svelte-1.js", 200), ("a.svelte-1.js.br", 404), ("..js", 404)]
)
async def test_an_asset_may_have_two_dots_in_its_name(app, tmp_path, monkeypatch, name, status):
    monkeypatch.setattr(pages, "BUNDLE", tmp_path)
    (tmp_path / "assets").mkdir()
    for each in ("a.svelte-1.js", "a.svelte-1.js.br", "a.svelte-1.js.gz", "..js"):
        (tmp_path / "assets" / each).write_text("")

    response = await app.request(None, "HEAD", f"/assets/{name}")

    assert response.status_code == status
