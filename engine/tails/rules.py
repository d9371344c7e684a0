"""The course of a game of Tails on Fire: set-up, then nine rounds of pick, hunt, win and clean-up."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations

from msgspec.structs import replace

from engine.game import Seat
from engine.seats import with_item, without
from engine.tails.bidding import bid_fault, bid_value, moved_opening, stands_for
from engine.tails.cards import (
    HAND_SIZE,
    QUIET_LAPS,
    ROUNDS,
    STARTING_FLAMES,
    Card,
    Deal,
    Options,
    Pile,
    flames_on,
)
from engine.tails.events import (
    BidMade,
    Chose,
    Event,
    GuardsShown,
    HuntBegan,
    IguanaKept,
    OpeningMoved,
    Passed,
    RoundBegan,
    RoundWon,
    Theft,
    TricksterDrew,
)
from engine.tails.moves import Bid, Guard, Move, Pass, Pick
from engine.tails.state import Hunt, Player, State

Transition = tuple[State, tuple[Event, ...]]


def start(seats: int, options: Options, deal: Deal) -> Transition:
    return State(options, deal, (Player(),) * seats, "guard", tuple(range(seats)), Hunt(deal.iguana[0])), ()


def legal(state: State, seat: Seat) -> Sequence[Move]:
    if seat not in state.to_move:
        return ()
    player = state.players[seat]
    if state.phase == "hunt":
        options, opening, standing = state.options, state.hunt.opening, state.hunt.standing
        return [*(Bid(c) for c in player.hand if not bid_fault(options, opening, standing, c)), Pass()]
    if state.phase == "pick":
        return picks_from(player.available)
    return [Guard(card) for card in state.free_guards]


@cache
def picks_from(available: tuple[Card, ...]) -> tuple[Pick, ...]:
    return tuple(Pick(cards) for cards in combinations(available, min(HAND_SIZE, len(available))))


def advance(state: State, seat: Seat, move: Move) -> Transition:
    events: list[Event] = []
    player = state.players[seat]
    match move:
        case Pass():
            events.append(Passed(seat))
            state = _pass_turn_on(state, seat, events)
        case Bid(card):
            players = with_item(state.players, seat, replace(player, hand=without(player.hand, card)))
            hunt = _with_bid(state, seat, card, events)
            state = _pass_turn_on(replace(state, players=players, hunt=hunt), seat, events)
        case Pick(cards):
            state = _choose(state, seat, replace(player, hand=cards), events)
            if not state.to_move:
                events.append(HuntBegan())
                state = replace(state, phase="hunt", to_move=(state.leader,))
        case Guard(card):
            state = _choose(state, seat, replace(player, guard_choice=card), events)
            if not state.to_move:
                state = _show_guards(state, events)
    return state, tuple(events)


def scores(state: State) -> tuple[int, ...]:
    return tuple(player.flames for player in state.players)


def merits(state: State) -> list[tuple[int, ...]]:
    return [(player.flames,) for player in state.players]


def winners(state: State) -> tuple[Seat, ...]:
    flames = scores(state)
    return tuple(seat for seat, score in enumerate(flames) if score == max(flames))


def _choose(state: State, seat: Seat, player: Player, events: list[Event]) -> State:
    events.append(Chose(seat))
    return replace(
        state, players=with_item(state.players, seat, player), to_move=without(state.to_move, seat)
    )


def _show_guards(state: State, events: list[Event]) -> State:
    choices = {seat: p.guard_choice for seat, p in enumerate(state.players) if p.guard_choice is not None}
    keepers: dict[Card, Seat] = {}
    players = list(state.players)
    for seat, card in choices.items():
        keeps = keepers.setdefault(card, seat) == seat
        players[seat] = Player(piles=(Pile(card, STARTING_FLAMES),) if keeps else ())
    again = tuple(seat for seat in choices if seat not in keepers.values())
    events.append(GuardsShown(tuple(choices.items()), again))
    state = replace(state, players=tuple(players), to_move=again)
    return state if again else _begin_round(state, 1, events)


def _begin_round(state: State, number: int, events: list[Event]) -> State:
    iguana = state.deal.iguana[number - 1]
    events.append(RoundBegan(number, iguana, flames_on(iguana), state.leader))
    hunt = Hunt(opening=iguana)
    if state.options.trickster:
        hunt = _trickster_draws(replace(hunt, trickster_deck=state.deal.trickster[number - 1]), events)
    return replace(state, round=number, phase="pick", to_move=tuple(range(len(state.players))), hunt=hunt)


def _with_bid(state: State, seat: Seat | None, card: Card, events: list[Event]) -> Hunt:
    bid = BidMade(seat, card, bid_value(state.options.bidding, state.hunt.standing, card))
    events.append(bid)
    return replace(state.hunt, bids=(*state.hunt.bids, bid))


def _pass_turn_on(state: State, seat: Seat, events: list[Event]) -> State:
    following = (seat + 1) % len(state.players)
    lap_is_over = following == state.leader
    if lap_is_over and state.options.trickster:
        if (standing := state.hunt.standing) and standing.seat is None:
            return _win(state, standing, events)
        state = replace(state, hunt=_trickster_acts(state, events))

    hunt = state.hunt
    if (standing := hunt.standing) and standing.seat == following:
        return _win(state, standing, events)
    if lap_is_over and standing is None:
        if hunt.quiet_laps + 1 == QUIET_LAPS:
            events.append(IguanaKept(state.round, flames_on(state.iguana)))
            return _clean_up(state, (), events)
        opening = moved_opening(state.options.bidding, hunt.opening)
        events.append(OpeningMoved(opening))
        hunt = replace(hunt, opening=opening, quiet_laps=hunt.quiet_laps + 1)
    return replace(state, hunt=hunt, to_move=(following,))


def _trickster_acts(state: State, events: list[Event]) -> Hunt:
    hunt = state.hunt
    if hunt.reserve and not bid_fault(state.options, hunt.opening, hunt.standing, hunt.reserve[-1]):
        return replace(_with_bid(state, None, hunt.reserve[-1], events), reserve=hunt.reserve[:-1])
    return _trickster_draws(hunt, events)


def _trickster_draws(hunt: Hunt, events: list[Event]) -> Hunt:
    if not hunt.trickster_deck:
        return hunt
    card = hunt.trickster_deck[0]
    events.append(TricksterDrew(card))
    return replace(hunt, reserve=(*hunt.reserve, card), trickster_deck=hunt.trickster_deck[1:])


def _win(state: State, bid: BidMade, events: list[Event]) -> State:
    jokers_number = stands_for(state.options, bid.card, bid.value)
    number = jokers_number or bid.card
    players = list(state.players)
    thefts = []
    for seat, player in enumerate(state.players):
        if seat != bid.seat and (stolen := player.flames_under(number)):
            thefts.append(Theft(seat, stolen))
            players[seat] = replace(player, piles=tuple(p for p in player.piles if p.number != number))
    prize = flames_on(state.iguana)
    events.append(RoundWon(state.round, bid.seat, bid.card, prize, tuple(thefts), jokers_number))

    leader = state.leader
    if bid.seat is not None:
        leader = bid.seat
        pile = Pile(bid.card, prize + sum(theft.flames for theft in thefts), jokers_number)
        players[leader] = replace(players[leader], piles=(*players[leader].piles, pile))
    return _clean_up(replace(state, players=tuple(players), leader=leader), state.hunt.bids[:-1], events)


def _clean_up(state: State, outbid: tuple[BidMade, ...], events: list[Event]) -> State:
    players = tuple(
        Player(player.piles, resting=tuple(sorted(bid.card for bid in outbid if bid.seat == seat)))
        for seat, player in enumerate(state.players)
    )
    state = replace(state, players=players)
    if state.round == ROUNDS:
        return replace(state, phase="over", to_move=())
    return _begin_round(state, state.round + 1, events)
