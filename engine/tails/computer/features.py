"""A seat's sight as the numbers that the network reads. Changing them means training again."""

from collections.abc import Sequence

from engine.game import Sight
from engine.tails.bidding import one_higher
from engine.tails.cards import JOKER, NUMBERS, OPOSSUMS, Card
from engine.tails.computer.outlook import Outlook
from engine.tails.events import BidMade, Event, HuntBegan, OpeningMoved, Passed
from engine.tails.moves import Guard, Move
from engine.tails.view import View

MOST_SEATS = 6
TOP_CARDS = (JOKER, 8, 9)


def describe(sight: Sight[View, Move, Event]) -> tuple[list[float], list[list[float]]]:
    """A row about the whole table, and a row about each card."""
    view, outlook = sight.view, Outlook(sight.view)
    mine: Sequence[Card] = outlook.own.hand if view.phase == "hunt" else outlook.own.available
    if view.phase == "guard":
        mine = [move.card for move in sight.legal if isinstance(move, Guard)]
    table = _table(outlook, mine, sight.events)
    if view.options.joker == "own":
        keen = _keen_holders(outlook, sight.events)
        return table, [_card(outlook, mine, keen, card) for card in OPOSSUMS]
    # Club has quick hunts, where a pass proves nothing about a hand: whoever may hold a card counts as keen.
    about = _about_numbers(outlook, mine)
    table += [each for step in range(len(NUMBERS)) for each in about[_round_from(view.needed, step)]]
    return table, [
        _card(outlook, mine, outlook.holders, card) + _neighbours(outlook, about, card or view.needed)
        for card in OPOSSUMS
    ]


def _about_numbers(outlook: Outlook, mine: Sequence[Card]) -> dict[int, list[float]]:
    rivals, steals, guarded = len(outlook.seats) - 1, outlook.own.steals, outlook.piles[0]
    return {n: [n in mine, outlook.holders[n] / rivals, steals[n] / 10, guarded[n] / 10] for n in NUMBERS}


def _neighbours(outlook: Outlook, about: dict[int, list[float]], number: int) -> list[float]:
    """The numbers that lead up to this one and follow it, and whether its victims can answer."""
    number, above, may_hold = _round_from(number, 0), _round_from(number, 1), outlook.may_hold
    victims = [
        (row[number] / 10, may_hold[place])
        for place, row in enumerate(outlook.piles)
        if place and row[number]
    ]
    return [
        *about[_round_from(number, -1)],
        *about[above],
        *about[_round_from(number, 2)],
        above in may_hold[1],
        sum(flames for flames, cards in victims if above in cards),
        sum(flames for flames, cards in victims if JOKER in cards),
    ]


def _round_from(number: int, steps: int) -> int:
    return (number + steps - 1) % 9 + 1


def _card(outlook: Outlook, mine: Sequence[Card], keen: list[int], card: Card) -> list[float]:
    view, steals, holders, guarded = outlook.view, outlook.own.steals, outlook.holders, outlook.piles[0]
    rivals = len(view.players) - 1
    margin, threats, keen_threats, own_answers, at_stake = outlook.margin(card), 0, 0, 0, 0
    for answer in outlook.answers(card):
        threats += holders[answer]
        keen_threats += keen[answer]
        own_answers += answer in mine
        at_stake += guarded[answer] * holders[answer]
    above, below = (JOKER, JOKER) if card == JOKER else (card % 9 + 1, (card - 2) % 9 + 1)
    bidders = {bid.seat for bid in view.bids if bid.card == card and bid.seat is not None}
    return [
        card in mine,
        card in _biddable(outlook, view.needed, view.standing),
        steals[card] / 10,
        guarded[outlook.numbers[card]] / 10,
        outlook.from_best(card) / 10,
        margin / 10,
        _sign(margin),
        holders[card] / rivals,
        keen[card] / rivals,
        card in outlook.may_hold[1],
        card in outlook.may_hold[-1],
        any(card in outlook.may_hold[place] for place in outlook.best_rivals),
        threats / 10,
        threats == 0,
        1 / (1 + keen_threats),
        own_answers,
        at_stake / 20,
        steals[above] / 10,
        holders[below] / rivals,
        below in mine,
        view.standing is not None and view.standing.card == card,
        outlook.own.seat in bidders,
        bool(bidders - {outlook.own.seat}),
        card not in (JOKER, view.iguana, *view.iguana_gone),
        card in view.reserve[-1:],
        card in view.reserve[-2:-1],
        *_one_hot(None if card == JOKER else (card - view.needed) % 9, len(NUMBERS)),
    ]


