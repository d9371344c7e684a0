"""The end of a game is a new message, with a picture if one can be had."""

import re

import pytest

from bot.boards.ending import result_post
from bot.boards.frame import Frame
from bot.buttons import TableAction
from bot.links import Identity, Links
from infra.accounts.people import Person
from infra.chat.boards import Placement
from infra.chat.places import Group, Private
from locales.words import words_for
from tests.support.chat import ChatTable, boards, is_over
from tests.support.games import play_to_the_end, started


async def end(table, winner):
    await play_to_the_end(table.app.services, await table.stored(), winner)
    return await table.until(is_over)


async def test_the_result_is_a_photo_that_rings_takes_the_boards_place_and_counts_who_plays_again(
    chat_app, tg, group, game, ann, bob
):
    board = game.board

    result = await end(game, ann)

    await tg.until(lambda: board.deleted)
    assert tg.picture(result).startswith(b"\xff\xd8") and not result.silent
    assert "Ann wins" in result.text and not re.search("[0-9a-f]{64}", result.text)
    assert (await game.stored()).table.match.deal_hash in await game.act(bob, TableAction.DEAL_HASH)

    await chat_app.restart()
    await game.tap(ann, "Rematch")
    await game.until(lambda board: "🔁 Rematch (1 of 2)" in board.labels)
    await (await ChatTable.find(chat_app, group, other_than=[game.code])).act(bob, TableAction.JOIN)
    await game.until(lambda board: "🔁 Rematch (2 of 2)" in board.labels)
    assert boards(group, game.code) == [result]

    tg.delete(result)
    await chat_app.services.personal_data.erase(Person(ann.id, ann.name))
    again = await game.shows("Player wins")
    assert again.silent and tg.picture(again) != tg.picture(result)


@pytest.mark.parametrize("obstacle", ["turned off", "not drawn", "not allowed", "not uploaded"])
async def test_without_a_picture_the_words_go_out_alone(
    chat_app, tg, group, game, ann, obstacle, monkeypatch
):
    board = game.board
    if obstacle == "turned off":
        await chat_app.services.groups.settings.change(group.id, pictures=False)
    elif obstacle == "not drawn":
        monkeypatch.setattr("features.results.pictures.maker.render", int)
    elif obstacle == "not allowed":
        tg.fail_next("sendPhoto", 400, "not enough rights to send photos to the chat", times=99)
    else:
        tg.fail_next("sendPhoto", 500, times=99)

    result = await end(game, ann)

    await tg.until(lambda: board.deleted)
    assert (result.photo, result.silent, "Ann wins" in result.text) == (None, False, True)
    assert len(tg.calls("sendPhoto")) == (obstacle in ("not allowed", "not uploaded"))


async def test_in_slow_mode_the_board_shows_the_result_until_the_photo_may_go(tg, group, game, ann):
    board = game.board
    slow_mode = tg.fail_next("sendPhoto", 429, retry_after=1, times=99)

    assert await end(game, ann) is board

    tg.release(slow_mode)
    await tg.until(lambda: board.deleted)
    assert game.board.photo and not game.board.silent


async def test_a_muted_bot_shows_the_result_on_the_board_and_never_posts_it_later(
    chat_app, tg, group, game, ann
):
    board = game.board
    tg.mute_bot(group)

    assert await end(game, ann) is board

    tg.add_bot(group)
    await game.tap(ann, "Rematch")
    assert await game.shows("A rematch has been called") is board


async def test_a_good_game_in_private_offers_a_group_and_a_caption_keeps_to_its_limit(chat_app, monkeypatch):
    ann, bob, watcher = (Person(number, "😀" * 64) for number in (1, 2, 3))
    stored = await play_to_the_end(chat_app.services, await started(chat_app.services, [ann, bob]), ann)
    links = Links(None)
    links.identity = Identity("firefrost_bot", False, False)

    def post(place):
        return result_post(Frame(stored, Placement(place), words_for("en"), links), under_picture=True)

    def offers(place):
        return any("startgroup" in (key.url or "") for row in post(place).keyboard for key in row)

    assert [offers(Private(person.id)) for person in (ann, bob, watcher)] == [True, True, False]
    assert not offers(Group(-1))
    links.joins_groups = False
    assert not offers(Private(ann.id))

    assert "Round 9" in post(Group(-1)).html
    monkeypatch.setattr("bot.boards.ending.LONGEST_CAPTION", 170)
    assert "Round 9" not in post(Group(-1)).html and "wins" in post(Group(-1)).html
