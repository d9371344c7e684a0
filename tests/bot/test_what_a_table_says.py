"""A table's words in a chat are true and whole, reach whoever asked, and follow the language."""

from itertools import chain, pairwise
from random import Random

import pytest
from msgspec.structs import replace

from bot.boards.menu import seat_rows
from bot.buttons import TableAction
from bot.coach.posts import review_post
from engine.cold.events import Duel
from engine.review import Judged, Review
from engine.table.clock import MINUTE, SEATS_KEPT
from engine.table.commands import AddComputer, Join, Refusal
from engine.table.decide import decide, open_table
from engine.table.facts import Opened
from engine.table.terms import Terms
from engine.tails.events import IguanaKept, RoundWon
from engine.tails.moves import Guard, Pass
from features.coach.actions import Reviewed
from locales.words import words_for
from tests.bot.test_boards import LINKS, games, group_board, in_group, plain
from tests.support.chat import BOARD, PLAY, STOP, ChatTable, all_handled, is_over
from tests.support.games import play_to_the_end

WARNING = "Ann: miss one more turn, and a computer takes your seat."


@pytest.mark.parametrize("is_clash", [False, True])
async def test_whoever_misses_a_turn_is_told_what_the_next_miss_costs(
    chat_app, tg, group, game, bob, clock, monkeypatch, is_clash
):
    monkeypatch.setattr("engine.table.waking._fallback", lambda *_: Guard(2 if is_clash else 1))
    await game.key(bob, 2)

    await clock.advance_with_workers(chat_app.services, 3 * MINUTE)

    await game.shows(WARNING)
    if is_clash:
        await game.key(bob, 3)
    await tg.until(lambda: [m for m in group.messages if m.mentions and WARNING in m.text])


async def test_leaving_says_what_it_costs(game, ann, bob, monkeypatch):
    assert "last if you stay away, or if most of your moves" in await game.act(ann, TableAction.LEAVE)
    await game.shows("A computer stands in: Ann")
    await game.act(ann, TableAction.MY_CARDS)
    await game.shows(WARNING)

    seat = (await game.stored()).seat_of(bob.id)
    monkeypatch.setattr("engine.table.state.Table.is_out", lambda _, each: each == seat)
    assert "costs you nothing" in await game.act(bob, TableAction.LEAVE)
    assert "stands in" not in plain(group_board(await game.stored()))


@pytest.mark.parametrize("command", [STOP, f"{PLAY} cold", "/settings@firefrost_bot"])
async def test_two_who_earn_the_same_reply_both_get_it_once(
    chat_app, tg, group, game, people, monkeypatch, command
):
    monkeypatch.setattr("bot.messages.replies.REPEAT_AFTER", 1000 * MINUTE)
    await chat_app.services.groups.settings.change(group.id, admins_open=True)

    for user in (people[2], people[3], people[3]):
        tg.say(user, group, command)

    await all_handled(chat_app)
    assert sum("admin" in message.text for message in group.bot_messages[1:]) == 2


async def test_a_board_that_is_deleted_just_after_it_was_asked_for_comes_when_asked_again(
    tg, group, game, ann, monkeypatch
):
    monkeypatch.setattr("features.tables.boards.BRING_DOWN_AFTER", 1000 * MINUTE)
    first = game.board
    tg.say(ann, group, BOARD)
    await tg.until(lambda: first.deleted)
    tg.delete(game.board)

    tg.say(ann, group, BOARD)

    await game.shows("Secretly choose")


async def test_a_groups_new_language_reaches_its_board_its_computers_and_a_rematch(
    chat_app, tg, group, ann, admin
):
    table = await ChatTable.open(chat_app, group, [ann])
    await table.shows("Smoky")

    await tg.tap(admin, table.board, data="m:language:uk")

    assert "Димок" in (await table.shows("Таємно")).text
    await play_to_the_end(chat_app.services, await table.stored())
    await tg.tap(admin, await table.until(is_over), data="m:language:ru")
    await table.act(ann, TableAction.REMATCH)
    await (await ChatTable.find(chat_app, group, other_than=[table.code])).shows("Дымок")


