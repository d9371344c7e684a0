"""Tails on Fire in a chat."""

from collections.abc import Iterable, Sequence

from bot.boards.game_board import COLOURS, Key, Press, Scene
from engine.game import Seat
from engine.seats import clockwise
from engine.table.notes import Draft
from engine.tails.cards import JOKER, NUMBERS, OPOSSUMS, Card, Pile, face
from engine.tails.choices import plannable
from engine.tails.events import BidMade, GuardsShown, HuntBegan, IguanaKept, Passed, RoundWon
from engine.tails.moves import Bid, Guard, Move, Pass, Pick
from engine.tails.view import Own, View

_GUARD_SIGNS = "⊕①②③④⑤⑥⑦⑧⑨⑩"
_CARD_OF_KEY = {str(card): card for card in OPOSSUMS}


class TailsBoard:
    icon = "🔥"
    looks: Sequence[str] = COLOURS

    def heading(self, scene: Scene[View]) -> str:
        view = scene.view
        if view.phase == "guard":
            return scene.words("tails-name")
        return scene.words("chat-tails-heading", round=view.round, rounds=view.rounds, prize=view.prize)

    def lines(self, scene: Scene[View]) -> list[str]:
        view, words = scene.view, scene.words
        rows = [_row(scene, seat) for seat in clockwise(view.leader, len(view.players))]
        if view.phase == "guard":
            return [_clash(scene) or words("chat-tails-guard-hint"), "", *rows]
        if view.options.trickster:
            reserve = words("chat-tails-reserve", card=_faces(view.reserve[-1:]))
            rows.append(" · ".join([f"🦝 {words('tails-trickster')}", reserve, *_in_hunt(scene, None)]))
        return [*_last_round(scene), "", *rows, *_help(scene)]

    def prompt(self, scene: Scene[View]) -> str:
        view, words = scene.view, scene.words
        if view.phase == "guard":
            return words("chat-tails-guard-prompt")
        if view.phase == "pick":
            return words("chat-tails-pick-prompt", opening=_needed(view))
        joker_fits = view.standing is not None and view.standing.card != JOKER
        fitting = [_needed(view)] if view.needed in NUMBERS else []
        joker = words("chat-tails-joker")
        if view.options.joker == "number":
            joker = words("chat-tails-joker-as", number=view.needed)
        cards = f" {words('chat-or')} ".join(fitting + ([joker] if joker_fits else []))
        return words("chat-tails-hunt-prompt", name=scene.names[view.to_move[0]], cards=cards)

    def keys(self, scene: Scene[View]) -> list[list[Key]]:
        # The same ten keys in the same places, whatever anybody holds.
        cards = [Key(face(card), str(card)) for card in (*NUMBERS, JOKER)]
        rows = [cards[:5], cards[5:]]
        if scene.view.phase == "pick":
            rows.append([Key(scene.words("chat-tails-reset"), "reset")])
        if scene.view.phase == "hunt":
            rows.append([Key(scene.words("chat-tails-pass"), "pass", "primary")])
        return rows

    def takes_standing_order(self, view: View) -> bool:
        return view.phase != "guard"

    def press(self, scene: Scene[View], value: str, draft: Draft) -> Press | None:
        view, words, own = scene.view, scene.words, _own(scene)
        if (view.phase, value) == ("hunt", "pass"):
            return Press(words("chat-tails-passed"), Pass())
        if (view.phase, value) == ("pick", "reset"):
            return Press(_picking(scene, []), draft={})
        if (card := _CARD_OF_KEY.get(value)) is None:
            return None
        if fault := own.faults[card]:
            return Press(f"{words(f'tails-why-{fault}')} {self.hand(scene, draft)}")
        if view.phase == "guard":
            return Press(words("chat-tails-guard-chosen", card=card), Guard(card))
        if view.phase == "hunt":
            return Press(words("chat-tails-bid-made", card=face(card)), Bid(card))
        picked = sorted(set(_drafted(draft)) ^ {card})
        if len(picked) == own.pick_size:
            return Press(words("chat-tails-picked", cards=_faces(picked)), Pick(tuple(picked)))
        return Press(_picking(scene, picked), draft={"cards": picked})

    def takes_plans(self, view: View) -> bool:
        return view.phase == "hunt"

    def press_ahead(self, scene: Scene[View], value: str, plan: Sequence[Move]) -> Press | None:
        own, words, card = _own(scene), scene.words, _CARD_OF_KEY.get(value)
        if card is None and value != "pass":
            return None
        if not own.hand:
            return Press(words("chat-tails-hand-empty"))
        if card is not None and card not in own.hand:
            return Press(f"{words(f'tails-why-{own.faults[card]}')} {self.hand(scene, {})}")
        move = Pass() if card is None else Bid(card)
        changed = [each for each in plannable(scene.view) if (each in plan) != (each == move)]
        undo = [] if move in plan else [words("chat-plan-undo")]
        return Press(" ".join([self.told_plan(scene, changed), *undo]), plan=changed)

    def told_plan(self, scene: Scene[View], plan: Sequence[Move]) -> str:
        if not (cards := [move.card for move in plan if isinstance(move, Bid)]):
            return scene.words("chat-tails-plan-pass" if plan else "chat-order-off")
        told = "chat-tails-plan-bid-or-pass" if Pass() in plan else "chat-tails-plan-bid"
        return scene.words(told, cards=_faces(cards))

    def hand(self, scene: Scene[View], draft: Draft) -> str:
        view, words, own = scene.view, scene.words, _own(scene)
        is_awaited = own.seat in view.to_move
        if view.phase == "guard":
            if is_awaited:
                return words("chat-tails-free", cards=_faces(c for c in NUMBERS if not own.faults[c]))
            guard = own.guard_choice or view.players[own.seat].piles[0].guard
            return words("chat-tails-guard-chosen", card=guard)
        if view.phase == "pick" and is_awaited:
            return _picking(scene, _drafted(draft))
        parts = [words("chat-tails-hand", cards=_faces(own.hand))]
        fitting = [card for card in own.hand if not own.faults[card]]
        if view.phase == "hunt":
            parts.append(
                words("chat-tails-fit", cards=_faces(fitting)) if fitting else words("chat-tails-none-fit")
            )
        return " ".join([*parts, *_steals(scene, fitting)])

    def advice(self, scene: Scene[View], move: Move) -> str:
        if isinstance(move, Pass):
            return scene.words("chat-tails-pass")
        return _faces(move.cards if isinstance(move, Pick) else [move.card])

    def final_rows(self, scene: Scene[View]) -> list[str]:
        players = scene.view.players
        return [
            f"{scene.player(seat)} · {players[seat].flames}🔥{scene.left(seat)}" for seat in scene.ranking()
        ]

    def last_round(self, scene: Scene[View]) -> list[str]:
        return _last_round(scene)


