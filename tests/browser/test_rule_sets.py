"""Choosing between the rule sets, at home and in a lobby."""

import json

from playwright.async_api import expect

from tests.browser.conftest import NewVisitor


async def test_club_tails_is_chosen_once_and_played_to_its_end(visitor: NewVisitor, site):
    ann = await visitor("Ann", size=(320, 568))
    app = await ann.launch()
    card = ann.page.locator("[data-game=tails]")
    await expect(card.get_by_role("button", pressed=True)).to_have_text("Rulebook")

    await app.tap("Club")
    await card.get_by_role("button", name="Play now").dblclick()
    await app.reaches("playing")
    await app.is_under("Club")

    async def move_unforced(phase):
        if phase == "hunt":
            await expect(app.usable_cards.first).to_be_visible()
        await app.move(phase)

    await app.play_each_phase("tails", move_unforced)
    await app.watch_to_the_end(await site.connect(ann.user, ann.table))
    assert len(await app.scores()) == 4

    other_phone = await visitor("Ann")
    other_phone.user = ann.user
    await (await other_phone.launch()).start("tails", "Play now")
    await other_phone.app.reaches("playing")
    await other_phone.app.is_under("Club")


async def test_a_guest_sees_the_rule_set_and_the_leader_that_the_host_names(visitor: NewVisitor):
    ann, bob = await visitor("Ann"), await visitor("Bob")
    await (await ann.launch()).open_lobby("tails")
    guest = await bob.launch(ann.table)
    await expect(guest.text("Rule set: Rulebook")).to_be_visible()
    await expect(guest.text("proves nothing")).to_be_hidden()
    await expect(ann.app.text("the Trickster or Club rules")).to_be_visible()

    await ann.app.tap("Club")
    await expect(ann.app.text("the Trickster or Club rules")).to_be_hidden()
    await ann.app.tap("Options")
    await ann.page.get_by_role("group", name="Leads round 1").get_by_role("button", name="Bob").click()

    await expect(guest.text("Rule set: Club")).to_be_visible()
    await expect(guest.text("proves nothing")).to_be_visible()
    await expect(guest.text("Leads round 1").locator("..")).to_contain_text("Bob")


async def test_a_custom_mix_limits_the_seats_and_looks_for_players_under_the_recommended_rules(visitor):
    ann = await visitor("Ann")
    app = await ann.launch()
    await app.start("tails", "Rules")
    for name in ("Custom", "Exactly one higher Only", "With the Trickster"):
        await app.tap(name)

    await expect(app.text("With the Trickster: at most 3 players.")).to_be_visible()
    await ann.relaunch()
    await expect(app.button("Rules: Custom")).to_be_visible()
    await app.tap("Other rivals")
    await expect(app.sheet.get_by_role("group", name="Players").get_by_role("button")).to_have_text(
        ["2", "3"]
    )
    await app.tap("Find players · Club")
    await expect(app.text("Rule set: Club")).to_be_visible()
    await app.tap("Leave")

    await app.play_now("tails")
    await app.is_under("Custom")


async def test_what_an_earlier_release_kept_on_the_phone_keeps_its_name(visitor):
    ann = await visitor("Ann")
    app = await ann.launch()
    await expect(ann.page.locator("[data-game=tails]")).to_be_visible()
    kept = json.dumps({"bidding": "raise", "trickster": True, "joker": "own"})
    key = f"firefrost:{ann.user.id}:options:tails"
    await ann.page.evaluate("([key, kept]) => localStorage.setItem(key, kept)", [key, kept])

    await ann.relaunch()
    await app.start("tails", "Play now")

    await app.reaches("playing")
    await app.is_under("Rulebook")
    await expect(app.main).to_contain_text("Trickster")


async def test_a_host_alone_with_computers_gets_their_level_and_quick_hunts(visitor: NewVisitor, site):
    ann = await visitor("Ann")
    app = await ann.launch()
    await app.open_lobby("tails")

    await app.tap("Start")
    await app.sheet.get_by_role("button", name="Hard").click()
    await app.tap("Add a computer and start")
    await app.reaches("playing")

    table = await (await site.connect(ann.user, ann.table)).until(lambda table: table["status"] == "playing")
    assert (table["rule_set"], table["quick_hunts"]) == ("rulebook", True)
    assert [player["level"] for player in table["players"] if player["computer"]] == ["hard"]
