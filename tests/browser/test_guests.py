"""Whoever comes by a link: taught while the lobby fills, let in late, or given a table of their own."""

import pytest
from msgspec.structs import replace
from playwright.async_api import expect

from playground.model import User
from tests.browser.mini_app import MiniApp
from tests.browser.stage import LONG_NAMES, staged
from tests.browser.test_every_phase import MISFITS, PHASES, show
from tests.browser.test_tutorials import take_step
from tests.support.sockets import play_out

ANN = User(21, "Ann")


async def test_a_newcomer_goes_from_a_link_through_the_tutorial_into_the_running_game(visitor, site):
    [host] = await site.seat([ANN], "cold", start=False, rule_set="club")
    bob, sockets = await visitor("Bob", size=(320, 568)), []
    bob.page.on("websocket", lambda socket: sockets.append(socket))
    await bob.page.clock.install()
    app = await bob.launch(host.code)
    await expect(app.text("invites you to a card game")).to_contain_text("Ann")
    await expect(app.text("Aim, bluff and share the points")).to_be_visible()

    await app.tap("Learn while you wait")
    await app.reaches("tutorial")
    await host.until(lambda table: table["learning"] == [1])
    await app.is_under("Club")
    while not await take_step(bob):
        pass
    await host.do("start", fill_to=3)

    await expect(app.toast).to_contain_text("The game is on")
    assert await app.next_turn() == "aim"
    await expect(app.text("You have only 3 Attacks")).to_be_visible()
    await app.move("aim")
    await host.until(lambda table: table["to_move"] == [table["you"]])
    assert len(sockets) == 1


async def test_the_host_sees_who_is_learning_and_can_keep_latecomers_out(visitor, site):
    ann = await visitor("Ann")
    _, guest = await site.seat([ann.user, User(22, "Bob")], start=False)
    app = await ann.launch(guest.code)

    await guest.do("learning", on=True)
    await expect(app.main.get_by_role("listitem").filter(has_text="Bob")).to_contain_text("Learning…")

    switch = ann.page.get_by_role("switch", name="Latecomers may join")
    await app.tap("Options")
    await switch.click()
    await guest.until(lambda table: not table["latecomers"])
    await app.close_sheet()
    await app.tap("Start")
    await app.reaches("playing")
    await app.tap("Menu")
    await switch.click()
    await guest.until(lambda table: table["latecomers"])

    late = await site.connect(User(23, "Cid"), guest.code)
    await late.do("wait_for_next")
    await expect(app.toast).to_contain_text("wants a place in the next game")
    await expect(app.text("Waiting for the next game")).to_contain_text("Cid")


async def test_a_latecomer_learns_what_the_game_is_and_takes_a_computers_seat(visitor, site):
    [host] = await site.seat([ANN], "cold", computers=2)
    app = await (await visitor("Bob")).launch(host.code)
    await expect(app.text("invites you to a card game")).to_contain_text("Ann")
    await expect(app.text("will not count for your rating")).to_be_visible()

    await app.main.locator("[data-open-seat]").first.click()

    await expect(app.text("takes over from a computer")).to_contain_text("Bob")
    await host.move()
    await app.move(await app.next_turn())
    table = await host.until(lambda table: table["view"]["phase"] == "stance")
    assert sorted(player["name"] for player in table["players"] if not player["computer"]) == ["Ann", "Bob"]


async def test_whoever_waits_for_the_next_game_is_seated_at_the_rematch(visitor, site):
    clients = await site.seat([ANN, User(22, "Bob"), User(24, "Dan")], "cold")
    host, cid = clients[0], await visitor("Cid")
    app = await cid.launch(host.code)
    await app.tap("Play in the next game")
    await app.tap("Watch")
    await app.reaches("playing")
    await app.tap("Give up my place")
    await app.tap("Play in the next game")
    await expect(app.text("You have a place in the next game")).to_be_visible()
    # Drawing every move would take most of the test's time.
    await cid.page.goto("about:blank")
    await play_out(clients)
    await cid.relaunch()
    # They chose to watch, so the reload does not ask again.
    await app.reaches("over")

    await host.do("rematch")

    await expect(app.text("Players: 2 of 6")).to_be_visible()
    assert cid.table == (await host.until(lambda table: table["next"]))["next"]


async def test_the_link_under_a_result_opens_one_table_however_often_it_is_reloaded(visitor, site):
    ann = await visitor("Ann")
    app = await ann.launch("new-cold")
    await expect(app.text("Aim, bluff and share the points")).to_be_visible()
    await app.reaches("lobby")
    code = ann.table

    await ann.relaunch()
    await app.reaches("lobby")
    await app.tap("Back")
    await ann.relaunch()
    await app.reaches("home")

    tables = (await site.request(ann.user, "GET", "/api/me")).json()["tables"]
    assert [(table["code"], table["game"]) for table in tables] == [(code, "cold")]


@pytest.mark.parametrize("game", PHASES)
async def test_each_kind_of_decision_has_its_advice_once(browser, game):
    terms = {"size": (320, 568), "language": "ru", "names": LONG_NAMES, "reduced_motion": "reduce"}
    async with staged(browser, game, 6, seed=1, **terms) as stage:
        app, advice = MiniApp(stage.page), stage.page.locator("[data-advice]")
        stage.start()
        await stage.open()
        for phase in PHASES[game]:
            stage.play_until(lambda stage, phase=phase: has_a_choice(stage, phase))
            await show(stage)
            await expect(advice).to_be_visible()
            assert await app.main.evaluate(MISFITS) == []
            turn = stage.table.turn
            await app.move(phase)
            await expect(app.main).not_to_have_attribute("data-turn", str(turn))

        stage.play_until(lambda stage: has_a_choice(stage, PHASES[game][1]))
        await stage.open()

        assert await app.next_turn() == PHASES[game][1]
        await expect(advice).to_have_count(0)


def has_a_choice(stage, phase):
    table = stage.table
    is_awaited = stage.view.phase == phase and table.to_move == (stage.seat,)
    is_unthreatened = phase == "stance" and all(player.target != stage.seat for player in stage.view.players)
    return is_awaited and not is_unthreatened and len(table.game.legal(table.state, stage.seat)) > 1


async def test_somebody_whom_a_split_moves_is_taken_to_their_new_table(browser):
    async with staged(browser, "tails", 2) as stage:
        await stage.open()
        await MiniApp(stage.page).reaches("lobby")

        stage.tell(replace(stage.snapshot, you=None, moved_to="N" * 16))

        await stage.page.wait_for_url(lambda url: f"table={'N' * 16}" in url)
