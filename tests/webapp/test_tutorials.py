import pytest

from engine.games import GAMES
from infra.people import Person
from locales.languages import LANGUAGES
from locales.words import words_for
from webapp.tutorials import tutorial


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", [game for game in GAMES.values() if game.tutorial], ids=lambda game: game.id)
def test_a_tutorial_is_a_short_legal_game_with_words_for_each_step(game, language):
    steps = tutorial(game, Person(1, "Ann"), words_for(language)).steps
    tasks = [step for step in steps if step.move is not None]

    assert game.deal_fault(game.read_options({}), game.tutorial.deal) is None
    assert len(tasks) == 8
    assert all(step.task and step.move in step.snapshot.legal for step in tasks)
    assert all(not step.snapshot.legal for step in steps if step.move is None)
    assert all(step.snapshot.deadline is None for step in steps)
    assert steps[-1].lesson


async def test_the_tutorials_end_with_the_scores_that_their_last_lessons_name(app, ann):
    async def last_view(game):
        return (await app.request(ann, "GET", f"/api/tutorials/{game}")).json()["steps"][-1]["snapshot"][
            "view"
        ]

    assert [player["flames"] for player in (await last_view("tails"))["players"]] == [8, 0, 1]
    assert [player["points"] for player in (await last_view("cold"))["players"]] == [40, 10, 0]
