"""What one seat, or a watcher, may know of a game of Tails on Fire."""

from typing import Literal

from msgspec import Struct

from engine.game import Seat
from engine.tails.bidding import BidFault, bid_fault, needed, one_higher
from engine.tails.cards import HAND_SIZE, HIGHEST_BID, JOKER, OPOSSUMS, ROUNDS, Card, Options, Pile, flames_on
from engine.tails.events import BidMade
from engine.tails.state import Phase, State

CardFault = BidFault | Literal["joker_guards", "guard_taken", "guarding", "resting", "already_bid", "in_den"]


class PlayerView(Struct, frozen=True):
    flames: int
    piles: tuple[Pile, ...]
    resting: tuple[Card, ...]
    """Beaten in the last round, and so out of this one."""
    hand_size: int


class Own(Struct, frozen=True):
    """The viewer's own cards."""

    seat: Seat
    available: tuple[Card, ...]
    """Neither guarding nor resting."""
    hand: tuple[Card, ...]
    guard_choice: Card | None
    pick_size: int
    """Three, or all that are available."""
    faults: tuple[CardFault | None, ...]
    """For each card from 0 to 9, why it cannot be used in this phase."""
    steals: tuple[int, ...]
    """For each card from 0 to 9, the flames that winning with it would steal. A joker that takes a number
    steals as the one that it would be now, and nothing while it cannot be bid."""


class View(Struct, frozen=True, tag="tails", tag_field="game"):
    options: Options
    phase: Phase
    round: int
    rounds: int
    leader: Seat
    to_move: tuple[Seat, ...]
    players: tuple[PlayerView, ...]
    iguana: Card
    prize: int
    """The flames on the iguana's card."""
    iguana_gone: tuple[Card, ...]
    """The iguana's cards of earlier rounds."""
    opening: int
    """What the first bid must reach. It moves after a lap with no bid."""
    quiet_laps: int
    """Laps of this hunt in which nobody bid."""
    needed: int
    """The lowest number that may be bid now; with `exact`, the only one."""
    bids: tuple[BidMade, ...]
    reserve: tuple[Card, ...]
    """The Trickster's face-up cards, the top one last."""
    own: Own | None

    @property
    def standing(self) -> BidMade | None:
        return self.bids[-1] if self.bids else None


class Reveal(Struct, frozen=True):
    hands: tuple[tuple[Card, ...], ...]
    guard_choices: tuple[Card | None, ...]
    iguana_to_come: tuple[Card, ...]


def reveal(state: State) -> Reveal:
    return Reveal(
        tuple(player.hand for player in state.players),
        tuple(player.guard_choice for player in state.players),
        state.deal.iguana[state.round :],
    )


def view(state: State, seat: Seat | None) -> View:
    hunt = state.hunt
    return View(
        options=state.options,
        phase=state.phase,
        round=state.round,
        rounds=ROUNDS,
        leader=state.leader,
        to_move=state.to_move,
        players=tuple([PlayerView(p.flames, p.piles, p.resting, len(p.hand)) for p in state.players]),
        iguana=state.iguana,
        prize=flames_on(state.iguana),
        iguana_gone=state.deal.iguana[: state.round - 1],
        opening=hunt.opening,
        quiet_laps=hunt.quiet_laps,
        needed=needed(state.options.bidding, hunt.opening, hunt.standing),
        bids=hunt.bids,
        reserve=hunt.reserve,
        own=None if seat is None else _own(state, seat),
    )


def _own(state: State, seat: Seat) -> Own:
    player = state.players[seat]
    available = player.available
    pick_size = min(HAND_SIZE, len(available))
    return Own(
        seat,
        available,
        player.hand,
        player.guard_choice,
        pick_size,
        _faults(state, seat),
        _steals(state, seat),
    )


def _steals(state: State, seat: Seat) -> tuple[int, ...]:
    # One more, for the joker that would follow the highest bid.
    by_number = [0] * (HIGHEST_BID + 2)
    for other, player in enumerate(state.players):
        if other != seat:
            for pile in player.piles:
                by_number[pile.number] += pile.flames
    options, standing = state.options, state.hunt.standing
    if options.joker != "own" and standing and not bid_fault(options, state.hunt.opening, standing, JOKER):
        by_number[JOKER] = by_number[one_higher(options.bidding, standing.value)]
    return tuple(by_number[: len(OPOSSUMS)])


def _faults(state: State, seat: Seat) -> tuple[CardFault | None, ...]:
    player, hunt = state.players[seat], state.hunt
    faults: list[CardFault | None] = ["in_den" if state.phase == "hunt" else None] * len(OPOSSUMS)
    if state.phase == "guard":
        faults[JOKER] = "joker_guards"
        for other in state.players:
            for pile in other.piles:
                faults[pile.guard] = "guard_taken"
    for card in player.resting:
        faults[card] = "resting"
    for pile in player.piles:
        faults[pile.guard] = "guarding"
    if state.phase == "hunt":
        for bid in hunt.bids:
            if bid.seat == seat:
                faults[bid.card] = "already_bid"
        for card in player.hand:
            faults[card] = bid_fault(state.options, hunt.opening, hunt.standing, card)
    return tuple(faults)