async def test_a_persons_new_language_reaches_their_board(chat_app, tg, ann):
    table = await ChatTable.open(chat_app, tg.private_chat(ann), [ann], start=False)

    await chat_app.request(ann, "PATCH", "/api/me", json={"language": "uk"})

    await table.shows("Жар-хвостики")


def test_a_computer_gets_no_seat_that_is_kept():
    opening = Opened.on_terms("tails", {}, Terms(kept_looks=(0, 1, 2, 3, 4)))
    table = open_table(opening, 0, [Join(look=0), AddComputer()], 0, Random(0)).table

    assert decide(table, 0, AddComputer(), 0, Random(0)) == Refusal("seats_kept")
    assert len(decide(table, 0, AddComputer(), SEATS_KEPT, Random(0)).table.players) == 3


async def test_an_inline_rematch_keeps_the_result_and_the_others_colours(chat_app, tg, ann, bob, clock):
    chat = tg.add_group("Elsewhere", members=[ann, bob], with_bot=False)
    tg.say(ann, chat, "@firefrost_bot tails")
    table = await ChatTable.find(chat_app, chat)
    await table.act(bob, TableAction.JOIN)
    await table.start(ann)
    await play_to_the_end(chat_app.services, await table.stored(), bob)

    await table.tap(ann, "Rematch")

    rematch = await ChatTable.find(chat_app, chat, other_than=[table.code])
    assert "Last game: 🏆 Bob" in rematch.board.text
    assert table.code in rematch.board.button("Replay").url
    assert await rematch.act(ann, TableAction.NEXT_LOOK) == "🟢 Green"
    await clock.advance_with_workers(chat_app.services, SEATS_KEPT)
    assert "🔵 Blue" in [await rematch.act(ann, TableAction.NEXT_LOOK) for _ in range(5)]


async def test_a_hint_names_the_move(chat_app, tg, ann):
    table = await ChatTable.open(chat_app, tg.private_chat(ann), [ann])

    assert (await table.act(ann, TableAction.HINT)).startswith("💡 Guard with ")


def test_a_board_says_that_the_tricksters_flames_leave_the_game():
    told = set()
    for position, stored in chain(*(games("tails", {"trickster": True}, "AB", seed) for seed in range(3))):
        if wins := [event for event in position.events if isinstance(event, RoundWon | IguanaKept)]:
            told.add(
                (
                    getattr(wins[-1], "seat", 0) is None,
                    "His flames leave the game." in plain(group_board(stored)),
                )
            )

    assert told == {(True, True), (False, False)}


def test_a_board_says_who_aimed_at_somebody_who_surrendered():
    for position, stored in games("cold", {}, "ABC"):
        duels = [event for event in position.events if isinstance(event, Duel)]
        if duels and duels[-1].wasted and stored.table.view(None).phase == "aim":
            break
    names = ", ".join(stored.person_at(seat).name for seat in duels[-1].wasted)

    assert f"Aimed at those who surrendered: {names}." in plain(group_board(stored))


def test_a_seat_that_can_be_taken_over_shows_its_points_and_freeze_cards():
    stored, seat, player = next(
        (stored, seat, player)
        for _, stored in games("cold", {}, "ABCDEF")
        for seat, player in enumerate(stored.table.view(None).players)
        if player.freezes == 2
    )
    players = [replace(p, member=None) if at == seat else p for at, p in enumerate(stored.table.players)]

    [[key]] = seat_rows(in_group(replace(stored, table=replace(stored.table, players=tuple(players)))))

    assert key.text.endswith(f"· {player.points} points 🧊🧊")


def test_two_entries_of_one_round_in_a_review_show_their_positions():
    played = list(games("tails", {}, "AB"))
    turns = [
        Judged(move, Pass(), Pass(), 0.5, 0.2, stored.table.view(None).round, is_clear=True)
        for move, (_, stored) in enumerate(played[:-1])
        if (view := stored.table.view(None)).phase == "hunt" and view.to_move == (0,)
    ]
    review = Review(next((one, two) for one, two in pairwise(turns) if one.round == two.round), 9)

    post = review_post(Reviewed(played[-1][1], 0, review, frozenset(range(999))), LINKS, words_for("en"))

    first, second = (part.partition("</")[0] for part in post.html.split("<blockquote>")[1:])
    assert first != second
    assert all(": bid " in each and "You hold" in each for each in (first, second))
