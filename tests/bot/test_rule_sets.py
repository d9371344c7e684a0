"""Rule sets and quick hunts in a chat."""

import pytest
from msgspec.structs import replace

from bot.buttons import TableAction
from engine.tails.cards import JOKER
from engine.tails.moves import Bid, Pass
from tests.bot.test_boards import games, group_board, holding, plain
from tests.engine.board import hunt as tails_hunt
from tests.support.app import running_app
from tests.support.chat import ChatTable, all_handled, is_over

CLUB = {"bidding": "exact", "joker": "number"}


async def test_a_lobby_tells_the_rules_and_the_pace_has_club_one_tap_away_and_the_group_keeps_its_choice(
    chat_app, tg, group, lobby, ann, bob
):
    assert "Rulebook · 60 s a turn" in lobby.board.text

    assert (await lobby.tap(ann, "Club")).startswith("✓ Club. Bid exactly one higher")
    assert "proves nothing" in (await lobby.shows("Club · 60 s a turn")).text
    tg.say(bob, group, "/rules@firefrost_bot")
    assert "bid exactly one higher†" in (await tg.until(lambda: group.find("Tails on Fire · Club"))).text

    tg.say(ann, group, "/stop@firefrost_bot")
    await lobby.shows("closed")
    assert "✓ Club" in (await ChatTable.open(chat_app, group, [bob], start=False)).board.labels


async def test_play_now_takes_the_rule_set_that_is_chosen_behind_more(chat_app, tg, ann):
    chat = tg.private_chat(ann)
    tg.say(ann, chat, "/play")
    await tg.tap(ann, await tg.until(lambda: chat.find(button="More")), "More")
    menu = await tg.until(lambda: chat.find("Club (recommended)"))

    await tg.tap(ann, menu, "🔥 Club")
    await tg.until(lambda: "✓ Club" in menu.labels)
    await tg.tap(ann, menu, "Back")
    await tg.until(lambda: "Rule set: Club" in menu.text)
    await tg.tap(ann, menu, "Tails on Fire: play now")

    assert (await (await ChatTable.find(chat_app, chat)).stored()).table.rule_set == "club"


async def test_one_person_alone_with_computers_gets_quick_hunts_under_the_rulebook(chat_app, group, ann):
    table = (await (await ChatTable.open(chat_app, group, [ann])).stored()).table

    assert (table.rule_set, table.quick_hunts) == ("rulebook", True)


async def test_an_owner_may_preselect_club(redis_url):
    async with running_app(redis_url, mini_app=False, rule_set="club") as app:
        ann = app.tg.add_user("Ann")
        group = app.tg.add_group("Friends", members=[ann])

        assert "✓ Club" in (await ChatTable.open(app, group, [ann], "cold", start=False)).board.labels


async def test_the_host_names_who_leads(lobby, ann, bob):
    await lobby.unfold(ann, "Options")

    await lobby.tap(ann, "Leads round 1: By lot")
    assert await lobby.tap(ann, "Leads round 1: Ann") == "Leads round 1 (the oldest): Bob"
    await lobby.start(ann)

    assert (await lobby.stored()).seat_of(bob.id) == 0


@pytest.fixture
async def hunt(chat_app, group, people, monkeypatch):
    """Ann, Bob and Eve in that order, under Club. The hunt opens at 1, and all hold 1, 2 and 3."""
    monkeypatch.setattr("random.SystemRandom.sample", lambda _, cards, count: list(cards))
    table = await ChatTable.open(chat_app, group, people[:3], start=False)
    await table.act(people[0], TableAction.SET_RULES, "club")
    await table.start(people[0])
    for user, guard in zip(people, (7, 8, 9), strict=False):
        await table.key(user, guard)
    for user in people[:3]:
        for card in (1, 2, 3):
            await table.key(user, card)
    await table.shows("Ann: bid 1")
    return table


async def last_moves(table, count):
    return (await table.stored()).table.match.moves[-count:]


