import re
from pathlib import Path

from engine.games import GAMES
from locales.languages import LANGUAGES
from locales.manual import manual_pages
from locales.telling import rules_text
from locales.words import words_for

PAGES = Path(__file__).parents[2] / "docs/playing"


def test_the_pages_say_what_the_messages_say():
    written = {path.name: path.read_text(encoding="utf-8") for path in PAGES.glob("*.md")}

    assert written == manual_pages(), "run: python -m locales.manual docs/playing"


def test_every_language_marks_as_many_rulings_in_each_rule():
    def marks(language):
        return [text.count("†") for game_id in GAMES for _, text in rules_text(game_id, words_for(language))]

    assert {language: marks(language) for language in LANGUAGES} == dict.fromkeys(LANGUAGES, marks("en"))


def test_the_options_that_are_ours_are_marked_in_every_language():
    ours = {name: re.findall(r"- \*\*(.*)\*\*†", page) for name, page in manual_pages().items()}

    assert ours["en.md"][:3] == ["Exactly one higher", "Share is kept", "The whole row"]
    assert {len(names) for names in ours.values()} == {len(ours["en.md"])}
