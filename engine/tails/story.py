"""What is worth telling of a finished game of Tails on Fire."""

from collections.abc import Sequence

from engine.story import Moment, Phrase, Step
from engine.tails.cards import JOKER, face
from engine.tails.events import (
    BidMade,
    Event,
    GuardsShown,
    IguanaKept,
    OpeningMoved,
    Passed,
    RoundBegan,
    RoundWon,
    TricksterDrew,
)
from engine.tails.moves import Guard, Move, Pick
from engine.tails.state import State


def tell(step: Step[State, Move, Event]) -> list[Phrase]:
    mover = {"name": (step.seat,)}
    told = []
    match step.move:
        case Guard(card):
            told.append(Phrase("guard", mover, {"card": card}))
        case Pick(cards) if cards:
            told.append(Phrase("pick", mover, {"cards": ", ".join(map(face, cards))}))
    return [*told, *(phrase for event in step.events for phrase in _told(event))]


def best_moment(steps: Sequence[Step[State, Move, Event]]) -> Moment | None:
    """The biggest steal; of equal ones the latest, when more hung on it."""
    steals = [
        (_stolen(event), index, event)
        for index, step in enumerate(steps)
        for event in step.events
        if isinstance(event, RoundWon) and event.thefts
    ]
    if not steals:
        return None
    _, index, won = max(steals, key=lambda steal: steal[:2])
    return Moment(index, _steal("best-steal", won))


def _told(event: Event) -> list[Phrase]:
    match event:
        case GuardsShown(again=again) if again:
            return [Phrase("guards-clash", {"names": again})]
        case RoundBegan(round, iguana, flames):
            return [Phrase("round", {}, {"round": round, "opening": iguana, "count": flames}, heading=True)]
        case BidMade(seat, card, value):
            return [Phrase("joker" if card == JOKER else "bid", {"name": (seat,)}, {"value": value})]
        case Passed(seat):
            return [Phrase("pass", {"name": (seat,)})]
        case TricksterDrew(card):
            return [Phrase("trickster-drew", {}, {"card": face(card)})]
        case OpeningMoved(opening):
            return [Phrase("opening-moved", {}, {"opening": opening})]
        case RoundWon(seat=seat, flames=flames, stands_for=number):
            if number is None:
                won = Phrase("won", {"name": (seat,)}, {"count": flames})
            else:
                won = Phrase("won-as", {"name": (seat,)}, {"count": flames, "value": number})
            return [won, _steal("steal", event)] if event.thefts else [won]
        case IguanaKept():
            return [Phrase("iguana-kept")]
    return []


def _steal(name: str, won: RoundWon) -> Phrase:
    victims = tuple(theft.victim for theft in won.thefts)
    return Phrase(name, {"name": (won.seat,), "names": victims}, {"count": _stolen(won), "round": won.round})


def _stolen(won: RoundWon) -> int:
    return sum(theft.flames for theft in won.thefts)
