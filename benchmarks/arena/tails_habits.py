"""Fixed habits in Tails on Fire: simple plans that a person might follow in every game."""

from collections.abc import Callable
from math import inf
from random import Random

from engine.game import Sight
from engine.tails import TAILS
from engine.tails.cards import JOKER, Card
from engine.tails.computer.liking import best_liked, looks_playable
from engine.tails.computer.outlook import Outlook
from engine.tails.events import Event
from engine.tails.moves import Move, Pass
from engine.tails.view import View

TailsSight = Sight[View, Move, Event]


def highest(sight: TailsSight, rng: Random) -> Move:
    """Picks the highest numbers and bids the highest."""
    return best_liked(sight, lambda card: card, rng)


def steal(sight: TailsSight, rng: Random) -> Move:
    """Picks and bids whatever steals most, and otherwise the highest numbers."""
    own = sight.view.own
    assert own is not None
    return best_liked(sight, lambda card: own.steals[card] * 10 + card, rng)


def lowest_bid(sight: TailsSight, rng: Random) -> Move:
    """Picks the numbers from the opening number up, and makes the lowest legal bid."""
    return best_liked(sight, lambda card: -9 if card == JOKER else -((card - sight.view.needed) % 9), rng)


def joker(sight: TailsSight, rng: Random) -> Move:
    """Always picks the joker, with the highest numbers, and bids it as soon as it can."""
    return best_liked(sight, _joker_first, rng)


def sandbag(sight: TailsSight, rng: Random) -> Move:
    """Bids nothing for six rounds, so that its best cards are free for the last three."""
    return Pass() if sight.view.phase == "hunt" and sight.view.round < 7 else joker(sight, rng)


def pass_until_last(sight: TailsSight, rng: Random) -> Move:
    """Bids nothing for eight rounds, and then plays as `hard` does."""
    if sight.view.round == sight.view.rounds:
        return TAILS.computer(sight, "hard", rng)
    return Pass() if sight.view.phase == "hunt" else TAILS.computer(sight, "normal", rng)


def last_round(sight: TailsSight, rng: Random) -> Move:
    """Keeps the 9 and the joker at home until the last round, and then goes for the largest theft."""
    if sight.view.round == sight.view.rounds:
        return steal(sight, rng)
    return best_liked(sight, lambda card: card % 9, rng)


def joker_last(sight: TailsSight, rng: Random) -> Move:
    """Picks the joker and the highest numbers, and bids the joker only when no number will do."""
    return joker(sight, rng) if sight.view.phase == "pick" else highest(sight, rng)


def rob_leader(sight: TailsSight, rng: Random) -> Move:
    """Goes for the guards of the richest rival, and otherwise for the joker and the highest numbers."""
    view = sight.view
    assert view.own is not None
    rivals = (player for seat, player in enumerate(view.players) if seat != view.own.seat)
    piles, numbers = max(rivals, key=lambda rival: rival.flames).piles, Outlook(view).numbers
    loot = [sum(pile.flames for pile in piles if pile.number == number) for number in numbers]
    return best_liked(sight, lambda card: loot[card] * 11 + _joker_first(card), rng)


def joker_opening(sight: TailsSight, rng: Random) -> Move:
    """Picks the joker and the numbers from the opening number up, and bids the joker as soon as it can."""
    return best_liked(sight, lambda card: 1 if card == JOKER else -((card - sight.view.needed) % 9), rng)


def joker_thief(sight: TailsSight, rng: Random) -> Move:
    """Picks the joker and the numbers that steal most, the nearer to the opening number the better."""
    view, own = sight.view, sight.view.own
    assert own is not None

    def liking(card: Card) -> float:
        if card == JOKER and view.phase == "pick":
            return inf
        return (view.prize + own.steals[card]) * looks_playable(view, card)

    return best_liked(sight, liking, rng)


def _joker_first(card: Card) -> int:
    return 10 if card == JOKER else card


HABITS: dict[str, Callable[[TailsSight, Random], Move]] = {
    "highest": highest,
    "steal": steal,
    "lowest-bid": lowest_bid,
    "joker": joker,
    "sandbag": sandbag,
    "pass-until-last": pass_until_last,
    "last-round": last_round,
    "joker-last": joker_last,
    "rob-leader": rob_leader,
    "joker-opening": joker_opening,
    "joker-thief": joker_thief,
}
