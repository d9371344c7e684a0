"""The options with which our own screens open a table, until its host changes them."""

from collections.abc import Mapping

from engine.game import AnyGame, OptionValue, RuleSet

Options = dict[str, OptionValue]


def preselected(game: AnyGame, remembered: Mapping[str, Options], owners_choice: RuleSet) -> Options:
    """What a person or a group chose last, else the rule set that the owner set."""
    return remembered.get(game.id, dict(game.club) if owners_choice == "club" else {})


def public_options(game: AnyGame, own: Options) -> Options:
    """Strangers meet under a rule set, since each mix of options would be a queue of its own."""
    rule_set = game.rule_set_of(game.read_options(own))
    return dict(game.club) if (game.recommended if rule_set == "custom" else rule_set) == "club" else {}
