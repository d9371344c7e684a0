"""Why one move is better than another. Facts come from the view, and frequencies from the play-outs."""

from collections.abc import Iterator, Sequence

from engine.game import Sight
from engine.story import Phrase
from engine.tails.bidding import bid_fault, bid_value, one_higher
from engine.tails.cards import JOKER, Card, face
from engine.tails.computer.outlook import Outlook
from engine.tails.events import BidMade, Event
from engine.tails.moves import Bid, Guard, Move, Pick
from engine.tails.view import View
from engine.trials import Trial

TELLING = 0.08
"""A difference in how often something happens that is great enough to be the reason."""
OFTEN = 0.3
BIG_STEAL = 3
"""Fewer flames are seldom what a choice is about."""


def name_move(move: Move) -> Phrase:
    match move:
        case Guard(card):
            return Phrase("move-guard", {}, {"card": card})
        case Pick(cards):
            return Phrase("move-pick", {}, {"cards": ", ".join(map(face, cards))})
        case Bid(card):
            return Phrase("move-bid", {}, {"card": card})
    return Phrase("move-pass")


def explain(sight: Sight[View, Move, Event], better: Trial[Move], worse: Trial[Move]) -> Phrase:
    outlook = Outlook(sight.view)
    reasons = {"guard": _of_guard, "pick": _of_pick, "hunt": _of_hunt}[sight.view.phase]
    odds = _why("odds", often=round(100 * better.chance), seldom=round(100 * worse.chance))
    return next(reasons(outlook, better, worse), odds)


def _of_guard(outlook: Outlook, better: Trial[Move], worse: Trial[Move]) -> Iterator[Phrase]:
    (kept,), (tied_up,) = _cards(better), _cards(worse)
    if tied_up > kept if outlook.view.options.bidding == "raise" else tied_up == outlook.view.iguana:
        yield _why("guard", card=tied_up)


def _of_pick(outlook: Outlook, better: Trial[Move], worse: Trial[Move]) -> Iterator[Phrase]:
    view, steals = outlook.view, outlook.own.steals
    added = [card for card in _cards(better) if card not in _cards(worse)]
    dropped = [card for card in _cards(worse) if card not in _cards(better)]
    key = max(added, key=lambda card: better.tallies[f"wins_with_{card}"] * (view.prize + steals[card]))
    gains = _more("gain", better, worse)

    if steals[key] >= BIG_STEAL and gains > 0 and better.tallies[f"wins_with_{key}"] >= TELLING:
        yield _why("pick-steals", card=key, count=steals[key])
    if _more("robbed", worse, better) >= TELLING:
        # Either the hand has an answer, or it stays out of a hunt that would reach the seat's bonfire.
        name, card = (
            ("defends", key)
            if better.tallies[f"bids_{key}"] >= OFTEN
            else ("quiet", _most_bid(dropped, worse))
        )
        yield _why(f"pick-{name}", card=card, often=worse.percent("robbed"), seldom=better.percent("robbed"))
    if _more("wins", better, worse) >= TELLING and gains > 0:
        yield _why("pick-wins", card=key, often=better.percent("wins"), seldom=worse.percent("wins"))
    yield from _of_holding_back(outlook, dropped, better, worse)
    if key == JOKER and gains > 0 and view.options.joker == "number":
        yield _why("pick-joker")
    if view.round == view.rounds and key != JOKER and outlook.margin(key) >= 0:
        yield _why("pick-last", card=key)


def _of_hunt(outlook: Outlook, better: Trial[Move], worse: Trial[Move]) -> Iterator[Phrase]:
    view, steals, guarded = outlook.view, outlook.own.steals, outlook.piles[0]
    is_last, is_safer = view.round == view.rounds, _more("robbed", worse, better) >= TELLING
    spent = _cards(worse)
    for card in _cards(better):
        is_sure = not _can_be_answered(outlook, card)
        if is_last and is_sure and outlook.margin(card) > 0:
            yield _why("wins-game", card=card)
        at_risk = 0 if spent or outlook.standing_number is None else guarded[outlook.standing_number]
        if is_safer and at_risk > steals[card]:
            yield _why("saves", card=card, count=at_risk)
        steals_more = steals[card] > max((steals[other] for other in spent), default=0)
        if steals_more and steals[card] >= BIG_STEAL and _more("gain", better, worse) > 0:
            yield _why("steals-surely" if is_sure else "steals", card=card, count=steals[card])
        if is_sure and _more("wins", better, worse) >= TELLING:
            yield _why("takes-surely", card=card, count=view.prize + steals[card])
        if not spent:
            yield from _of_outbidding(outlook, card)

    for card in spent:
        if is_safer and (number := _way_opened(outlook, card)) is not None and not _cards(better):
            yield _why("opens-way", card=card, number=number, count=guarded[number])
    if is_last and not _cards(better) and outlook.margin_if_passed() > 0:
        yield _why("already-ahead", count=outlook.margin_if_passed())
    if _more("wins", better, worse) >= TELLING:
        yield _why_more_often(better, worse)
    if is_safer:
        name, (card,) = ("safer-bid", _cards(better)) if _cards(better) else ("safer-pass", spent)
        yield _why(name, card=card, often=worse.percent("robbed"), seldom=better.percent("robbed"))
    yield from _of_holding_back(outlook, spent, better, worse)
    if _cards(better) == (JOKER,) and spent:
        yield _why("joker-stands", card=spent[0])
    if spent and _more("feeds", worse, better) >= 1 / 2:
        yield _why("feeds", card=spent[0])
    if _cards(better) and not is_last and _more("wins_next", better, worse) >= TELLING:
        often, seldom = better.percent("wins_next"), worse.percent("wins_next")
        yield _why("sets-up", card=_cards(better)[0], often=often, seldom=seldom)
    if not is_last and not _cards(better) and worse.tallies["wins"] < 1 / 3:
        yield _why("wasted", card=spent[0])


