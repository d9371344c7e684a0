"""A whole state that looks the same from a seat, with all that the seat cannot see drawn at random."""

from collections import Counter
from random import Random

from engine.cold import cards
from engine.cold.events import Event, RowDealt, Took
from engine.cold.moves import Aim, Move
from engine.cold.state import Player, Stance, State
from engine.cold.view import View
from engine.game import Sight


def world(sight: Sight[View, Move, Event], rng: Random) -> State:
    view = sight.view
    assert view.own is not None
    players = []
    for seat, player in enumerate(view.players):
        attacks, blanks, aim, stance = view.own.attacks, view.own.blanks, view.own.aim, view.own.stance
        if seat != view.own.seat:
            attacks, blanks, aim, stance = _secrets(view, seat, rng)
        public = (player.points, player.freezes, player.attacks_shown, player.blanks_shown)
        players.append(Player(attacks, blanks, aim, stance, *public))

    left = cards_to_come(sight)
    deal = cards.Deal((*[0] * (view.round * cards.ROW_SIZE), *rng.sample(left, len(left))))
    sharing = (view.row, view.duel, view.queue, view.steward_on_offer)
    return State(
        view.options, deal, tuple(players), view.phase, view.to_move, view.round, view.steward, *sharing
    )


def cards_to_come(sight: Sight[View, Move, Event]) -> list[int]:
    """What is left of the deck, in ascending order."""
    deck = Counter(cards.POINT_DECK)
    row: Counter[int] = Counter()
    for event in sight.events:
        if isinstance(event, RowDealt):
            carried = row if sight.view.options.sharing == "all" else Counter()
            row = Counter(event.row)
            deck -= row - carried
        elif isinstance(event, Took):
            row[event.points] -= 1
    return sorted(deck.elements())


def _secrets(view: View, seat: int, rng: Random) -> tuple[int, int, Aim | None, Stance | None]:
    player = view.players[seat]
    unseen: list[cards.Card] = ["attack"] * (cards.ATTACKS - player.attacks_shown)
    unseen += ["blank"] * (cards.BLANKS - player.blanks_shown)
    rng.shuffle(unseen)
    has_answered = seat not in view.to_move and not player.out
    has_laid = has_answered or view.phase != "aim"
    hand = unseen[: cards.ROUNDS - view.round + (not has_laid)]
    aim = None
    if has_laid and not player.out and view.phase != "sharing":
        rivals = [other for other, rival in enumerate(view.players) if other != seat and not rival.out]
        aim = Aim(unseen[-1], rng.choice(rivals) if player.target is None else player.target)
    elif player.target is not None:
        aim = Aim("blank", player.target)
    stances: list[Stance] = ["fight", "surrender"]
    stance = rng.choice(stances) if view.phase == "stance" and has_answered else None
    return hand.count("attack"), hand.count("blank"), aim, stance
