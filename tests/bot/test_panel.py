"""The private panel in a group, and what lies behind ⋯."""

import asyncio

import pytest

from bot.buttons import TableAction
from engine.table.clock import MINUTE
from engine.tails.moves import Pick
from features.tables.boards import MENU_STAYS
from infra.chat.places import Group
from tests.support.chat import ChatTable, all_handled, taps
from tests.support.games import play_to_the_end, settled


def has(label):
    return lambda message: any(label in each for each in message.labels)


async def test_a_pick_opens_a_panel_in_the_tappers_language_that_follows_both_kinds_of_key(
    chat_app, tg, picking, ann, bob, monkeypatch
):
    monkeypatch.setattr("bot.tables.panel.SHORT_PATIENCE", 500_000)
    await chat_app.services.profiles.change(ann.id, language="uk")

    await picking.key(ann, 5)
    panel = await picking.panel_shows(ann, has("✓ 5"))
    assert panel.labels[:9] == ["2", "3", "4", "✓ 5", "6", "7", "8", "9", "+1"]
    assert "💡 Ставити можна лише ці три" in panel.text
    await picking.key(ann, 6)
    await picking.panel_shows(ann, has("✓ 6"))
    assert (await tg.tap(ann, panel, "✓ 5")).text == "Обрано: 6. Оберіть 2 карти."
    for card in ("7", "8"):
        await tg.tap(ann, panel, card)

    await picking.panel_shows(ann, lambda panel: "Ваші карти: 6, 7, 8." in panel.text)
    assert (await picking.stored()).table.match.moves[-1][1] == Pick((6, 7, 8))
    assert (picking.chat.whispers(ann), picking.chat.whispers(bob)) == ([panel], [])


async def test_a_stale_panel_makes_no_move_and_is_brought_up_to_date_or_removed(chat_app, tg, game, ann, bob):
    await game.tap(ann, "My cards")
    panel = await game.panel_shows(ann, has("9"))
    stale = panel.snapshot()
    await chat_app.restart()
    for client in [await chat_app.connect(user, game.code) for user in (ann, bob)]:
        await client.do(
            "move", turn=client.table["turn"], move={"type": "guard", "card": 1 + client.table["you"]}
        )
    before = await game.stored()

    assert (await tg.tap(ann, stale, "9")).text.startswith("That button was for an earlier turn")

    await game.panel_shows(ann, lambda panel: "Secretly pick" in panel.text)
    assert (await game.stored()).tag == before.tag
    await play_to_the_end(chat_app.services, before)
    assert (await tg.tap(ann, panel, "9")).text == "That game is over."
    await tg.until(lambda: game.panel(ann) is None)


async def test_my_cards_leaves_one_panel_which_can_be_hidden(chat_app, tg, game, ann):
    for _ in range(2):
        await game.tap(ann, "My cards")
        await all_handled(chat_app)

    [panel] = game.chat.whispers(ann)
    await tg.tap(ann, panel, "Hide")
    await tg.until(lambda: game.panel(ann) is None)


async def test_the_menu_holds_what_its_reader_may_use_and_leaves_the_board_alone(game, people):
    menus = []
    for user in people[:3]:
        await game.tap(user, "More")
        menus.append(set((await game.panel_shows(user, has("Rules"))).labels))
    host, player, watcher = menus

    assert watcher == {"❓ Rules", "💬 In private", "🔔 Next game", "🔒 Fair deal", "✖ Hide"}
    assert player - watcher == {"💬 Say a phrase", "🚪 Leave the game", "👁 My cards"}
    assert host - player == {"⏸ Pause", "✓ Let latecomers in"}
    assert not has("Rules")(game.board)


async def test_a_menu_that_is_lost_unfolds_under_the_keys_and_folds_away_again(tg, game, ann, bob, clock):
    tg.loses_ephemeral, keys = True, taps(game.board, TableAction.KEY)

    assert (await game.behind_more(ann, "Fair deal")).startswith("The cards were shuffled")
    assert taps(game.board, TableAction.KEY) == keys
    await game.tap(bob, "Hide")
    await game.until(has("More"))

    await game.act(ann, TableAction.MORE, "talk")
    await game.until(has("Well played"))
    clock.advance(MENU_STAYS)
    await game.key(bob, 4)
    await game.until(has("More"))


