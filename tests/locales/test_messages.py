"""Every language says everything, with the same arguments."""

import re
from pathlib import Path
from typing import get_args

import pytest
from fluent.syntax import ast, parse
from fluent.syntax.visitor import Visitor

from engine.games import GAMES
from engine.table.commands import RefusalCode
from engine.table.state import LOOKS
from locales.languages import FOLDER, LANGUAGES, language_for
from locales.telling import option_text
from locales.words import words_for

ROOT = Path(__file__).parents[2]


class Arguments(Visitor):
    def __init__(self, message):
        self.names = set()
        self.visit(message)

    def visit_VariableReference(self, node):
        self.names.add(node.id.name)

    def visit_SelectExpression(self, node):
        """A language may need no plural where another does, so only what is printed counts."""
        self.visit(node.variants)


def arguments_by_message(folder):
    found = {}
    for path in sorted(folder.rglob("*.ftl")):
        for entry in parse(path.read_text(encoding="utf-8")).body:
            assert not isinstance(entry, ast.Junk), f"{path}: {entry.content}"
            if isinstance(entry, ast.Message):
                assert entry.id.name not in found, f"{path} repeats {entry.id.name}"
                found[entry.id.name] = Arguments(entry).names
    return found


@pytest.mark.parametrize("language", [language for language in LANGUAGES if language != "en"])
def test_a_language_has_every_message_and_argument_that_english_has(language):
    assert arguments_by_message(FOLDER / language) == arguments_by_message(FOLDER / "en")


def test_every_message_that_the_server_names_exists():
    sources = [path for package in ("bot", "webapp", "locales") for path in (ROOT / package).rglob("*.py")]
    named = {
        name
        for path in sources
        for name in re.findall(r"""["']((?:chat|refusal)-[\w-]+)["']""", path.read_text())
    }

    assert len(named) > 100
    assert [name for name in named if not words_for("en").has(name)] == []


def test_every_refusal_look_and_option_has_its_words():
    words = words_for("en")

    assert all(words(f"refusal-{code}") for code in get_args(RefusalCode))
    for game in GAMES.values():
        assert all(words(f"{game.id}-{kind}-{look}") for kind in ("look", "computer") for look in LOOKS)
        for name, values in game.option_choices().items():
            assert all(option_text(game.id, name, value, words, hint=True) for value in values)


@pytest.mark.parametrize(
    ("code", "language"), [("uk", "uk"), ("uk-UA", "uk"), ("RU", "ru"), ("xx", "en"), (None, "en")]
)
def test_a_language_that_we_do_not_speak_gets_english(code, language):
    assert language_for(code) == language


def test_ukrainian_and_russian_hold_none_of_each_others_letters():
    def text_of(language):
        return "".join(
            path.read_text(encoding="utf-8") for path in (FOLDER / language).rglob("*.ftl")
        ).lower()

    assert re.findall(r"\w*[ыэъё]\w*", text_of("uk")) == []
    assert re.findall(r"\w*[іїєґ]\w*", text_of("ru")) == []


def test_plurals_follow_each_language():
    said = {
        language: [words_for(language)("chat-cold-aimed-at", count=n) for n in (1, 2, 5)]
        for language in LANGUAGES
    }

    assert [text.split()[-1] for text in said["uk"]] == ["паличку.", "палички.", "паличок."]
    assert [text.split()[-1] for text in said["ru"]] == ["палочка.", "палочки.", "палочек."]
    assert [text.split()[1] for text in said["en"]] == ["wand", "wands", "wands"]