def _own(scene: Scene[View]) -> Own:
    assert scene.view.own is not None
    return scene.view.own


def _faces(cards: Iterable[Card]) -> str:
    ordered = sorted(cards, key=lambda card: card == JOKER)
    return ", ".join(map(face, ordered)) or "—"


def _help(scene: Scene[View]) -> list[str]:
    view, words = scene.view, scene.words
    legend = "chat-tails-legend" if view.options.joker == "own" else "chat-tails-legend-number"
    lines = [words(legend)] if view.round <= 2 else []
    if scene.quick_hunts and view.phase == "hunt" and scene.computers.count(False) > 1:
        lines.append(words("chat-tails-ahead"))
    return lines


def _pile(pile: Pile) -> str:
    return f"{_GUARD_SIGNS[pile.number]}{'⁺' if pile.stands_for else ''}{pile.flames}"


def _needed(view: View) -> str:
    return f"{view.needed}+" if view.options.bidding == "raise" and view.needed < 9 else str(view.needed)


def _drafted(draft: Draft) -> list[Card]:
    cards = draft.get("cards", [])
    return cards if isinstance(cards, list) else []


def _picking(scene: Scene[View], picked: list[Card]) -> str:
    own, words = _own(scene), scene.words
    so_far = [words("chat-tails-so-far", cards=_faces(picked))] if picked else []
    left = words("chat-tails-pick-more", count=own.pick_size - len(picked))
    free = words("chat-tails-free", cards=_faces(card for card in own.available if card not in picked))
    return " ".join([*so_far, left, free, *_steals(scene, own.available)])


def _steals(scene: Scene[View], cards: Sequence[Card]) -> list[str]:
    steals = _own(scene).steals
    best = max(cards, key=lambda card: steals[card], default=None)
    if best is None or not steals[best]:
        return []
    return [scene.words("chat-tails-steals", card=face(best), flames=steals[best])]


def _row(scene: Scene[View], seat: Seat) -> str:
    view = scene.view
    player = view.players[seat]
    parts = [f"{scene.player(seat)} {player.flames}🔥" if view.phase != "guard" else scene.player(seat)]
    if player.piles:
        parts.append(" ".join(map(_pile, player.piles)))
    if view.phase == "hunt":
        return " · ".join([*parts, f"🎴{player.hand_size}", *_in_hunt(scene, seat)])
    if player.resting:
        parts.append(f"💤 {_faces(player.resting)}")
    return f"{' · '.join(parts)} {'⏳' if seat in view.to_move else '✅'}"


def _in_hunt(scene: Scene[View], seat: Seat | None) -> list[str]:
    """What this player did last in the hunt."""
    view = scene.view
    if view.phase != "hunt":
        return []
    if seat in view.to_move:
        return ["👈"]
    for event in reversed(scene.events):
        if isinstance(event, HuntBegan):
            break
        if isinstance(event, Passed) and event.seat == seat:
            return [scene.words("chat-tails-row-pass")]
        if isinstance(event, BidMade) and event.seat == seat:
            bid = f"+1={event.value}" if event.card == JOKER else str(event.card)
            return [f"⭐{bid}" if event == view.standing else scene.words("chat-tails-row-bid", card=bid)]
    return []


def _clash(scene: Scene[View]) -> str | None:
    shown = next((event for event in reversed(scene.events) if isinstance(event, GuardsShown)), None)
    return None if shown is None else scene.words("chat-tails-clash", names=scene.listed(shown.again))


def _last_round(scene: Scene[View]) -> list[str]:
    words = scene.words
    for event in reversed(scene.events):
        if isinstance(event, IguanaKept):
            return [words("chat-tails-kept", round=event.round)]
        if isinstance(event, RoundWon):
            name = words("tails-trickster") if event.seat is None else scene.names[event.seat]
            card = f"+1={event.stands_for}" if event.stands_for else face(event.card)
            won = words("chat-tails-won", round=event.round, name=name, card=card, flames=event.flames)
            if not event.thefts:
                return [won]
            stolen = ", ".join(f"{scene.names[theft.victim]} −{theft.flames}🔥" for theft in event.thefts)
            return [won, words("chat-tails-stolen", thefts=stolen)]
    return []