def _of_outbidding(outlook: Outlook, card: Card) -> Iterator[Phrase]:
    """What the standing bid gives a rival who would then be ahead of the seat."""
    bid, place, number = outlook.view.standing, outlook.standing_place, outlook.standing_number
    if bid is not None and place is not None and number is not None:
        flames = outlook.view.prize + sum(row[number] for row in outlook.piles) - outlook.piles[place][number]
        if flames > outlook.view.prize and outlook.players[place].flames + flames > outlook.players[0].flames:
            yield Phrase("why-stops", {"name": (bid.seat,)}, {"card": card, "count": flames})


def _why_more_often(better: Trial[Move], worse: Trial[Move]) -> Phrase:
    often, seldom = better.percent("wins"), worse.percent("wins")
    if not _cards(better):
        return _why("waits", card=_cards(worse)[0], often=often, seldom=seldom)
    return _why("wins-round", card=_cards(better)[0], often=often, seldom=seldom)


def _of_holding_back(
    outlook: Outlook, cards: Sequence[Card], better: Trial[Move], worse: Trial[Move]
) -> Iterator[Phrase]:
    """Why these cards are better left unbid."""
    view, steals = outlook.view, outlook.own.steals
    cards = [card for card in cards if worse.tallies[f"bids_{card}"] >= OFTEN]
    if view.round == view.rounds or not cards:
        return
    joker_decides = view.options.joker == "own" or view.options.bidding == "raise"
    if JOKER in cards and view.round == view.rounds - 1 and joker_decides:
        yield _why("keep-joker-last")
    keeps_joker = JOKER in outlook.own.available and JOKER not in cards and view.options.joker == "own"
    if keeps_joker and steals[JOKER] >= BIG_STEAL and _more("wins", worse, better) >= TELLING:
        yield _why("winner-opens", count=steals[JOKER])
    card = max(cards, key=lambda card: worse.tallies[f"wins_with_{card}"])
    wins, loses_it = worse.tallies["wins"], worse.tallies["loses_it"]
    if worse.tallies[f"wins_with_{card}"] >= max(TELLING, 0.8 * wins) and loses_it >= 0.6 * wins:
        yield _why("stolen-later", card=card, often=5 * round(20 * loses_it / wins))
    if JOKER in cards:
        yield _why("keep-joker")
    elif steals[card := max(cards, key=steals.__getitem__)] > view.prize:
        yield _why("keep-card", card=card, count=steals[card])
    card = _most_bid(cards, worse)
    if _more("wins_next", better, worse) >= TELLING:
        yield _why(
            "keep-to-win", card=card, often=better.percent("wins_next"), seldom=worse.percent("wins_next")
        )
    if _more("robbed_next", worse, better) >= TELLING:
        often, seldom = worse.percent("robbed_next"), better.percent("robbed_next")
        yield _why("keep-to-defend", card=card, often=often, seldom=seldom)


def _most_bid(cards: Sequence[Card], trial: Trial[Move]) -> Card:
    return max(cards, key=lambda card: trial.tallies[f"bids_{card}"])


def _can_be_answered(outlook: Outlook, card: Card) -> bool:
    """By any card that a rival may hold, or by the top of the Trickster's reserve."""
    view, bidding = outlook.view, outlook.view.options.bidding
    bid = BidMade(outlook.own.seat, card, bid_value(bidding, view.standing, card))
    answers = (each for cards in (*outlook.may_hold[1:], view.reserve[-1:]) for each in cards)
    return any(not bid_fault(view.options, view.opening, bid, each) for each in answers)


def _way_opened(outlook: Outlook, card: Card) -> int | None:
    """The seat's richest guard that this bid lets a rival reach, next or after one more bid."""
    view, guarded = outlook.view, outlook.piles[0]
    reached = [JOKER] if view.standing is None or view.standing.card == JOKER else []
    if view.options.bidding == "exact":
        following = one_higher("exact", bid_value("exact", view.standing, card))
        reached += [following, one_higher("exact", following)]
    return max((number for number in reached if guarded[number]), key=guarded.__getitem__, default=None)


def _cards(trial: Trial[Move]) -> tuple[Card, ...]:
    if isinstance(trial.move, Guard | Bid):
        return (trial.move.card,)
    return trial.move.cards if isinstance(trial.move, Pick) else ()


def _more(tally: str, one: Trial[Move], other: Trial[Move]) -> float:
    return one.tallies[tally] - other.tallies[tally]


def _why(name: str, **values: int) -> Phrase:
    return Phrase(f"why-{name}", {}, values)
