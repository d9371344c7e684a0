"""Whole states that fit a view, for a rival that searches over what it cannot see."""

from collections import Counter
from collections.abc import Callable
from random import Random
from typing import Any

from engine.cold import cards as cold_cards
from engine.cold import state as cold
from engine.cold import view as cold_view
from engine.cold.events import RowDealt
from engine.cold.moves import Aim
from engine.game import Sight
from engine.tails import cards as tails_cards
from engine.tails import state as tails
from engine.tails import view as tails_view
from engine.tails.choices import unseen_cards


def _tails(sight: Sight[tails_view.View, Any, Any], rng: Random) -> tails.State:
    view = sight.view
    assert view.own is not None
    taken = {pile.guard for player in view.players for pile in player.piles}
    players = []
    for seat, player in enumerate(view.players):
        hand, guard = view.own.hand, view.own.guard_choice
        if seat != view.own.seat:
            hand = tuple(sorted(rng.sample(unseen_cards(view, seat), player.hand_size)))
            has_chosen = view.phase == "guard" and seat not in view.to_move and not player.piles
            guard = (
                rng.choice([card for card in tails_cards.NUMBERS if card not in taken])
                if has_chosen
                else None
            )
        players.append(tails.Player(player.piles, player.resting, hand, guard))

    shuffled = tails_cards.deal(view.options, rng)
    seen = (*view.iguana_gone, view.iguana)
    deal = tails_cards.Deal(
        (*seen, *(card for card in shuffled.iguana if card not in seen)), shuffled.trickster
    )
    drawn = {*view.reserve, *(bid.card for bid in view.bids if bid.seat is None)}
    deck = tuple(card for cards in shuffled.trickster[:1] for card in cards if card not in drawn)
    hunt = tails.Hunt(view.opening, view.bids, view.quiet_laps, view.reserve, deck)
    return tails.State(
        view.options, deal, tuple(players), view.phase, view.to_move, hunt, view.round, view.leader
    )


def _cold(sight: Sight[cold_view.View, Any, Any], rng: Random) -> cold.State:
    view = sight.view
    assert view.own is not None
    players = []
    for seat, player in enumerate(view.players):
        attacks, blanks, aim, stance = view.own.attacks, view.own.blanks, view.own.aim, view.own.stance
        if seat != view.own.seat:
            attacks, blanks, aim, stance = _cold_secrets(view, seat, rng)
        public = (player.points, player.freezes, player.attacks_shown, player.blanks_shown)
        players.append(cold.Player(attacks, blanks, aim, stance, *public))

    # Where a row is carried over, its cards are counted twice, and the deck is made up at random.
    seen = Counter(points for event in sight.events if isinstance(event, RowDealt) for points in event.row)
    left = list((Counter(cold_cards.POINT_DECK) - seen).elements())
    future = [*rng.sample(left, len(left)), *rng.sample(cold_cards.POINT_DECK, len(cold_cards.POINT_DECK))]
    deal = cold_cards.Deal((*[0] * (view.round * cold_cards.ROW_SIZE), *future))
    sharing = (view.row, view.duel, view.queue, view.steward_on_offer)
    return cold.State(
        view.options, deal, tuple(players), view.phase, view.to_move, view.round, view.steward, *sharing
    )


def _cold_secrets(
    view: cold_view.View, seat: int, rng: Random
) -> tuple[int, int, Aim | None, cold.Stance | None]:
    player = view.players[seat]
    unseen: list[cold_cards.Card] = ["attack"] * (cold_cards.ATTACKS - player.attacks_shown)
    unseen += ["blank"] * (cold_cards.BLANKS - player.blanks_shown)
    rng.shuffle(unseen)
    has_answered = seat not in view.to_move and not player.out
    has_laid = has_answered or view.phase != "aim"
    hand = unseen[: cold_cards.ROUNDS - view.round + (not has_laid)]
    aim = None
    if has_laid and not player.out and view.phase != "sharing":
        rivals = [other for other, rival in enumerate(view.players) if other != seat and not rival.out]
        aim = Aim(unseen[-1], rng.choice(rivals) if player.target is None else player.target)
    elif player.target is not None:
        aim = Aim("blank", player.target)
    stances: list[cold.Stance] = ["fight", "surrender"]
    stance = rng.choice(stances) if view.phase == "stance" and has_answered else None
    return hand.count("attack"), hand.count("blank"), aim, stance


WORLDS: dict[str, Callable[[Sight[Any, Any, Any], Random], Any]] = {"tails": _tails, "cold": _cold}
