"""What everybody reads on a board of Tails on Fire."""

from collections import Counter
from collections.abc import Iterable

from bot.boards.game_board import Scene
from engine.game import Seat
from engine.seats import clockwise
from engine.tails.bidding import stands_for
from engine.tails.cards import JOKER, OPOSSUMS, Card
from engine.tails.events import BidMade, GuardsShown, HuntBegan, IguanaKept, Passed, RoundWon
from engine.tails.view import View

_BIDS_SHOWN = 3
_STEALS_SHOWN = 2


def at_stake(scene: Scene[View]) -> list[str]:
    if scene.view.phase == "guard":
        return _clash(scene)
    return _biggest_steals(scene) if scene.view.standing is None else _bidding(scene, scene.view.standing)


def rows(scene: Scene[View]) -> list[str]:
    view, words = scene.view, scene.words
    seats = clockwise(view.leader, len(view.players))
    lines = [line for seat in seats for line in (_row(scene, seat), *scene.said(seat))]
    if view.options.trickster and view.phase != "guard":
        reserve = words("chat-tails-reserve", card=_named(scene, view.reserve[-1:]) or "—")
        lines.append(f"🦝 {words('tails-trickster')} · {reserve}")
    return lines


def last_round(scene: Scene[View]) -> list[str]:
    words = scene.words
    for event in reversed(scene.events):
        if isinstance(event, IguanaKept):
            return [words("chat-tails-kept", round=event.round)]
        if isinstance(event, RoundWon):
            name, card = _name(scene, event.seat), _card(scene, event.card, event.stands_for)
            won = words("chat-tails-won", round=event.round, name=name, card=card, flames=event.flames)
            stolen = ", ".join(f"{scene.names[theft.victim]} −{theft.flames}🔥" for theft in event.thefts)
            told = [won, *([words("chat-tails-stolen", thefts=stolen)] if stolen else [])]
            if event.seat is None:
                told.append(words("chat-tails-flames-leave"))
            return [" ".join(told)]
    return []


def _name(scene: Scene[View], seat: Seat | None) -> str:
    return scene.words("tails-trickster") if seat is None else scene.names[seat]


def _card(scene: Scene[View], card: Card, number: int | None = None) -> str:
    if card != JOKER:
        return scene.words("chat-tails-card", card=card)
    return scene.words("chat-tails-joker-as", number=number) if number else scene.words("chat-tails-joker")


def _thief(scene: Scene[View], number: int) -> str:
    """No card bears a number above nine."""
    return _card(scene, number) if number in OPOSSUMS else _card(scene, JOKER, number)


def _named(scene: Scene[View], cards: Iterable[Card]) -> str:
    return ", ".join(scene.words("chat-tails-joker") if card == JOKER else str(card) for card in cards)


def _guarded(view: View, thief: Seat | None = None) -> Counter[int]:
    """The flames that each number would steal."""
    flames: Counter[int] = Counter()
    for seat, player in enumerate(view.players):
        for pile in player.piles if seat != thief else ():
            flames[pile.number] += pile.flames
    return flames


def _biggest_steals(scene: Scene[View]) -> list[str]:
    steals = [
        scene.words("chat-tails-would-steal", card=_thief(scene, number), flames=flames)
        for number, flames in _guarded(scene.view).most_common(_STEALS_SHOWN)
        if flames > 1
    ]
    return [scene.words("chat-tails-loot", steals=", ".join(steals))] if steals else []


def _bidding(scene: Scene[View], standing: BidMade) -> list[str]:
    view, words = scene.view, scene.words
    bids = [
        f"{_name(scene, bid.seat)} {_card(scene, JOKER, bid.value) if bid.card == JOKER else bid.card}"
        for bid in view.bids[-_BIDS_SHOWN:]
    ]
    told = words("chat-tails-bids", bids=" → ".join(["…"] * (len(view.bids) > _BIDS_SHOWN) + bids))
    number = stands_for(view.options, standing.card, standing.value) or standing.card
    if flames := _guarded(view, standing.seat)[number]:
        told += f" {words('chat-tails-bid-steals', flames=flames)}"
    return [told]


def _row(scene: Scene[View], seat: Seat) -> str:
    view, words = scene.view, scene.words
    player, is_awaited = view.players[seat], seat in view.to_move
    parts = [scene.player(seat) if view.phase == "guard" else f"{scene.player(seat)} {player.flames}🔥"]
    if guards := list(dict.fromkeys(pile.number for pile in player.piles)):
        parts.append(words("chat-tails-guards", count=len(guards), cards=_named(scene, guards)))
    if view.phase != "hunt":
        if resting := player.resting:
            parts.append(words("chat-tails-resting", count=len(resting), cards=_named(scene, resting)))
        return f"{' · '.join(parts)} {'⏳' if is_awaited else '✅'}"
    if not player.hand_size:
        parts.append(words("chat-tails-row-no-cards"))
    elif not is_awaited and _has_just_passed(scene, seat):
        parts.append(words("chat-tails-row-pass"))
    return " · ".join(parts) + (" 👈" if is_awaited else "")


def _has_just_passed(scene: Scene[View], seat: Seat) -> bool:
    for event in reversed(scene.events):
        if isinstance(event, HuntBegan):
            break
        if isinstance(event, Passed | BidMade) and event.seat == seat:
            return isinstance(event, Passed)
    return False


def _clash(scene: Scene[View]) -> list[str]:
    shown = next((event for event in reversed(scene.events) if isinstance(event, GuardsShown)), None)
    return [] if shown is None else [scene.words("chat-tails-clash", names=scene.listed(shown.again))]
