"""The rules as Markdown, a page for each language: `python -m locales.manual docs/playing`."""

import argparse
import re
from collections.abc import Iterator
from pathlib import Path

from engine.game import AnyGame
from engine.games import GAMES
from locales.languages import LANGUAGES
from locales.telling import option_text, rules_text
from locales.words import Words, words_for

_OURS = "†"
_BANNER = "<!-- Generated from locales/ by `python -m locales.manual docs/playing`. Do not edit. -->"


def manual_pages() -> dict[str, str]:
    """By file name."""
    return {f"{language}.md": "\n\n".join(_page(words_for(language))) + "\n" for language in LANGUAGES}


def _page(words: Words) -> Iterator[str]:
    yield _BANNER
    yield f"# {words('manual-title')}"
    yield " · ".join(
        f"[{words_for(other)('language-name')}]({other}.md)" for other in LANGUAGES if other != words.language
    )
    yield words("manual-start")
    yield words("rules-ours")
    for game in GAMES.values():
        yield f"## {words(f'{game.id}-name')}"
        yield words(f"{game.id}-pitch")
        yield from (f"**{title}** {text}" for title, text in rules_text(game.id, words))
        if game.option_choices():
            yield f"### {words('manual-options')}"
            yield "\n".join(_option_list(game, words))


def _option_list(game: AnyGame, words: Words) -> Iterator[str]:
    rules = " ".join(text for _, text in rules_text(game.id, words))
    for option, values in game.option_choices().items():
        yield f"- {words(f'{game.id}-option-{option}')}"
        for value in values:
            name = option_text(game.id, option, value, words)
            # An option is ours if the rules mark its name, which may stand in quotes.
            label = f"**{name}**{_OURS if re.search(re.escape(name) + '.?' + _OURS, rules) else ''}"
            if value == values[0]:
                label = words("manual-default", option=label)
            yield f"  - {label}. {option_text(game.id, option, value, words, hint=True)}"


def main() -> None:
    parser = argparse.ArgumentParser("python -m locales.manual", description="Write the rules as Markdown.")
    parser.add_argument("folder", type=Path)
    folder: Path = parser.parse_args().folder
    folder.mkdir(parents=True, exist_ok=True)
    for name, page in manual_pages().items():
        (folder / name).write_text(page, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