def _table(outlook: Outlook, mine: Sequence[Card], events: Sequence[Event]) -> list[float]:
    view, score = outlook.view, outlook.players[0].flames
    count = len(view.players)
    card, bidder = (view.standing.card, view.standing.seat) if view.standing else (None, None)
    number, margin_if_passed = outlook.standing_number, outlook.margin_if_passed()
    # How much, and how high, the rivals have bid so far tells what kind of table this is.
    their_bids = [e.card for e in events if type(e) is BidMade and e.seat not in (None, outlook.own.seat)]
    their_rounds = (count - 1) * view.round
    rivals: list[float] = []
    for rival in range(1, count):
        player = outlook.players[rival]
        rivals += [(player.flames - score) / 10, player.hand_size / 3 * (view.phase == "hunt")]
        rivals += [rival in outlook.best_rivals, *(top in outlook.may_hold[rival] for top in TOP_CARDS)]
    return [
        *(view.phase == phase for phase in ("guard", "pick", "hunt")),
        view.options.trickster,
        view.round / 9,
        *_one_hot(view.round - 1, view.rounds),
        *_one_hot(count - 2, MOST_SEATS - 1),
        view.prize / 4,
        view.quiet_laps / 2,
        view.needed / 9,
        card is None,
        card == JOKER,
        card is not None and bidder is None,
        score / 10,
        (score - outlook.best_score) / 10,
        _sign(score - outlook.best_score),
        0 if number is None else outlook.piles[0][number] / 10,
        margin_if_passed / 10,
        _sign(margin_if_passed),
        len(their_bids) / their_rounds,
        sum(bid in TOP_CARDS for bid in their_bids) / their_rounds,
        *_one_hot(outlook.seats.index(view.leader), MOST_SEATS),
        *_one_hot(outlook.standing_place, MOST_SEATS),
        *rivals,
        *[0] * (len(rivals) // (count - 1) * (MOST_SEATS - count)),
        *(each in mine for each in OPOSSUMS),
        *(flames / 10 for flames in (*outlook.own.steals, *outlook.piles[0][: len(OPOSSUMS)])),
    ]


def _keen_holders(outlook: Outlook, events: Sequence[Event]) -> list[int]:
    """For each card, the rivals who may hold it and have not passed in this hunt when they could bid it."""
    view = outlook.view
    keen = {outlook.seats[place]: set(outlook.may_hold[place]) for place in range(1, len(view.players))}
    if view.phase == "hunt":
        began = next((at for at in reversed(range(len(events))) if isinstance(events[at], HuntBegan)), 0)
        needed, standing = view.iguana, None
        for event in events[began:]:
            if isinstance(event, BidMade):
                needed, standing = one_higher(view.options.bidding, event.value), event
            elif isinstance(event, OpeningMoved):
                needed = event.opening
            elif isinstance(event, Passed) and event.seat in keen:
                keen[event.seat].difference_update(_biddable(outlook, needed, standing))
    return [sum(card in cards for cards in keen.values()) for card in OPOSSUMS]


def _biddable(outlook: Outlook, needed: int, standing: BidMade | None) -> Sequence[Card]:
    numbers = outlook.fitting(needed)
    return (JOKER, *numbers) if standing and standing.card != JOKER else numbers


def _one_hot(index: int | None, size: int) -> list[bool]:
    row = [False] * size
    if index is not None:
        row[index] = True
    return row


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)
