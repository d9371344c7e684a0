"""Cold Games in a chat."""

from collections.abc import Iterator, Sequence

from bot.boards import cold_lines
from bot.boards.game_board import Key, Press, Scene
from engine.cold.cards import Card
from engine.cold.choices import why_not
from engine.cold.events import Decided, RowDealt, StewardTaken, Took, WandsShown
from engine.cold.moves import Aim, Fight, Move, Steward, Surrender, Take
from engine.cold.view import Own, View
from engine.game import Seat
from engine.table.notes import Draft

_CARD_STYLES: dict[Card, str] = {"attack": "danger", "blank": "primary"}
_POINT_VALUES = (20, 10, 5)
_NEW_ROW = 6
"""Only a row that has grown from round to round is too long to spell out."""


class ColdBoard:
    icon = "❄️"
    looks: Sequence[str] = ("🎅", "👸", "🧝", "🦌", "🐧", "⛄")

    def heading(self, scene: Scene[View]) -> str:
        view = scene.view
        row = " ".join(
            f"{value}×{count}" if count > 3 and len(view.row) > _NEW_ROW else " ".join([str(value)] * count)
            for value in _POINT_VALUES
            if (count := view.row.count(value))
        )
        return scene.words("chat-cold-heading", round=view.round, rounds=view.rounds, row=row)

    def lines(self, scene: Scene[View]) -> list[str]:
        return [*cold_lines.news(scene), "", *cold_lines.rows(scene)]

    def prompt(self, scene: Scene[View]) -> str:
        view = scene.view
        if view.phase == "sharing":
            return scene.words("chat-cold-sharing-prompt", name=scene.names[view.to_move[0]])
        return scene.words(f"chat-cold-{view.phase}-prompt", name=scene.names[view.steward])

    def keys(self, scene: Scene[View]) -> list[list[Key]]:
        view, words = scene.view, scene.words
        if view.phase == "stance":
            return [
                [Key(f"⚔️ {words('cold-fight')}", "fight", "success")],
                [Key(f"🏳️ {words('cold-surrender')}", "surrender", "danger")],
            ]
        if view.phase == "sharing":
            takes = [
                Key(words("chat-cold-take", points=v), f"take{v}") for v in _POINT_VALUES if v in view.row
            ]
            steward = [Key(words("chat-cold-take-steward"), "steward")]
            return [takes, steward] if view.steward_on_offer else [takes]
        return [
            [
                Key(words(f"chat-cold-{card}-at", name=scene.short_names[seat]), f"{card}{seat}", style)
                for card, style in _CARD_STYLES.items()
            ]
            for seat, player in enumerate(view.players)
            if not player.out
        ]

    def own_keys(self, scene: Scene[View], draft: Draft, plan: Sequence[Move]) -> list[list[Key]]:
        moves = _moves_by_key(scene.view)
        rows = ([key for key in row if not why_not(scene.view, moves[key.value])] for row in self.keys(scene))
        return [row for row in rows if row]

    def kind_of_decision(self, view: View) -> str:
        return view.phase

    def decisions(self, scene: Scene[View]) -> Iterator[tuple[Seat, str]]:
        choice = "aim"
        for event in scene.events:
            match event:
                case RowDealt():
                    choice = "aim"
                case WandsShown():
                    choice = "stance"
                case Decided(seat):
                    yield seat, choice
                case Took(seat) | StewardTaken(seat):
                    yield seat, "sharing"

    def takes_standing_order(self, view: View) -> bool:
        return True

    def press(self, scene: Scene[View], value: str, draft: Draft) -> Press | None:
        view, words, own = scene.view, scene.words, _own(scene)
        move = _moves_by_key(view).get(value)
        if move is None:
            return None
        if fault := why_not(view, move):
            reason = words(f"cold-why-{fault}")
            return Press(f"{reason} {self.hand(scene, draft)}" if view.phase == "aim" else reason)
        match move:
            case Aim(card):
                left = _cards_left(scene, own.attacks - (card == "attack"), own.blanks - (card == "blank"))
                return Press(f"{_laid(scene, move)} {left}", move)
            case Surrender() if not view.aiming_at(own.seat) and not draft:
                return Press(words("chat-cold-surrender-sure"), draft={"type": "surrender"})
            case Take(points):
                return Press(words("chat-cold-took", points=points), move)
        return Press(words(f"chat-cold-chose-{value}"), move)

    def hand(self, scene: Scene[View], draft: Draft) -> str:
        view, words, own = scene.view, scene.words, _own(scene)
        player = view.players[own.seat]
        if player.out:
            return words("chat-cold-you-are-out")
        left = _cards_left(scene, own.attacks, own.blanks)
        if own.aim is None or view.phase == "sharing":
            return left
        if view.phase == "aim":
            return f"{_laid(scene, own.aim)} {left}"
        if own.stance is not None:
            return f"{words(f'chat-cold-chose-{own.stance}')} {_laid(scene, own.aim)}"
        wands, hits_left = len(view.aiming_at(own.seat)), view.freeze_limit - player.freezes
        danger = [words("chat-cold-danger", count=hits_left)] if wands >= hits_left else []
        return " ".join([words("chat-cold-aimed-at", count=wands), *danger, _laid(scene, own.aim)])

    def advice(self, scene: Scene[View], move: Move) -> str:
        if isinstance(move, Aim):
            return _laid(scene, move)
        moves = _moves_by_key(scene.view)
        return next(key.label for row in self.keys(scene) for key in row if moves[key.value] == move)

    def standing(self, scene: Scene[View], seat: Seat) -> str:
        player = scene.view.players[seat]
        return f"{scene.words('chat-cold-points', points=player.points)} {'🧊' * player.freezes}".rstrip()

    def final_rows(self, scene: Scene[View]) -> list[str]:
        return [cold_lines.final_row(scene, seat) for seat in scene.ranking()]

    def last_round(self, scene: Scene[View]) -> list[str]:
        return cold_lines.last_round(scene)


def _own(scene: Scene[View]) -> Own:
    assert scene.view.own is not None
    return scene.view.own


def _moves_by_key(view: View) -> dict[str, Move]:
    if view.phase == "aim":
        return {
            f"{card}{seat}": Aim(card, seat) for card in _CARD_STYLES for seat in range(len(view.players))
        }
    if view.phase == "stance":
        return {"fight": Fight(), "surrender": Surrender()}
    return {"steward": Steward(), **{f"take{points}": Take(points) for points in _POINT_VALUES}}


def _laid(scene: Scene[View], aim: Aim) -> str:
    return scene.words(
        "chat-cold-laid", name=scene.names[aim.target], card=scene.words(f"cold-card-{aim.card}")
    )


def _cards_left(scene: Scene[View], attacks: int, blanks: int) -> str:
    return scene.words("chat-cold-cards-left", attacks=attacks, blanks=blanks)
