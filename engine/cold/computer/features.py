"""The network's inputs. Plain arithmetic, so that play passes numbers and training passes whole arrays."""

from typing import Any, NamedTuple

from engine.cold.cards import ATTACKS, ROUNDS

Number = Any
"""One number in play; in training, an array with one for each game."""

CARDS_IN_SIGHT = 6
"""The network sees this many of the row's best cards."""
PLAYERS_PAST, RIVALS_PAST = slice(14, 23), slice(-3, None)
"""The inputs that tell of habits, in `of_player` and in `of_rival`."""


class Record(NamedTuple):
    """How a player has behaved so far. All but the last two count rounds."""

    duels: Number
    stood: Number
    fled: Number
    fled_unthreatened: Number
    aimed_at_leader: Number
    aimed_back: Number
    aimed_again: Number
    took_steward: Number
    just_attacked: Number
    just_bluffed: Number


class Standing(NamedTuple):
    points: Number
    lead: Number
    """Over the best rival who is still in."""
    freezes: Number
    attacks_shown: Number
    blanks_shown: Number
    place: Number
    """How many players who are in come earlier in the order of sharing."""
    wands: Number
    expected_hits: Number
    in_queue: Number


class Feud(NamedTuple):
    """What has passed between a rival and the viewer."""

    aims_at_me: Number
    is_my_target: Number
    just_aimed_at_me: Number
    was_my_target: Number
    times_aimed_at_me: Number


class Situation(NamedTuple):
    aiming: Number
    sharing: Number
    round: Number
    survivors: Number
    forfeit: Number
    share_all: Number
    attacks: Number
    blanks: Number
    laid_attack: Number
    queue: Number
    row_total: Number
    row_size: Number


def attack_chance(attacks_shown: Number, blanks_shown: Number) -> Number:
    """That a card is an attack, if its owner plays the unseen ones in any order."""
    return (ATTACKS - attacks_shown) / (ROUNDS - attacks_shown - blanks_shown + 1e-6)


def steward_tempts(round: Number, best_card: Number, row_size: Number) -> Number:
    """Whether the steward card is worth a thought. If not, the best point card is taken."""
    return (round < ROUNDS) & (best_card < 20) & (row_size <= CARDS_IN_SIGHT)


def of_player(now: Standing, past: Record, round: Number) -> list[Number]:
    return [
        _squash(now.lead / 10),
        now.lead / (15 * (ROUNDS + 1 - round) + abs(now.lead)) * 2,
        now.freezes == 1,
        now.freezes == 2,
        now.attacks_shown / ATTACKS,
        now.attacks_shown == ATTACKS,
        2 * attack_chance(now.attacks_shown, now.blanks_shown),
        (past.duels - now.attacks_shown - now.blanks_shown) / 4,
        now.place == 0,
        now.place / 3,
        now.wands > 0,
        now.wands / 2,
        now.expected_hits,
        now.in_queue,
        past.stood / 3,
        (past.fled - past.stood) / (past.fled + past.stood + 1),
        2 * _squash(past.fled_unthreatened),
        (2 * past.aimed_at_leader - past.duels) / (past.duels + 1),
        2 * past.aimed_back / (past.duels + 1),
        2 * past.aimed_again / (past.duels + 1),
        _squash(past.took_steward),
        past.just_attacked,
        past.just_bluffed,
    ]


def of_rival(feud: Feud, ahead: Number, shares_earlier: Number, round: Number) -> list[Number]:
    """`ahead` is the rival's points less the viewer's."""
    return [
        _squash(ahead / 10),
        ahead / (15 * (ROUNDS + 1 - round) + abs(ahead)) * 2,
        shares_earlier,
        feud.aims_at_me,
        feud.is_my_target,
        feud.just_aimed_at_me,
        feud.was_my_target,
        2 * feud.times_aimed_at_me / round,
    ]


def of_situation(now: Situation, best_cards: list[Number]) -> list[Number]:
    return [
        now.aiming,
        now.sharing,
        now.round / 4 - 1,
        now.round == 1,
        now.round == ROUNDS - 1,
        now.round == ROUNDS,
        now.survivors == 2,
        now.survivors == 3,
        now.survivors / 2 - 2,
        1 - now.forfeit,
        now.share_all,
        now.attacks / 2,
        now.attacks == 0,
        now.attacks / (now.attacks + now.blanks + 1e-6),
        now.laid_attack,
        now.queue / 2,
        now.share_all * _squash(now.row_total / 60) * 2,
        now.sharing * (now.row_size <= now.queue),
        *(card / 10 - 1 for card in best_cards),
    ]


def _squash(value: Number) -> Number:
    return value / (1 + abs(value))
