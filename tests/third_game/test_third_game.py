"""A game that the table, Redis, the outbox and the socket have never heard of."""

import json

import pytest
from msgspec.structs import replace
from typer.testing import CliRunner

from bot.buttons import TableAction
from firefrost.cli import app as command_line
from locales.manual import manual_pages
from tests.engine import test_every_game as every_game
from tests.engine import test_secrets as secrets
from tests.engine.worlds import DISGUISES
from tests.locales.test_messages import arguments_by_message
from tests.support.chat import ChatTable, is_over
from tests.support.games import settled
from tests.third_game.conftest import MESSAGES
from tests.third_game.game import TRIO, Options


def firefrost(*arguments, record):
    result = CliRunner().invoke(command_line, [*arguments, "-"], input=json.dumps(record))
    assert result.exit_code == 0, result.output
    return result.output


async def test_over_the_socket_with_a_computer_through_to_its_record_replay_and_statistics(app):
    ann = app.tg.add_user("Ann", language="en")
    [client] = await app.seat([ann], "trio", computers=1)
    refused = await client.send("move", turn=client.table["turn"], move={"type": "play", "card": 4})
    assert refused["message"] == "You do not hold that card."

    end = await client.play_out()

    async def get(path):
        return (await app.request(ann, "GET", f"/api/{path}")).json()

    record = await app.record(ann, client.code)
    assert json.loads(firefrost("replay", record=record))["scores"] == end["result"]["scores"]
    assert json.loads(firefrost("verify", record=record))["verified"]
    assert "Ann plays 3." in firefrost("replay", "--story", record=record)
    assert "Ann грає 3." in firefrost("replay", "--story", "--language", "uk", record=record)
    steps = (await get(f"tables/{client.code}/replay"))["steps"]
    assert (len(steps), steps[-1]["scores"]) == (7, end["result"]["scores"])
    await settled(app.services, ann.id, game="trio")
    assert {game["game"]: game["played"] for game in (await get("me/statistics"))["games"]}["trio"] == 1
    assert "trio" in [offer["id"] for offer in (await get("me"))["games"]]
    assert await get("tutorials/trio") == {"steps": []}


async def test_in_a_group_by_buttons_through_to_its_result_and_statistics(chat_app):
    tg = chat_app.tg
    ann, bob = tg.add_user("Ann", language="en"), tg.add_user("Bob", language="en")
    group = tg.add_group("Friends", members=[ann, bob])
    table = await ChatTable.open(chat_app, group, [ann, bob], "three")
    first_prize, *other_prizes = (await table.stored()).table.match.deal.prizes
    assert await table.act(ann, TableAction.MY_CARDS) == "In hand: 1, 2, 3."
    assert await table.act(ann, TableAction.RULES) == "Play the highest card that nobody else plays."

    for anns, bobs in ("13", "21", "32"):
        await table.caught_up()
        assert await table.tap(ann, anns) == f"Your card: {anns}."
        await table.tap(bob, bobs)

    board = await table.until(is_over)
    assert f"Ann · {sum(other_prizes)}\n" in board.text
    assert f"Bob · {first_prize}\n" in f"{board.text}\n"
    assert "Most points: Ann" in board.text
    assert (await settled(chat_app.services, ann.id, game="trio")).won == 1
    tg.say(ann, tg.private_chat(ann), "/stats")
    await tg.until(lambda: tg.private_chat(ann).find("Three Cards"))


@pytest.mark.parametrize("seats", TRIO.seats(Options()))
def test_it_passes_the_suite_for_all_games(seats):
    every_game.test_a_random_game_ends_with_nothing_lost_and_its_record_replays(TRIO, Options(), seats)
    every_game.test_legal_apply_and_why_not_agree(TRIO, Options(), seats)
    every_game.test_moves_that_are_made_for_a_seat_are_legal(TRIO, Options(), seats)


def another_deal_and_moves(position, viewer, rng):
    """What is secret: the prizes still to come, and the cards laid in this round."""
    state, deal = position.state, position.state.deal
    shown = len(position.moves) - sum(card is not None for card in state.laid)

    def disguise(state, index, seat, move):
        return move if index < shown else rng.choice(TRIO.legal(state, seat))

    return replace(deal, prizes=deal.prizes[: state.round] + deal.prizes[state.round :][::-1]), disguise


def test_it_keeps_its_secrets(monkeypatch):
    monkeypatch.setitem(DISGUISES, TRIO.id, another_deal_and_moves)

    secrets.test_changing_all_that_a_viewer_may_not_know_changes_nothing_for_them(TRIO, Options(), 4)


def test_it_has_its_words_in_every_language_and_a_place_in_the_manual():
    for language in ("uk", "ru"):
        assert arguments_by_message(MESSAGES / language) == arguments_by_message(MESSAGES / "en")
    assert "## Три карти" in manual_pages()["uk.md"]
