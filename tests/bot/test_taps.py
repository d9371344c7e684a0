"""Every tap is answered with what it did, or why it did nothing."""

import asyncio
from unittest.mock import AsyncMock

from bot.buttons import TableAction, TableTap
from engine.cold.moves import Aim
from engine.table.events import TimedOut
from engine.tails.moves import Pick
from infra.config.limits import Throttle
from tests.support.chat import ChatTable, is_over
from tests.support.games import play_to_the_end


async def test_a_half_made_pick_can_be_changed_survives_a_restart_and_shows_nothing(
    chat_app, tg, picking, ann
):
    edits, version = picking.board.edits, (await picking.stored()).table.version
    assert (await picking.key(ann, 5)).startswith("Picked: 5. Pick 2 cards.")
    assert (await picking.key(ann, 7)).startswith("Picked: 5, 7. Pick one more.")
    assert (await picking.key(ann, 5)).startswith("Picked: 7.")

    await chat_app.restart()

    assert (await picking.tap(ann, "My cards")).startswith("Picked: 7.")
    assert (await picking.key(ann, 1)).startswith("That card is guarding your bonfire.")
    await picking.key(ann, 0)
    assert (picking.board.edits, (await picking.stored()).table.version) == (edits, version)
    assert await picking.key(ann, 2) == "Done: 2, 7, +1."


async def test_three_taps_at_once_make_one_pick(picking, ann):
    await asyncio.gather(*(picking.key(ann, card) for card in (4, 5, 6)))

    stored = await picking.stored()
    assert stored.table.match.moves[-1] == (stored.seat_of(ann.id), Pick((4, 5, 6)))


async def test_a_tap_that_does_nothing_says_why(tg, hunting, people):
    first, second = await hunting.in_seat_order(people[:2])

    assert (await hunting.key(second, 9)).startswith(
        f"Not your turn: {first.name} is to move. You hold: 3, 9, +1."
    )
    assert (await hunting.key(people[2], 9)).startswith("You have no seat")
    assert (await hunting.key(first, 0)).startswith("The joker cannot open the hunt.")
    assert (await hunting.key(first, 5)).startswith("That card is in your den")
    behind = hunting.board.snapshot()
    assert await hunting.key(first, 9) == "Your bid: 9."
    assert (await tg.tap(second, behind, "Pass")).text.startswith("That button was for an earlier turn")
    assert (await hunting.key(second, 3)).startswith("That card is too low.")
    assert await hunting.key(second, 0) == "Your bid: +1."
    assert await hunting.key(first, "pass") == "You pass."
    await hunting.shows("Round 2 of 9")
    assert (await hunting.key(first, 9)).startswith("That card is resting")


async def test_made_up_button_data_is_answered_and_changes_nothing(tg, game, ann):
    version = (await game.stored()).table.version
    forged = [
        "nonsense",
        "t:a:b",
        f"t:{game.code}:key:99:1",
        f"t:{game.code}:key::x",
        f"t:{game.code}:option:x=1:1",
        f"t:{game.code}:pace:-1:1",
        f"t:{game.code}:remove:1/1:1",
        "t:{}:key:1:1",
        "m:game:chess",
        "m:language:xx",
    ]

    for data in forged:
        assert (await tg.tap(ann, game.board, data=data)).text
    assert (await game.stored()).table.version == version


async def test_the_deals_hash_is_told_to_whoever_asks_during_the_game_and_after_it(chat_app, game, people):
    stored = await game.stored()
    assert (await game.act(people[2], TableAction.DEAL_HASH)).endswith(stored.table.match.deal_hash)

    await play_to_the_end(chat_app.services, stored)

    assert (await game.act(people[2], TableAction.DEAL_HASH)).endswith(stored.table.match.deal_hash)


async def test_a_tap_on_a_message_that_telegram_no_longer_shows_us_still_works(tg, game, ann):
    assert (await tg.tap(ann, game.board, "4", inaccessible=True)).text == "Your guard is 4."


async def test_auto_pass_warns_and_then_passes_only_when_nothing_can_be_bid(picking, people):
    first, second = await picking.in_seat_order(people[:2])
    assert "Rivals may notice" in await picking.behind_more(second, "Auto-pass")
    for user, cards in ((first, (7, 8, 9)), (second, (3, 4, 5))):
        for card in cards:
            await picking.key(user, card)

    await picking.key(first, 9)

    await picking.shows(f"Round 1: {first.name} takes")
    assert await picking.behind_more(second, "Auto-pass") == "You make every move yourself again."


