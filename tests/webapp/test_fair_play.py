"""Failures that other games' players have met on a server: lost time, lost seats, and leaks."""

import asyncio
from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from engine.cold.moves import Aim
from engine.fairness import deal_hash
from engine.games import GAMES
from engine.table.commands import Wake
from engine.table.decide import decide
from locales.words import words_for
from tests.bot.test_boards import games, group_board, holding
from tests.engine.worlds import another_world
from webapp.snapshots import Viewer


def frame(stored, person_id):
    return Viewer(person_id, words_for("en")).snapshot(stored, 0)


async def test_after_an_outage_the_clock_is_full_no_fallback_was_played_and_a_resent_move_counts_once(
    app, ann, bob, clock
):
    mover, _ = await app.seat([ann, bob], turn_seconds=5)
    before = mover.table
    move = {"id": "sent as the server died", "turn": before["turn"], "move": before["legal"][0]}
    ack = await mover.send("move", **move)
    await app.stop()
    clock.advance(5500)

    await app.start()

    mover = await app.connect(ann, mover.code)
    assert await mover.send("move", **move) == ack
    table = await mover.until(lambda table: table["deadline"] != before["deadline"])
    assert (table["turn"], table["deadline"] - table["turn_began"]) == (before["turn"], 5000)
    assert [event["type"] for each in mover.snapshots for event in each["events"]] == ["chose"]


async def test_leaving_and_coming_back_changes_no_card_and_whoever_is_out_gets_no_move_and_no_second_seat(
    app, people
):
    victim, *rivals = clients = await app.seat(people[:3], "cold")
    seat = victim.table["you"]

    async def play_round(attackers):
        await victim.move({"type": "aim", "card": "blank", "target": rivals[0].table["you"]})
        for number, rival in enumerate(rivals):
            await rival.move(
                {"type": "aim", "card": "attack" if number < attackers else "blank", "target": seat}
            )
        for client in clients:
            await client.until(lambda table: table["view"]["phase"] == "stance")
            version = (await client.move({"type": "fight"}))["version"]
        await asyncio.gather(*(client.reach(version) for client in clients))

    await play_round(attackers=2)
    before = victim.table["view"]
    await victim.do("leave")
    await victim.do("join")
    assert (victim.table["you"], victim.table["view"]) == (seat, before)
    assert (before["players"][seat]["freezes"], before["own"]["blanks"]) == (2, 4)

    await asyncio.gather(*(rival.move() for rival in rivals))
    await play_round(attackers=1)
    await victim.do("leave")
    await victim.do("join")
    assert victim.table["view"]["players"][seat]["out"]
    assert (victim.table["you"], victim.table["legal"], len(victim.table["players"])) == (seat, [], 3)


async def test_a_silent_seat_gets_two_fallbacks_then_a_computer_until_its_owner_acts(
    app, ann, bob, monkeypatch
):
    monkeypatch.setattr("engine.table.decision.turn_allowance", lambda table: 1000)
    silent, other = await app.seat([ann, bob], "cold", computers=1)
    seat = silent.table["you"]
    await other.move()
    await other.until(lambda table: table["view"]["phase"] == "stance")
    monkeypatch.undo()
    await other.move()

    await silent.until(lambda table: table["players"][seat]["computer"])
    await silent.do("join")

    about_it = [e["type"] for table in silent.snapshots for e in table["events"] if e.get("seat") == seat]
    told = [kind for kind in about_it if kind != "decided"]
    assert told == ["timed_out", "timed_out", "computer_took_over", "came_back"]


def test_an_aim_that_times_out_looks_the_same_to_others_whatever_the_hand_and_lays_no_fixed_card():
    _, start = next(games("cold", {}, ["Ann", "Bob", "Eve"]))
    others = [start.person_at(seat).id for seat in (1, 2)]

    def timed_out(attacks, blanks, seed):
        state = start.table.state
        state = replace(
            state, players=(replace(state.players[0], attacks=attacks, blanks=blanks), *state.players[1:])
        )
        for seat in (1, 2):
            state, _ = GAMES["cold"].advance(state, seat, Aim("blank", 0))
        table = replace(start.table, match=replace(start.table.match, state=state))
        return replace(start, table=decide(table, None, Wake(), table.deadline, Random(seed)).table)

    def seen_by_target(attacks, blanks):
        outcomes = [timed_out(attacks, blanks, seed) for seed in range(20)]
        return {
            each.table.view(None).players[0].target: (
                group_board(each),
                [frame(each, person) for person in others],
            )
            for each in outcomes
        }

    assert seen_by_target(3, 0) == seen_by_target(1, 2)
    assert set(Counter(timed_out(1, 2, seed).table.view(0).own.aim.card for seed in range(20))) == {
        "attack",
        "blank",
    }


@pytest.mark.parametrize("game_id", ["tails", "cold"])
def test_games_that_differ_only_in_unseen_cards_give_a_player_and_a_watcher_the_same_frames(game_id):
    rng, changed = Random(0), 0
    for position, stored in list(games(game_id, {}, ["Ann", "Bob", "Eve"]))[:-1]:
        for seat, person_id in ((0, stored.person_at(0).id), (None, 99)):
            other = another_world(position, seat, rng)
            changed += other.state != position.state
            elsewhere = holding(stored, other)
            match = replace(elsewhere.table.match, deal=other.state.deal, salt="another")

            assert frame(replace(elsewhere, table=replace(elsewhere.table, match=match)), person_id) == frame(
                stored, person_id
            )
    assert changed > 20


async def test_twenty_tables_over_two_processes_and_a_restart_have_different_deals_that_match_their_hashes(
    app, ann
):
    twin = app.twin()
    await twin.start()
    promised = {}
    try:
        for number in range(20):
            if number == 10:
                await app.restart()
            site = (app, twin)[number % 2]
            code = await site.new_table(ann, "cold", play_now={"seats": 3, "level": "easy"})
            promised[code] = (await site.connect(ann, code)).table["hash"]
    finally:
        await twin.stop()

    ends = await asyncio.gather(*[(await app.connect(ann, code)).play_out() for code in promised])

    assert len({str(end["revealed"]["deal"]) for end in ends}) == 20
    assert [deal_hash(**end["revealed"]) for end in ends] == list(promised.values())
