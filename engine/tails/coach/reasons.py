"""Why one move is better than another. Facts come from the view, and frequencies from the play-outs.

A fact is given only beside a difference that the play-outs show, so it is never beside the point.
"""

from collections.abc import Iterator

from engine.game import Sight
from engine.story import Phrase
from engine.tails.bidding import bid_fault, bid_value
from engine.tails.cards import JOKER, OPOSSUMS, Card, face
from engine.tails.computer.outlook import Outlook
from engine.tails.events import BidMade, Event
from engine.tails.moves import Bid, Guard, Move, Pass, Pick
from engine.tails.view import View
from engine.trials import Difference, Trial, difference, weightiest

BIG_STEAL = 2
"""A single flame is seldom what a choice is about."""
HIGH_CARD = 8
PLAYS_A_PART = 1 / 3
"""A card of a pick is named only if it is bid in this many of the worlds that make the difference."""

Reasons = Iterator[tuple[Difference, Phrase]]


def name_move(move: Move) -> Phrase:
    match move:
        case Guard(card):
            return Phrase("move-guard", {}, {"card": card})
        case Pick(cards):
            return Phrase("move-pick", {}, {"cards": ", ".join(map(face, cards))})
        case Bid(card):
            return Phrase("move-bid", {}, {"card": card})
    return Phrase("move-pass")


def explain(sight: Sight[View, Move, Event], better: Trial[Move], worse: Trial[Move]) -> Phrase | None:
    outlook = Outlook(sight.view)
    facts = {"guard": _of_guard, "pick": _of_pick, "hunt": _of_bid}[sight.view.phase](outlook, better, worse)
    return (
        _of_the_end(outlook, better.move)
        or weightiest([*facts, *_of_frequencies(outlook, better, worse)])
        or _of_tying_up(sight.view, better.move, worse.move)
    )


def _of_the_end(outlook: Outlook, better: Move) -> Phrase | None:
    view = outlook.view
    if view.round == view.rounds:
        if isinstance(better, Bid) and _is_sure(outlook, better.card) and outlook.margin(better.card) > 0:
            return _why("wins-game", card=better.card)
        if better == Pass() and outlook.margin_if_passed() > 0:
            return _why("already-ahead", count=outlook.margin_if_passed())
    return None


def _of_tying_up(view: View, better: Move, worse: Move) -> Phrase | None:
    """It tells over the whole game, and so not in the one hunt that is played out."""
    match better, worse:
        case Guard(low), Guard(high) if view.options.bidding == "raise" and low < high:
            return _why("guard", card=high, other=low)
    return None


def _of_guard(outlook: Outlook, better: Trial[Move], worse: Trial[Move]) -> Reasons:
    assert isinstance(worse.move, Guard)
    if wins := difference(f"wins_with {worse.move.card}", better, worse):
        yield wins, _why("guard-hunts", card=worse.move.card, **wins.percents)


def _of_pick(outlook: Outlook, better: Trial[Move], worse: Trial[Move]) -> Reasons:
    for card in _new_cards(outlook.view, better.move, worse.move):
        flames = outlook.own.steals[card]
        if flames >= BIG_STEAL and (wins := difference(f"wins_with {card}", better, worse)):
            yield wins, _why("pick-steals", card=card, count=flames, **wins.percents)


def _of_bid(outlook: Outlook, better: Trial[Move], worse: Trial[Move]) -> Reasons:
    if not isinstance(better.move, Bid):
        return
    view, seat, card = outlook.view, outlook.own.seat, better.move.card
    flames, is_sure = outlook.own.steals[card], _is_sure(outlook, card)
    if flames >= BIG_STEAL and (wins := difference(f"wins_with {card}", better, worse)):
        yield wins, _why("steals-surely" if is_sure else "steals", card=card, count=flames)
    if is_sure and (wins := difference(f"wins {seat}", better, worse)):
        yield wins, _why("takes-surely", card=card, count=view.prize + flames)
    if worse.move == Pass() and (number := outlook.standing_number) is not None:
        at_risk = outlook.piles[0][number]
        if at_risk and (robbed := difference(f"robbed {seat}", better, worse, less=True)):
            yield robbed, _why("saves", card=card, count=at_risk)


