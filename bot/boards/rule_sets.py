"""A game's two rule sets, side by side, as a lobby and the private menu offer them."""

from bot.buttons import ticked
from engine.game import AnyGame, RuleSet
from locales.words import Words


def offered(game: AnyGame) -> list[RuleSet]:
    """Empty for a game that has only its published rules."""
    return list(game.rule_sets) if game.club else []


def rule_set_line(game: AnyGame, rule_set: RuleSet, words: Words, *, marked: bool = True) -> str:
    name = words(f"rule-set-{rule_set}")
    if marked and rule_set == game.recommended:
        name = f"⭐ {name} ({words('rule-set-recommended')})"
    return f"{name}. {words(f'{game.id}-rule-set-{rule_set}')}"


def rule_set_label(game: AnyGame, rule_set: RuleSet, in_force: str, words: Words) -> str:
    star = " ⭐" if rule_set == game.recommended else ""
    return ticked(words(f"rule-set-{rule_set}") + star, rule_set == in_force)
