from dataclasses import replace

import pytest

from engine.games import GAMES
from engine.table.rehearsal import rehearse
from engine.tails.cards import JOKER, Pile
from engine.tails.events import BidMade
from engine.tails.moves import Pass
from infra.accounts.people import Person
from locales.languages import LANGUAGES
from locales.words import words_for
from webapp.tutorials import tutorial


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("rule_set", ["rulebook", "club"])
@pytest.mark.parametrize("game", [game for game in GAMES.values() if game.tutorial], ids=lambda game: game.id)
def test_a_tutorial_is_a_short_legal_game_with_words_for_each_step(game, rule_set, language):
    steps = tutorial(game, Person(1, "Ann"), words_for(language), rule_set).steps
    tasks = [step for step in steps if step.move is not None]
    script = game.club_tutorial if rule_set == "club" else game.tutorial

    assert game.deal_fault(game.read_options({}), script.deal) is None
    assert len(tasks) in (8, 9)
    assert all(step.task and step.move in step.snapshot.legal for step in tasks)
    assert all(not step.snapshot.legal for step in steps if step.move is None)
    assert all(step.snapshot.deadline is None and step.snapshot.rule_set == rule_set for step in steps)
    assert steps[0].lesson
    assert steps[-1].lesson


@pytest.mark.parametrize(
    ("path", "score", "scores"),
    [
        ("tails", "flames", [8, 0, 1]),
        ("cold", "points", [40, 10, 0]),
        ("tails?rule_set=club", "flames", [9, 0, 0]),
        ("cold?rule_set=club", "points", [60, 25, 45]),
    ],
)
async def test_the_tutorials_end_with_the_scores_that_their_last_lessons_name(app, ann, path, score, scores):
    last = (await app.request(ann, "GET", f"/api/tutorials/{path}")).json()["steps"][-1]

    assert [player[score] for player in last["snapshot"]["view"]["players"]] == scores


def test_rulebook_tails_is_taught_with_a_joker_that_answers_a_joker_and_guards_as_eleven():
    tables = [table for table, _, _ in rehearse(GAMES["tails"])]
    bids = [(event.card, event.value) for event in tables[-1].events if isinstance(event, BidMade)]

    assert bids[-3:] == [(9, 9), (JOKER, 10), (JOKER, 11)]
    assert tables[-1].view(0).players[0].piles[-1] == Pile(JOKER, 4, 11)


def test_club_tails_is_taught_with_quick_hunts_and_a_joker_that_becomes_a_five():
    tables = [table for table, _, _ in rehearse(GAMES["tails"], "club")]
    awaited = [table.game.legal(table.state, seat) for table in tables for seat in table.to_move]

    assert all(table.quick_hunts for table in tables)
    assert [Pass()] not in awaited
    assert tables[-1].view(0).players[0].piles[-1] == Pile(JOKER, 5, 5)


def test_rivals_keep_to_the_script_though_their_computers_would_always_pass(monkeypatch):
    monkeypatch.setitem(GAMES, "tails", replace(GAMES["tails"], computer=lambda sight, level, rng: Pass()))

    *_, (end, _, _) = rehearse(GAMES["tails"], "club")

    assert [player.resting for player in end.view(None).players] == [(3, 9), (1, 4), (2,)]