@pytest.mark.parametrize(("label", "page"), [(None, "main"), ("Say a phrase", "talk"), ("Hide", "")])
async def test_a_menu_that_is_given_up_late_unfolds_on_the_board_unless_that_was_turned_meanwhile(
    chat_app, game, ann, monkeypatch, label, page
):
    is_turned = asyncio.Event()

    async def never_sent(*_, **__):
        await is_turned.wait()

    monkeypatch.setattr("bot.messages.whispers.Whispers.show", never_sent)
    await game.act(ann, TableAction.MORE, "open")
    if label:
        await game.act(ann, TableAction.MORE, "open")
        await game.tap(ann, label)

    is_turned.set()
    await all_handled(chat_app)

    board, _ = await chat_app.services.boards.get(game.code, Group(game.chat.id).key)
    assert board.menu == page


async def test_on_an_inline_message_the_menu_unfolds_at_once(chat_app, tg, people, ann):
    chat = tg.add_group("Elsewhere", members=people, with_bot=False)
    [result] = await tg.inline_query(ann, "cold")
    await tg.tap(ann, tg.send_inline(ann, chat, result, feedback=False), "Join")
    table = await ChatTable.find(chat_app, chat)
    await table.start(ann)

    await table.tap(ann, "More")
    await table.tap(ann, "Pause")

    await table.shows("The game is paused")


@pytest.mark.parametrize("is_lost", [False, True])
async def test_a_phrase_stands_under_its_speakers_row(chat_app, tg, group, game, bob, is_lost):
    tg.loses_ephemeral = is_lost
    await game.behind_more(bob, "Say a phrase")
    menu = await (game.until(has("Go for")) if is_lost else game.panel_shows(bob, has("Go for")))

    assert (await tg.tap(bob, menu, "Go for")).text == "You say: Go for the leader!"

    await game.shows("Bob ⏳\n💬 Go for the leader!")
    await game.until(has("More"))


async def test_whoever_speaks_in_a_muted_group_is_told_so(chat_app, group, game, bob):
    await chat_app.services.groups.settings.change(group.id, talk=False)

    assert (await game.act(bob, TableAction.SAY, "leader")).startswith("Phrases are muted")
    await game.key(bob, 4)

    assert "💬" not in (await game.shows("Bob ✅")).text


async def test_advice_ends_with_the_first_game(chat_app, group, game, ann, bob):
    assert "💡 A guard is not played" in game.board.text
    await play_to_the_end(chat_app.services, await game.stored())
    for user in (ann, bob):
        await settled(chat_app.services, user.id)

    assert "💡" not in (await ChatTable.open(chat_app, group, [ann, bob])).board.text


async def test_a_panel_says_nothing_that_another_players_move_would_make_false(hunting, ann, bob):
    stored = await hunting.stored()
    idle = next(user for user in (ann, bob) if stored.seat_of(user.id) not in stored.table.to_move)

    await hunting.tap(idle, "My cards")

    panel = await hunting.panel_shows(idle, lambda panel: "You hold" in panel.text)
    assert panel.text.splitlines() == ["🔥 Your cards in round 1", "👁 You hold: 3, 9, +1."]


@pytest.mark.parametrize("overtaken_by", ["the end", "the clock", "an edit that fails"])
async def test_a_half_made_pick_goes_when_it_is_overtaken(
    chat_app, tg, picking, ann, admin, clock, overtaken_by
):
    await picking.key(ann, 5)
    await picking.tap(ann, "My cards")
    await all_handled(chat_app)
    await picking.panel_shows(ann, has("✓ 5"))

    if overtaken_by == "the end":
        await picking.act(admin, TableAction.STOP)
    elif overtaken_by == "the clock":
        await clock.advance_with_workers(chat_app.services, 3 * MINUTE)
    else:
        tg.fail_next("editEphemeralMessageText", 500, "Internal Server Error")
        await picking.key(ann, 6)

    await tg.until(lambda: picking.panel(ann) is None)
