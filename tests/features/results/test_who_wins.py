"""Games that are nobody's win, or not a person's alone, wherever a result goes."""

import msgspec
import pytest
from msgspec.structs import replace

from bot.boards.ending import _verdict
from bot.daily.posts import group_post
from bot.links import Links
from engine.games import GAMES
from engine.table.commands import Play, Wake
from engine.table.ladder import LADDER
from engine.table.placing import placings
from engine.table.record import steps_of
from features.daily import actions as daily
from features.daily.store.scores import DailyScores
from features.results.podium import podium_of
from features.results.store import Statistics
from features.tables.opening import Rivals, open_by_link
from infra.table_store.series import Series
from locales.story import story_lines
from locales.words import words_for
from tests.engine.table.room import Room
from tests.features.cast import ANN, BOB, EVE
from tests.support.games import do, settle

COLD, EN = GAMES["cold"], words_for("en")


async def all_surrender(services, stored):
    while (table := stored.table).to_move:
        person, legal = stored.person_at(seat := table.to_move[0]), table.game.legal(table.state, seat)
        move = next((each for each in legal if msgspec.to_builtins(each)["type"] == "surrender"), legal[0])
        by_computer = Wake({}, {seat: move}, table.turn, time_scale=0)
        stored = await do(
            services,
            stored.code,
            person,
            Play(table.turn, msgspec.to_builtins(move)) if person else by_computer,
        )
    await settle(services, stored)
    return stored


def ending_with(table, *seats):
    """Each seat's points and freeze cards."""
    players = tuple(
        replace(player, points=points, freezes=freezes)
        for player, (points, freezes) in zip(table.state.players, seats, strict=True)
    )
    state = replace(table.state, players=players)
    return replace(table, match=replace(table.match, state=state), result=table.game.result(state))


async def test_a_game_in_which_nobody_scores_wins_no_step_no_statistic_and_no_picture(services):
    await services.profiles.change(ANN.id, ladder={"cold": len(LADDER) - 1})
    opened = await open_by_link(services, COLD, ANN, rivals=Rivals(ladder=True))

    stored = await all_surrender(services, opened.stored)

    career, profile = (await services[Statistics].of(ANN.id))["cold"], await services.profiles.get(ANN.id)
    assert stored.table.result.scores == (0, 0, 0, 0)
    assert (profile.ladder, profile.ladder_top) == ({"cold": len(LADDER) - 1}, {})
    assert (career.played, career.won, career.streak) == (1, 0, 0)
    assert (stored.series.wins, stored.series.computer_wins) == ({}, 0)
    assert podium_of(stored, EN).headline == "Nobody wins"
    assert _verdict(stored.table, 0, "", EN) == "Nobody scored, so nobody wins."
    assert "Nobody wins." in story_lines(COLD, steps_of(stored.table), list("abcd"), EN)


@pytest.mark.parametrize(
    ("seats", "won"),
    [
        ([(0, 0), (0, 1), (0, 3)], [False, False, False]),
        ([(0, 2), (0, 3), (0, 3)], [True, False, False]),
        ([(5, 0), (5, 0), (5, 1)], [True, True, False]),
    ],
)
def test_with_no_points_at_the_table_only_a_lone_survivor_wins(seats, won):
    table = ending_with(Room().start().finish().table, *seats)

    assert [placing.won for placing in placings(table)] == won


async def test_the_day_ranks_the_frozen_out_below_survivors_and_its_lines_say_what_happened(services):
    ends = {
        ANN: [(90, 3), (5, 0), (0, 0), (0, 0)],
        BOB: [(20, 0), (20, 0), (0, 0), (0, 0)],
        EVE: [(0, 0)] * 4,
    }
    shared = {}
    for person, seats in ends.items():
        stored = await all_surrender(services, (await daily.play(services, COLD, person)).stored)
        await services[DailyScores].erase(person)
        await services[DailyScores].add(
            shared.setdefault(person, replace(stored, table=ending_with(stored.table, *seats)))
        )
        group = await daily.in_group(services, -5, person)
    for person, stored in shared.items():
        standing = replace(await daily.standing(services, COLD, person.id), stored=stored)
        shared[person] = daily.lines_to_share(COLD, standing, EN).split("\n")[1:3]

    assert shared == {
        BOB: ["🤝 I share the win with the robots. My score: 20", "🟩🟩🟩🟩🟩 Place 1 of 3"],
        EVE: ["🤷 Nobody wins this one. My score: 0", "⬜⬜⬜⬜⬜ Place 2 of 3"],
        ANN: ["🤖 The robots take this one. My score: 90 (out)", "🟩⬜⬜⬜⬜ Place 3 of 3"],
    }
    rows = f"🥇 {BOB.name} · 20\n🥈 {EVE.name} · 0\n🥉 {ANN.name} · 90 (out)"
    assert rows in group_post(group, daily.today(), EN, Links(None)).html


def test_a_computer_that_shares_a_win_has_it_in_the_runs_score():
    table = Room(people=1, computers=2).start().finish().table
    series = Series("first").after(ending_with(table, *[(10, 0)] * 3), [ANN])

    assert (series.wins_of(ANN), series.computer_wins) == (1, 1)


@pytest.mark.parametrize("language", ["en", "ru", "uk"])
@pytest.mark.parametrize("game", GAMES)
def test_a_game_that_everybody_left_says_why_nobody_wins(game, language):
    table, words = Room(game).start().finish().table, words_for(language)
    table = replace(table, players=tuple(replace(player, away=True) for player in table.players))

    assert table.result.winners and not any(placing.won for placing in placings(table))
    assert _verdict(table, 0, "", words) == words("chat-leavers-cannot-win")