def _of_frequencies(outlook: Outlook, better: Trial[Move], worse: Trial[Move]) -> Reasons:
    view, seat = outlook.view, outlook.own.seat
    # A sentence, the tally behind it, whether less of that is better, and what else the sentence names.
    kinds: list[tuple[Phrase, str, bool]] = [
        (_why("wins-hunt"), f"wins {seat}", False),
        (_why("safer"), f"robbed {seat}", True),
        (_why("steals-more"), "steals", False),
        (_why("wins-high"), "wins_high", False),
    ]
    if view.phase != "guard":
        for rival in _dangerous_rivals(outlook):
            kinds += [(Phrase("why-rival-wins", {"name": (rival,)}), f"wins {rival}", True)]
            kinds += [(Phrase("why-rival-robbed", {"name": (rival,)}), f"robbed {rival}", False)]
        if view.round < view.rounds:
            kinds += [(_why("keeps", kept=card), f"keeps {card}", False) for card in _precious(outlook)]
            kinds += [(_why("opens-less"), "opens", True)]

    for phrase, tally, less in kinds:
        if (found := difference(tally, better, worse, less=less)) and (
            how := _how(view, better, worse, found)
        ):
            yield found, Phrase(phrase.name, phrase.players, {**phrase.values, **how, **found.percents})


def _how(
    view: View, better: Trial[Move], worse: Trial[Move], found: Difference
) -> dict[str, int | str] | None:
    """What the sentence's first words need, to name the better move."""
    match better.move:
        case Pass():
            return {"how": "pass"}
        case Guard(card):
            return {"how": "guard", "card": card}
        case Bid(card):
            return {"how": "bid", "card": card}
    new = _new_cards(view, better.move, worse.move)
    parts = {card: better.tallies[f"bids {card}"][found.worlds].mean() for card in new}
    key = max(parts, key=parts.__getitem__, default=None)
    return None if key is None or parts[key] < PLAYS_A_PART else {"how": "pick", "card": key}


def _new_cards(view: View, better: Move, worse: Move) -> list[Card]:
    """What the better pick can bid and the other cannot. With none, the other could do all that it can."""
    assert isinstance(better, Pick) and isinstance(worse, Pick)
    lowest = view.opening if view.options.bidding == "raise" else 1
    return [card for card in better.cards if card not in worse.cards and (card == JOKER or card >= lowest)]


def _dangerous_rivals(outlook: Outlook) -> list[int]:
    """Those with most flames, and whoever would pass the seat by winning with the standing bid."""
    places = set(outlook.best_rivals)
    if (place := outlook.standing_place) and outlook.margin_if_passed() < 0:
        places.add(place)
    return [outlook.seats[place] for place in sorted(places)]


def _precious(outlook: Outlook) -> list[Card]:
    is_raise, steals = outlook.view.options.bidding == "raise", outlook.own.steals
    return [c for c in OPOSSUMS if c == JOKER or steals[c] >= BIG_STEAL or (is_raise and c >= HIGH_CARD)]


def _is_sure(outlook: Outlook, card: Card) -> bool:
    """No card that a rival may hold answers it, nor does the top of the Trickster's reserve."""
    view = outlook.view
    bid = BidMade(outlook.own.seat, card, bid_value(view.options.bidding, view.standing, card))
    answers = (each for cards in (*outlook.may_hold[1:], view.reserve[-1:]) for each in cards)
    return all(bid_fault(view.options, view.opening, bid, each) for each in answers)


def _why(name: str, **values: int | str) -> Phrase:
    return Phrase(f"why-{name}", {}, values)
