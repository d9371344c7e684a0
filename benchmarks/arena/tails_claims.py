"""The coach's sentences about Tails on Fire, checked on the engine."""

from msgspec.structs import replace

from benchmarks.arena.claims import Claim, Round, Said
from engine.game import Seat
from engine.seats import with_item
from engine.tails import TAILS
from engine.tails.cards import JOKER
from engine.tails.events import BidMade, RoundWon
from engine.tails.moves import Bid, Guard, Move, Pass, Pick
from engine.tails.state import Hunt, State


def claim(sentence: str, said: Said) -> Claim:
    found = _comparison(sentence, said) if "how" in said.values else _fact(sentence, said)
    return found._replace(holds=found.holds and _names_its_move(sentence, said))


def _comparison(sentence: str, said: Said) -> Claim:
    seat, rival, is_last = said.seat, said.values.get("name", said.seat), said.state.round == 9
    match sentence:
        case "wins-hunt" | "rival-wins":
            return Claim(True, lambda round: any(won.seat == rival for won in round.all(RoundWon)))
        case "safer" | "rival-robbed":
            return Claim(True, lambda round: _stolen_from(rival, round) > 0)
        case "steals-more":
            return Claim(True, lambda round: any(won.thefts for won in _wins(seat, round)))
        case "wins-high":
            return Claim(True, lambda round: any((won.stands_for or 0) > 9 for won in _wins(seat, round)))
        case "keeps":
            return Claim(
                not is_last, lambda round: said.values["kept"] in round.after.players[seat].available
            )
        case "opens-less":
            return Claim(not is_last, lambda round: round.after.leader == seat)
    raise LookupError(f"nothing checks the sentence {sentence}")


def _fact(sentence: str, said: Said) -> Claim:
    state, seat, card, count = said.state, said.seat, said.values.get("card"), said.values.get("count")

    def wins_with_it(round: Round) -> bool:
        return any(won.card == card for won in _wins(seat, round))

    match sentence:
        case "guard":
            holds = _beaten_by(state, said.values["card"]) > _beaten_by(state, said.values["other"])
            return Claim(holds and said.better == Guard(said.values["other"]))
        case "guard-hunts":
            return Claim(True, wins_with_it)
        case "pick-steals":
            rivals = state.players[:seat] + state.players[seat + 1 :]
            return Claim(sum(p.flames_under(said.values["card"]) for p in rivals) == count, wins_with_it)
        case "saves":
            return Claim(_stolen_from(seat, _if_all_pass(state, seat, Pass())) == count)

    round, is_sure = _if_all_pass(state, seat, said.better), _is_sure(said)
    scores, stolen = TAILS.scores(round.after), sum(t.flames for w in round.all(RoundWon) for t in w.thefts)
    margin = scores[seat] - max(scores[:seat] + scores[seat + 1 :])
    facts = {
        "wins-game": is_sure and round.after.phase == "over" and margin > 0,
        "already-ahead": round.after.phase == "over" and margin == count,
        "steals": stolen == count,
        "steals-surely": stolen == count and is_sure,
        "takes-surely": scores[seat] - TAILS.scores(state)[seat] == count and is_sure,
    }
    return Claim(facts[sentence])


def _names_its_move(sentence: str, said: Said) -> bool:
    """The card is the better move's. Of a pick, it is one that the other lacks and that can be bid."""
    card, state = said.values.get("card"), said.state
    if isinstance(said.better, Pick):
        fits = card == JOKER or state.options.bidding == "exact" or card >= state.iguana
        return card in said.better.cards and card not in said.worse.cards and bool(fits)
    move = said.worse if sentence.startswith("guard") else said.better
    return bool(card == getattr(move, "card", None))


def _wins(seat: Seat, round: Round) -> list[RoundWon]:
    return [won for won in round.all(RoundWon) if won.seat == seat]


def _stolen_from(seat: Seat, round: Round) -> int:
    return sum(theft.flames for won in round.all(RoundWon) for theft in won.thefts if theft.victim == seat)


def _if_all_pass(state: State, seat: Seat, move: Move) -> Round:
    """The Trickster too."""
    quiet = replace(state, hunt=replace(state.hunt, reserve=(), trickster_deck=()))
    state, events = TAILS.advance(quiet, seat, move)
    while state.phase == "hunt":
        state, happened = TAILS.advance(state, state.to_move[0], Pass())
        events += happened
    return Round(state, events)


def _is_sure(said: Said) -> bool:
    """Nobody could bid again, though each who has a card left held every card that has not been seen."""
    state, events = TAILS.advance(said.state, said.seat, said.better)
    while state.phase == "hunt":
        seat = state.to_move[0]
        player, shown = state.players[seat], {bid.card for bid in state.hunt.bids if bid.seat == seat}
        hand = tuple(card for card in player.available if card not in shown and player.hand)
        if (
            len(
                TAILS.legal(
                    replace(state, players=with_item(state.players, seat, replace(player, hand=hand))), seat
                )
            )
            > 1
        ):
            return False
        state, happened = TAILS.advance(state, seat, Pass())
        events += happened
    return not any(isinstance(event, BidMade) and event.seat is None for event in events)


def _beaten_by(state: State, card: int) -> int:
    holding = with_item(state.players, 0, replace(state.players[0], hand=(card,)))
    hunts = (Hunt(1, (BidMade(1, other, other),)) for other in range(1, 10))
    return sum(
        Bid(card) in TAILS.legal(replace(state, players=holding, phase="hunt", to_move=(0,), hunt=hunt), 0)
        for hunt in hunts
    )
