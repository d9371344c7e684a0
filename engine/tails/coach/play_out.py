"""From a seat's sight to the end of the round: the secrets are drawn, the move is made, and all play on."""

from collections.abc import Iterator

import numpy as np
from msgspec.structs import replace

from engine.game import Seat, Sight
from engine.mind.tables import Array, Turns
from engine.tails.bidding import needed
from engine.tails.cards import HAND_SIZE, NUMBERS, OPOSSUMS
from engine.tails.events import BidMade, Event, HuntBegan, OpeningMoved, Passed
from engine.tails.mind import mind
from engine.tails.mind.cards import CARDS_OF, bits
from engine.tails.mind.tables import TailsTables
from engine.tails.moves import Bid, Move, Pass, Pick
from engine.tails.view import View
from engine.trials import Trial, Worlds

SURPRISES = 0.03
"""How often a rival is taken to have done what `hard` would not."""

TailsSight = Sight[View, Move, Event]


def play_out(sight: TailsSight, worlds: Worlds[Move]) -> list[Trial[Move]]:
    view = sight.view
    assert view.own is not None
    seat, tables = view.own.seat, TailsTables.at(view, worlds.games)
    _shuffle_decks(view, tables, worlds)
    if view.phase != "guard":
        for rival, hands, odds in _likely_hands(sight):
            tables.hand[:, rival] = hands[worlds.drawn(odds)] & ~tables.spent[:, rival]
    if view.phase == "pick":
        tables.hand[:, seat] = worlds.by_move([bits(m.cards) for m in worlds.moves if isinstance(m, Pick)])
        tables.begin_hunt()
    chances = mind().play_round_out(tables, worlds, seat, has_moved=view.phase == "pick")

    hunt, kept = tables.last_hunt, tables.available()[:, seat]
    wins = hunt.won[:, seat]
    tallies: dict[str, Array] = {
        "steals": wins & (hunt.change < 0).any(1),
        "wins_high": wins & (hunt.number > max(NUMBERS)),
    }
    tallies["opens"] = tables.leader == seat
    for each in range(tables.seats):
        tallies |= {f"wins {each}": hunt.won[:, each], f"robbed {each}": hunt.change[:, each] < 0}
    for card in OPOSSUMS:
        tallies |= {f"bids {card}": hunt.bid[:, seat] >> card & 1, f"keeps {card}": kept >> card & 1}
        tallies[f"wins_with {card}"] = wins & (hunt.card == card)
    return worlds.trials(chances, tallies)


def _shuffle_decks(view: View, tables: TailsTables, worlds: Worlds[Move]) -> None:
    seen = (*view.iguana_gone, view.iguana)
    tables.iguana[:, view.round :] = worlds.shuffled([card for card in NUMBERS if card not in seen])
    if view.options.trickster:
        drawn = [*(bid.card for bid in view.bids if bid.seat is None), *view.reserve]
        tables.trickster_decks[:] = worlds.shuffled(OPOSSUMS)[:, None]
        rest = worlds.shuffled([card for card in OPOSSUMS if card not in drawn])
        tables.trickster_decks[:, view.round - 1, len(drawn) :] = rest


def _likely_hands(sight: TailsSight) -> Iterator[tuple[Seat, Array, Array]]:
    """For each rival, the hands that they may have picked, and how well each explains their play since."""
    view = sight.view
    assert view.own is not None
    picking = TailsTables.at(replace(view, phase="pick", bids=(), quiet_laps=0, needed=view.iguana))
    rivals = np.delete(np.arange(picking.seats), view.own.seat)
    turns = Turns(np.zeros_like(rivals), rivals)
    allowed = picking.allowed(turns)
    likings, all_hands = mind().think(picking, turns, allowed).liking, CARDS_OF[picking.ring(turns.games)[0]]
    past = list(_turns_of_this_hunt(sight))

    for rival, available, liking, can in zip(
        rivals.tolist(), picking.available(turns), likings, allowed, strict=True
    ):
        if available.bit_count() < HAND_SIZE:
            yield rival, np.array([available]), np.ones(1)
            continue
        shown = bits(bid.card for bid in view.bids if bid.seat == rival)
        fit = can & (all_hands & shown == shown)
        hands, odds = all_hands[fit], liking[fit].astype(float) + SURPRISES / can.sum()
        for then, move in past:
            if then.to_move == (rival,):
                odds *= _liking_for(move, then, hands) + SURPRISES
        yield rival, hands, odds


def _turns_of_this_hunt(sight: TailsSight) -> Iterator[tuple[View, Move]]:
    """Each move, with the table as it was before it."""
    view, events = sight.view, sight.events
    if view.phase != "hunt":
        return
    began = max((index for index, event in enumerate(events) if type(event) is HuntBegan), default=0)
    then = replace(view, bids=(), quiet_laps=0, needed=view.iguana)
    for event in events[began:]:
        if isinstance(event, Passed | BidMade) and event.seat is not None:
            yield (
                replace(then, to_move=(event.seat,)),
                Bid(event.card) if isinstance(event, BidMade) else Pass(),
            )
        if isinstance(event, BidMade):
            then = replace(then, bids=(*then.bids, event), needed=needed(view.options.bidding, 0, event))
        elif isinstance(event, OpeningMoved):
            then = replace(then, quiet_laps=then.quiet_laps + 1, needed=event.opening)


def _liking_for(move: Move, view: View, hands: Array) -> Array:
    """How often `hard` would make it with each of these picks."""
    (seat,), tables = view.to_move, TailsTables.at(view, len(hands))
    tables.hand[:, seat] = hands & ~tables.spent[:, seat]
    turns, likings = tables.turns(), np.ones(len(hands))
    allowed = tables.allowed(turns)
    if (asked := allowed.sum(1) > 1).any():
        (action,) = tables.actions_of([move], seat)
        likings[asked] = mind().think(tables, turns.only(asked), allowed[asked]).liking[:, action]
    return likings
