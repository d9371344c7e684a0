"""The rules as Markdown, a page for each language: `python -m locales.manual docs/players/rules`."""

import argparse
from collections.abc import Iterator
from pathlib import Path

from engine.game import AnyGame, RuleSet
from engine.games import GAMES
from locales.languages import LANGUAGES
from locales.telling import option_text, rules_text
from locales.words import Words, words_for

_OURS = "†"
_BANNER = "<!-- Generated from locales/ by `python -m locales.manual docs/players/rules`. Do not edit. -->"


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
        if words.has(f"{game.id}-tale"):
            yield f"*{words(f'{game.id}-tale')}*"
        yield from _rule_sets(game, words)
        if game.pass_move is not None:
            yield f"### {words('quick-hunts')}"
            yield words("manual-quick-hunts")
        if game.option_choices():
            yield f"### {words('manual-options')}"
            yield "\n".join(_option_list(game, words))


def _rule_sets(game: AnyGame, words: Words) -> Iterator[str]:
    """Rulebook in full, then the paragraphs that Club changes."""
    rulebook = _paragraphs(game, "rulebook", words)
    if not game.club:
        yield from rulebook
        return
    yield from _introduction(game, "rulebook", words)
    yield from rulebook
    yield from _introduction(game, "club", words)
    yield from (paragraph for paragraph in _paragraphs(game, "club", words) if paragraph not in rulebook)


def _introduction(game: AnyGame, rule_set: RuleSet, words: Words) -> Iterator[str]:
    mark = f" ({words('rule-set-recommended')})" if rule_set == game.recommended else ""
    yield f"### {words(f'rule-set-{rule_set}')}{mark}"
    yield f"{words(f'{game.id}-rule-set-{rule_set}')} {words(f'manual-{rule_set}')}"


def _paragraphs(game: AnyGame, rule_set: RuleSet, words: Words) -> list[str]:
    # What belongs to no rule set, such as the Trickster, is switched on so that it is told.
    extras = {option: values[-1] for option, values in game.option_choices().items()}
    options = game.read_options(extras | game.rule_sets[rule_set])
    return [f"**{title}** {text}" for title, text in rules_text(game.id, words, options)]


def _option_list(game: AnyGame, words: Words) -> Iterator[str]:
    for option, values in game.option_choices().items():
        yield f"- {words(f'{game.id}-option-{option}')}"
        for value in values:
            name = option_text(game.id, option, value, words)
            # Rulebook can only have changed where the description is silent.
            is_ours = option in game.rulebook or game.club.get(option) == value
            label = f"**{name}**{_OURS if is_ours else ''}"
            if value == game.rulebook.get(option, values[0]):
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
