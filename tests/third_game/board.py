"""Three Cards in a chat."""

from collections.abc import Sequence

from bot.boards.game_board import COLOURS, Key, Press, Scene
from engine.table.notes import Draft
from tests.third_game.game import CARDS, Play, Shown, View, why_not

_MOVES_BY_KEY = {str(card): Play(card) for card in CARDS}


class TrioBoard:
    icon = "🃏"
    looks: Sequence[str] = COLOURS

    def heading(self, scene: Scene[View]) -> str:
        return scene.words("chat-trio-heading", round=scene.view.round, prize=scene.view.prize)

    def lines(self, scene: Scene[View]) -> list[str]:
        shown = [event.cards for event in scene.events if isinstance(event, Shown)]
        return [
            f"{scene.player(seat)} · {score} {''.join(f'[{cards[seat]}]' for cards in shown)}"
            f"{'⏳' if seat in scene.view.to_move else '✅'}"
            for seat, score in enumerate(scene.view.scores)
        ]

    def prompt(self, scene: Scene[View]) -> str:
        return scene.words("chat-trio-prompt")

    def keys(self, scene: Scene[View]) -> list[list[Key]]:
        return [[Key(value, value) for value in _MOVES_BY_KEY]]

    def takes_standing_order(self, view: View) -> bool:
        return False

    def press(self, scene: Scene[View], value: str, draft: Draft) -> Press | None:
        if (move := _MOVES_BY_KEY.get(value)) is None:
            return None
        if fault := why_not(scene.view, move):
            return Press(scene.words(f"trio-why-{fault}"))
        return Press(scene.words("chat-trio-laid", card=move.card), move)

    def hand(self, scene: Scene[View], draft: Draft) -> str:
        view = scene.view
        assert view.seat is not None
        if view.own_card is not None:
            return scene.words("chat-trio-laid", card=view.own_card)
        return scene.words("chat-trio-hand", cards=", ".join(map(str, view.hands[view.seat])))

    def advice(self, scene: Scene[View], move: Play) -> str:
        return str(move.card)

    def final_rows(self, scene: Scene[View]) -> list[str]:
        ranking = sorted(enumerate(scene.view.scores), key=lambda each: -each[1])
        return [f"{scene.player(seat)} · {score}" for seat, score in ranking]