async def test_surrendering_when_nobody_aims_at_you_takes_a_second_tap(chat_app, group, people):
    table = await ChatTable.open(chat_app, group, people[:3], "cold")
    first, second, third = await table.in_seat_order(people[:3])
    for user, key in ((first, "blank1"), (second, "attack0"), (third, "blank0")):
        await table.key(user, key)

    assert await table.key(first, "surrender") == "You surrender."
    assert (await table.key(third, "surrender")).endswith("Sure? Tap again.")
    assert await table.key(third, "surrender") == "You surrender."


async def test_a_card_with_no_target_becomes_one_whole_aim_when_time_runs_out(app):
    people = [app.tg.add_user(name) for name in ("Ann", "Bob", "Eve")]
    slow, *others = await app.seat(people, "cold", turn_seconds=5)
    await slow.do("draft", turn=slow.table["turn"], draft={"card": "attack"})
    for client in others:
        await client.move()

    table = await slow.until(lambda table: table["view"]["phase"] == "stance")

    moves = (await app.services.tables.get(slow.code)).table.match.moves
    [aim] = [move for seat, move in moves if seat == table["you"]]
    assert aim == Aim("attack", table["view"]["players"][table["you"]]["target"])
    assert table["draft"] == {}


async def test_leaving_hands_the_seat_to_a_computer_and_any_tap_takes_it_back(game, ann):
    await game.behind_more(ann, "Leave the game")
    await game.shows("A computer stands in: Ann")

    await game.tap(ann, "My cards")

    await game.until(lambda board: "🤖" not in board.text)


async def test_the_game_ends_when_the_awaited_host_leaves_the_group(tg, group, game, ann, bob):
    tg.leave(ann, group)

    assert is_over(await game.play_out([bob]))


async def test_the_game_ends_when_the_awaited_host_is_gone_with_no_word(
    tg, group, lobby, ann, bob, monkeypatch
):
    monkeypatch.setattr(
        "engine.table.decision.turn_allowance", lambda table: 3000 if table.turn < 3 else 60000
    )
    monkeypatch.setattr("engine.table.waking.MISSES_ALLOWED", 1)
    await lobby.start(ann)
    tg.leave(ann, group, update=False)

    assert is_over(await lobby.play_out([bob]))
    stored = await lobby.stored()
    assert TimedOut(stored.seat_of(ann.id)) in stored.table.events


async def test_a_tap_is_answered_when_redis_is_away(chat_app, tg, game, ann, monkeypatch):
    async def fail(*_, **__):
        raise ConnectionError

    with monkeypatch.context() as patch:
        patch.setattr(chat_app.services.store, "run_all", fail)
        data = TableTap(code=game.code, action=TableAction.KEY, value="4", turn=1).pack()
        assert "Your game is safe" in (await tg.tap(ann, game.board, data=data)).text
    assert await game.key(ann, 4) == "Your guard is 4."


async def test_a_hint_is_offered_against_computers_alone(chat_app, tg, game, ann):
    alone = await ChatTable.open(chat_app, tg.private_chat(ann), [ann], "cold", start=False)
    await alone.unfold(ann, "Players")
    await alone.tap(ann, "Hard")
    await alone.start(ann)

    assert (await alone.behind_more(ann, "Hint")).startswith("💡 Your target: ")
    assert "hard" in [player.level for player in (await alone.stored()).table.players]
    await game.tap(ann, "More")
    assert "💡 Hint" not in (await game.panel_shows(ann, lambda panel: True)).labels
    assert await game.act(ann, TableAction.HINT) == "Hints are for games against computers alone."


async def test_a_flood_of_taps_is_refused_for_its_sender_alone(chat_app, game, ann, bob, monkeypatch):
    monkeypatch.setattr("infra.config.limits.COMMAND_BURST", 3)
    monkeypatch.setattr(chat_app.server.bot.context, "throttle", Throttle(time_scale=10_000))

    for _ in range(4):
        await game.tap(ann, "My cards")
    with monkeypatch.context() as patch:
        patch.setattr("bot.handlers.taps.look_at", look_at := AsyncMock())

        assert await game.tap(ann, "My cards") == "Too much at once. Wait a moment."

    look_at.assert_not_called()
    assert await game.key(bob, 4) == "Your guard is 4."
