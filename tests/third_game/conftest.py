import copy
from pathlib import Path

import pytest
from fluent.runtime import FluentResource

from bot.boards.registry import BOARDS
from engine.games import GAMES
from locales.languages import LANGUAGES
from locales.words import words_for
from tests.third_game.board import TrioBoard
from tests.third_game.game import TRIO

MESSAGES = Path(__file__).parent / "locales"


@pytest.fixture(scope="module", autouse=True)
def registered():
    """The steps of docs/developers/extending.md, undone afterwards."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(GAMES, TRIO.id, TRIO)
        patch.setitem(BOARDS, TRIO.id, TrioBoard())
        for language in LANGUAGES:
            # A language that was added later reads the example in English.
            path = MESSAGES / (language if (MESSAGES / language).is_dir() else "en") / "trio.ftl"
            # As if the file lay in the language's folder, without the wait for reading that again.
            bundle = copy.copy(words_for(language)._bundle)
            bundle._messages, bundle._compiled = dict(bundle._messages), dict(bundle._compiled)
            bundle.add_resource(FluentResource(path.read_text(encoding="utf-8")))
            patch.setattr(words_for(language), "_bundle", bundle)
        yield
