import re
from itertools import product
from pathlib import Path

import pytest

from engine.games import GAMES
from locales.languages import LANGUAGES
from locales.manual import manual_pages
from locales.telling import rules_text
from locales.words import words_for

PAGES = Path(__file__).parents[2] / "docs/players/rules"


def every_mix(game):
    choices = game.option_choices()
    return [game.read_options(dict(zip(choices, mix, strict=True))) for mix in product(*choices.values())]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_option_changes_the_rules_that_are_told(game, language):
    told = [tuple(rules_text(game.id, words_for(language), options)) for options in every_mix(game)]

    assert len(set(told)) == len(told)
    rulebook = every_mix(game).index(game.read_options(game.rulebook))
    assert tuple(rules_text(game.id, words_for(language))) == told[rulebook]


@pytest.mark.parametrize(
    ("game_id", "rulebook", "club"),
    [
        ("tails", "then bid higher", "exactly one higher"),
        ("tails", "can follow a joker", "cannot open or follow a joker"),
        ("cold", "also lose your share", "does not cost you your share"),
        ("cold", "the rest is discarded", "until the row is empty"),
    ],
)
def test_a_rule_set_is_told_without_the_rules_of_the_other(game_id, rulebook, club):
    game = GAMES[game_id]
    told = [str(rules_text(game_id, words_for("en"), game.read_options(o))) for o in game.rule_sets.values()]

    assert [(rulebook in text, club in text) for text in told] == [(True, False), (False, True)]


def test_the_pages_say_what_the_messages_say():
    written = {path.name: path.read_text(encoding="utf-8") for path in PAGES.glob("*.md")}

    assert written == manual_pages(), "run: python -m locales.manual docs/players/rules"


def test_every_language_marks_as_many_rulings_in_each_rule():
    def marks(language):
        return [
            text.count("†")
            for game in GAMES.values()
            for options in every_mix(game)
            for _, text in rules_text(game.id, words_for(language), options)
        ]

    assert {language: marks(language) for language in LANGUAGES} == dict.fromkeys(LANGUAGES, marks("en"))


def test_the_options_that_are_ours_are_marked_in_every_language():
    ours = {name: re.findall(r"- \*\*(.*)\*\*†", page) for name, page in manual_pages().items()}

    assert ours["en.md"][:6] == [
        "Exactly one higher",
        "Joker against jokers",
        "Joker as a number",
        "Joker on a joker",
        "Share is kept",
        "The whole row",
    ]
    assert {len(names) for names in ours.values()} == {len(ours["en.md"])}