async def test_out_of_turn_the_keys_decide_ahead_and_the_board_shows_nothing_of_it(
    tg, hunt, ann, bob, people
):
    eve, edits = people[2], hunt.board.edits
    assert hunt.board.labels == ["1", "Pass", "👁 My cards", "⋯ More"]

    assert await hunt.tap(bob, "Pass") == "I pass for you until this hunt ends. Tap again to undo."
    assert (await hunt.key(eve, 5)).startswith("That card is in your den")
    # A panel from the pick may still be on its way, and the new one takes its place.
    await all_handled(hunt.app)
    await hunt.tap(eve, "My cards")
    await all_handled(hunt.app)
    panel = await hunt.panel_shows(eve, lambda panel: "you can decide ahead" in panel.text)
    assert panel.labels[:4] == ["1", "2", "3", "Pass"]
    assert (await tg.tap(eve, panel, "3")).text.startswith("I bid for you when it fits: 3.")
    await hunt.panel_shows(eve, lambda panel: "✓ 3" in panel.labels)
    assert (await tg.tap(eve, panel, "✓ 3")).text == "You make every move yourself again."
    await tg.tap(eve, panel, "2")
    assert (await hunt.tap(eve, "My cards")).endswith("I bid for you when it fits: 2.")
    await hunt.key(ann, 1)

    await hunt.shows("Ann: bid 3 or joker as 3")
    assert await last_moves(hunt, 3) == ((0, Bid(1)), (1, Pass()), (2, Bid(2)))
    assert hunt.board.edits == edits + 1


async def test_a_tap_means_what_the_board_showed_when_the_board_lags(tg, hunt, ann, bob):
    behind = hunt.board.snapshot()
    two = behind.button("1").callback_data.replace(":1/", ":2/")
    await hunt.key(ann, 1)

    assert (await tg.tap(ann, behind, "Pass")).text.startswith("Not your turn")
    assert (await tg.tap(bob, behind, data=two)).text.startswith("I bid for you when it fits: 2.")

    await hunt.shows("Eve: bid 3")
    assert await last_moves(hunt, 2) == ((0, Bid(1)), (1, Bid(2)))


async def test_a_whole_club_game_is_played_by_the_keys(chat_app, group, people):
    table = await ChatTable.open(chat_app, group, people[:3], start=False)
    await table.act(people[0], TableAction.SET_RULES, "club")
    await table.start(people[0])

    assert is_over(await table.play_out(people[:3]))


def test_a_joker_that_guards_as_a_number_is_shown_as_that_number():
    rows = [
        (pile.stands_for, row)
        for position, stored in list(games("tails", CLUB, "ABCDEF", seed=1))[:-1]
        for seat, player in enumerate(position.state.players)
        for pile in player.piles
        if pile.stands_for
        for row in plain(group_board(stored)).splitlines()
        if f" {stored.person_at(seat).name} {player.flames}🔥 · guard" in row
    ]

    assert rows
    assert all(str(number) in row.split(" · ")[1] for number, row in rows)


def test_a_board_offers_the_joker_on_a_joker_and_names_no_card_above_nine():
    position, stored = next(games("tails", {"joker": "chain"}, "ABC"))
    board = tails_hunt([9], [JOKER], [JOKER], joker="chain").give(0, (JOKER, 5, 11))

    def post():
        return group_board(holding(stored, replace(position, state=board.state, events=board.events)))

    assert "Best steals: joker as 11 takes 5🔥." in plain(post())
    board.bid(9, JOKER)
    assert "bid joker as 11, or pass" in plain(post())
    assert [key.text for key in post().keyboard[0]] == ["Joker as 11"]


async def test_somebody_who_is_out_of_a_game_with_computers_skips_to_the_result(
    chat_app, group, ann, monkeypatch
):
    for module in ("engine.table.playing", "bot.boards.board"):
        monkeypatch.setattr(f"{module}.can_skip", lambda table: table.turn > 1)
    table = await ChatTable.open(chat_app, group, [ann], "cold")
    await table.key(ann, f"blank{1 - min(1, (await table.stored()).seat_of(ann.id))}")

    await table.tap(ann, "Skip to the result")

    await table.until(is_over)
