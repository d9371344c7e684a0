"""Three Cards: in each of three rounds, the highest card that nobody else played takes the prize."""

from collections.abc import Sequence
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from engine.game import Game, Seat
from engine.seats import with_item, without
from engine.story import Phrase, Step

CARDS = (1, 2, 3)
PRIZES = (2, 3, 4)


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Deal(Struct, frozen=True, forbid_unknown_fields=True):
    prizes: tuple[int, ...]


class Play(Struct, frozen=True, tag="play"):
    card: int


class Chose(Struct, frozen=True, tag="chose"):
    seat: Seat


class Shown(Struct, frozen=True, tag="shown"):
    cards: tuple[int, ...]
    prize: int
    taker: Seat | None


Event = Chose | Shown


class State(Struct, frozen=True):
    options: Options
    deal: Deal
    hands: tuple[tuple[int, ...], ...]
    """As the round began, so they tell nothing of what is laid."""
    laid: tuple[int | None, ...]
    scores: tuple[int, ...]
    round: int = 1


class View(Struct, frozen=True, tag="trio", tag_field="game"):
    round: int
    prize: int
    hands: tuple[tuple[int, ...], ...]
    scores: tuple[int, ...]
    to_move: tuple[Seat, ...]
    seat: Seat | None
    own_card: int | None


class Reveal(Struct, frozen=True):
    laid: tuple[int | None, ...]


def deal(options: Options, rng: Random) -> Deal:
    return Deal(tuple(rng.sample(PRIZES, len(PRIZES))))


def deal_fault(options: Options, deal: Deal) -> str | None:
    return None if sorted(deal.prizes) == list(PRIZES) else "`prizes` must hold 2, 3 and 4, once each"


def start(seats: int, options: Options, deal: Deal) -> tuple[State, tuple[Event, ...]]:
    return State(options, deal, (CARDS,) * seats, (None,) * seats, (0,) * seats), ()


def to_move(state: State) -> tuple[Seat, ...]:
    return tuple(seat for seat, hand in enumerate(state.hands) if hand and state.laid[seat] is None)


def legal(state: State, seat: Seat) -> Sequence[Play]:
    return [Play(card) for card in state.hands[seat]] if seat in to_move(state) else []


def advance(state: State, seat: Seat, move: Play) -> tuple[State, tuple[Event, ...]]:
    state = replace(state, laid=with_item(state.laid, seat, move.card))
    if to_move(state):
        return state, (Chose(seat),)
    cards = tuple(card for card in state.laid if card is not None)
    lone = [card for card in cards if cards.count(card) == 1]
    shown = Shown(cards, state.deal.prizes[state.round - 1], cards.index(max(lone)) if lone else None)
    state = replace(
        state,
        hands=tuple(map(without, state.hands, cards)),
        laid=(None,) * len(cards),
        scores=tuple(score + shown.prize * (each == shown.taker) for each, score in enumerate(state.scores)),
        round=min(state.round + 1, len(PRIZES)),
    )
    return state, (Chose(seat), shown)


def winners(state: State) -> tuple[Seat, ...]:
    return tuple(seat for seat, score in enumerate(state.scores) if score == max(state.scores))


def view(state: State, seat: Seat | None) -> View:
    prize, own_card = state.deal.prizes[state.round - 1], None if seat is None else state.laid[seat]
    return View(state.round, prize, state.hands, state.scores, to_move(state), seat, own_card)


def why_not(view: View, move: Play) -> str | None:
    if view.seat is None or view.seat not in view.to_move:
        return "not_your_turn"
    return None if move.card in view.hands[view.seat] else "not_in_hand"


def tell(step: Step[State, Play, Event]) -> list[Phrase]:
    told = [Phrase("play", {"name": (step.seat,)}, {"card": step.move.card})] if step.move else []
    for event in step.events:
        if isinstance(event, Shown) and event.taker is not None:
            told.append(Phrase("take", {"name": (event.taker,)}, {"prize": event.prize}))
    return told


TRIO: Game[Options, Deal, State, Play, View, Event] = Game(
    id="trio",
    options_type=Options,
    deal_type=Deal,
    view_type=View,
    reveal_type=Reveal,
    move_type=Play,
    event_type=Event,
    seats=lambda options: range(2, 5),
    deal=deal,
    deal_fault=deal_fault,
    start=start,
    to_move=to_move,
    legal=legal,
    advance=advance,
    round=lambda state: state.round,
    scores=lambda state: state.scores,
    merits=lambda state: [(score,) for score in state.scores],
    winners=winners,
    view=view,
    why_not=why_not,
    reveal=lambda state: Reveal(state.laid),
    tell=tell,
)
