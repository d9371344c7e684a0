"""Tails on Fire in a chat."""

from collections.abc import Iterable, Iterator, Sequence

from bot.boards import tails_lines
from bot.boards.game_board import COLOURS, Key, Press, Scene
from bot.buttons import in_rows, ticked
from engine.game import Seat
from engine.table.notes import Draft
from engine.tails import TAILS
from engine.tails.bidding import bid_fault
from engine.tails.cards import JOKER, NUMBERS, OPOSSUMS, Card, face
from engine.tails.choices import plannable, unseen_cards
from engine.tails.events import BidMade, Chose, Passed, RoundBegan
from engine.tails.moves import Bid, Guard, Move, Pass, Pick
from engine.tails.view import Own, View
from locales.coaching import move_text

_KEYS_IN_A_ROW = 5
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
        return [
            *tails_lines.at_stake(scene),
            *tails_lines.last_round(scene),
            "",
            *tails_lines.rows(scene),
        ]

    def prompt(self, scene: Scene[View]) -> str:
        view, words = scene.view, scene.words
        if view.phase == "guard":
            return words("chat-tails-guard-prompt")
        if view.phase == "pick":
            return words("chat-tails-pick-prompt", opening=_needed(scene))
        allowed = _allowed(view)
        ways = [_needed(scene)] if set(allowed) - {JOKER} else []
        if JOKER in allowed:
            is_a_number = view.options.joker != "own"
            ways.append(
                words("chat-tails-joker-as" if is_a_number else "chat-tails-joker-card", number=view.needed)
            )
        cards = f" {words('chat-or')} ".join(ways) or "—"
        return words("chat-tails-hunt-prompt", name=scene.names[view.to_move[0]], cards=cards)

    def keys(self, scene: Scene[View]) -> list[list[Key]]:
        cards = [Key(_label(scene, card), str(card)) for card in _allowed(scene.view)]
        return _with_pass(scene, cards, is_planned=False)

    def own_keys(self, scene: Scene[View], draft: Draft, plan: Sequence[Move]) -> list[list[Key]]:
        view, own = scene.view, _own(scene)
        if view.phase == "guard":
            return self.keys(scene) if own.seat in view.to_move else []
        is_awaited = own.seat in view.to_move
        held = own.available if view.phase == "pick" and is_awaited else own.hand
        chosen = {*_drafted(draft), *(move.card for move in plan if isinstance(move, Bid))}
        fitting = {card for card in own.hand if is_awaited and not own.faults[card]}
        cards = [
            Key(
                ticked(
                    _label(scene, card) if card in fitting and len(held) <= 2 else face(card), card in chosen
                ),
                str(card),
                "success" if card in chosen | fitting else None,
            )
            for card in _joker_last(held)
        ]
        return _with_pass(scene, cards, is_planned=Pass() in plan)

    def kind_of_decision(self, view: View) -> str:
        return view.phase

    def decisions(self, scene: Scene[View]) -> Iterator[tuple[Seat, str]]:
        choice = "guard"
        for event in scene.events:
            match event:
                case RoundBegan():
                    choice = "pick"
                case Chose(seat):
                    yield seat, choice
                case BidMade(int(seat)):
                    yield seat, "hunt"
                # A quick pass may have been the table's.
                case Passed(seat) if not scene.quick_hunts:
                    yield seat, "hunt"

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
        return Press(_picking(scene, picked), draft={"cards": picked}, brief=_so_far(scene, picked))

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
        fitting = [card for card in own.hand if is_awaited and not own.faults[card]]
        if is_awaited:
            parts.append(
                words("chat-tails-fit", cards=_faces(fitting)) if fitting else words("chat-tails-none-fit")
            )
        return " ".join([*parts, *_steals(scene, fitting)])

    def advice(self, scene: Scene[View], move: Move) -> str:
        return move_text(move, TAILS, scene.names, scene.words)

    def standing(self, scene: Scene[View], seat: Seat) -> str:
        return f"{scene.view.players[seat].flames}🔥"

    def final_rows(self, scene: Scene[View]) -> list[str]:
        players = scene.view.players
        return [
            f"{scene.player(seat)} · {players[seat].flames}🔥{scene.left(seat)}" for seat in scene.ranking()
        ]

    def last_round(self, scene: Scene[View]) -> list[str]:
        return tails_lines.last_round(scene)


def _own(scene: Scene[View]) -> Own:
    assert scene.view.own is not None
    return scene.view.own


def _joker_last(cards: Iterable[Card]) -> list[Card]:
    return sorted(cards, key=lambda card: (card == JOKER, card))


def _faces(cards: Iterable[Card]) -> str:
    return ", ".join(map(face, _joker_last(cards))) or "—"


def _allowed(view: View) -> list[Card]:
    """The cards that could be played, for all that a watcher knows. They stay put while people choose."""
    if view.phase == "guard":
        taken = {pile.guard for player in view.players for pile in player.piles}
        return [card for card in NUMBERS if card not in taken]
    if view.phase == "pick":
        return _joker_last({card for seat in range(len(view.players)) for card in unseen_cards(view, seat)})
    return [
        card
        for card in _joker_last(unseen_cards(view, view.to_move[0]))
        if not bid_fault(view.options, view.opening, view.standing, card)
    ]


def _label(scene: Scene[View], card: Card) -> str:
    view = scene.view
    has_room = view.options.bidding == "exact" or view.needed not in NUMBERS
    if card == JOKER and view.phase == "hunt" and has_room:
        return scene.words("chat-tails-joker-key", number=view.needed)
    return face(card)


def _with_pass(scene: Scene[View], cards: list[Key], *, is_planned: bool) -> list[list[Key]]:
    """Pass has the last row to itself, so that it keeps its place however many cards there are."""
    rows = in_rows(cards, _KEYS_IN_A_ROW)
    if scene.view.phase == "hunt":
        rows.append([Key(ticked(scene.words("chat-tails-pass"), is_planned), "pass", "primary")])
    return rows


def _needed(scene: Scene[View]) -> str:
    view = scene.view
    if view.options.bidding == "raise" and view.needed < 9:
        return scene.words("chat-tails-or-higher", number=view.needed)
    return str(view.needed)


def _drafted(draft: Draft) -> list[Card]:
    cards = draft.get("cards", [])
    return cards if isinstance(cards, list) else []


def _so_far(scene: Scene[View], picked: list[Card]) -> str:
    left = scene.words("chat-tails-pick-more", count=_own(scene).pick_size - len(picked))
    return f"{scene.words('chat-tails-so-far', cards=_faces(picked))} {left}" if picked else left


def _picking(scene: Scene[View], picked: list[Card]) -> str:
    available = _own(scene).available
    free = scene.words("chat-tails-free", cards=_faces(card for card in available if card not in picked))
    return " ".join([_so_far(scene, picked), free, *_steals(scene, available)])


def _steals(scene: Scene[View], cards: Sequence[Card]) -> list[str]:
    steals = _own(scene).steals
    best = max(cards, key=lambda card: steals[card], default=None)
    if best is None or not steals[best]:
        return []
    return [scene.words("chat-tails-steals", card=face(best), flames=steals[best])]
