"""Cold Games in a chat."""

from collections.abc import Sequence

from bot.boards.game_board import Key, Press, Scene
from engine.cold.cards import Card
from engine.cold.choices import why_not
from engine.cold.events import Duel, RowDealt, StewardTaken, Took
from engine.cold.moves import Aim, Fight, Move, Steward, Surrender, Take
from engine.cold.view import Own, View
from engine.game import Seat
from engine.table.notes import Draft

_CARD_SIGNS: dict[Card, str] = {"attack": "💥", "blank": "💨"}
_CARD_STYLES: dict[Card, str] = {"attack": "danger", "blank": "primary"}
_POINT_VALUES = (20, 10, 5)


class ColdBoard:
    icon = "❄️"
    looks: Sequence[str] = ("🎅", "👸", "🧝", "🦌", "🐧", "⛄")

    def heading(self, scene: Scene[View]) -> str:
        view = scene.view
        row = " ".join(
            f"{value}×{count}" if count > 3 else " ".join([str(value)] * count)
            for value in _POINT_VALUES
            if (count := view.row.count(value))
        )
        return scene.words("chat-cold-heading", round=view.round, rounds=view.rounds, row=row)

    def lines(self, scene: Scene[View]) -> list[str]:
        view, words = scene.view, scene.words
        rows = [_row(scene, seat) for seat in range(len(view.players))]
        if view.phase == "sharing":
            return ["", *rows, *_taken(scene, view.round)]
        legend = words("chat-cold-aim-legend" if view.phase == "aim" else "chat-cold-stance-legend")
        news = [words("chat-cold-begin")] if view.round == 1 and view.phase == "aim" else _last_round(scene)
        return [*news, "", *rows, legend]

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
                Key(words("chat-cold-take", points=v) if v in view.row else "·", f"take{v}")
                for v in _POINT_VALUES
            ]
            return (
                [takes, [Key(words("chat-cold-take-steward"), "steward")]]
                if view.steward_on_offer
                else [takes]
            )
        return [
            [
                Key(f"{sign} {scene.looks[seat]} {scene.names[seat]}", f"{card}{seat}", _CARD_STYLES[card])
                for card, sign in _CARD_SIGNS.items()
            ]
            for seat, player in enumerate(view.players)
            if not player.out
        ]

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

    def final_rows(self, scene: Scene[View]) -> list[str]:
        players = scene.view.players
        return [
            f"{scene.player(seat)} · {players[seat].points} {_frost(scene, seat)}".strip() + scene.left(seat)
            for seat in scene.ranking()
        ]

    def last_round(self, scene: Scene[View]) -> list[str]:
        return _last_round(scene)


def _own(scene: Scene[View]) -> Own:
    assert scene.view.own is not None
    return scene.view.own


def _moves_by_key(view: View) -> dict[str, Move]:
    if view.phase == "aim":
        return {f"{card}{seat}": Aim(card, seat) for card in _CARD_SIGNS for seat in range(len(view.players))}
    if view.phase == "stance":
        return {"fight": Fight(), "surrender": Surrender()}
    return {"steward": Steward(), **{f"take{points}": Take(points) for points in _POINT_VALUES}}


def _laid(scene: Scene[View], aim: Aim) -> str:
    return scene.words(
        "chat-cold-laid", name=scene.names[aim.target], card=scene.words(f"cold-card-{aim.card}")
    )


def _cards_left(scene: Scene[View], attacks: int, blanks: int) -> str:
    return scene.words("chat-cold-cards-left", attacks=attacks, blanks=blanks)


def _frost(scene: Scene[View], seat: Seat) -> str:
    player = scene.view.players[seat]
    return scene.words("chat-cold-out") if player.out else "🧊" * player.freezes


def _row(scene: Scene[View], seat: Seat) -> str:
    view = scene.view
    player = view.players[seat]
    standing = f"{scene.player(seat)} {player.points}"
    if player.out:
        return f"{standing} {_frost(scene, seat)}"
    if signs := ("👑" if seat == view.steward else "") + _frost(scene, seat):
        standing += f" {signs}"
    if view.duel is not None:
        return f"{standing} · {_after_duel(scene, view.duel, seat)}"
    if player.target is not None:
        standing += f" → {scene.looks[player.target]}"
    if wands := len(view.aiming_at(seat)):
        standing += f" · 🎯{wands}{'⚠️' if player.freezes + wands >= view.freeze_limit else ''}"
    return f"{standing} {'⏳' if seat in view.to_move else '✅'}"


def _after_duel(scene: Scene[View], duel: Duel, seat: Seat) -> str:
    shot = next((shot for shot in duel.shown if shot.seat == seat), None)
    if shot is not None:
        deed = f"{_CARD_SIGNS[shot.card]}{scene.looks[shot.target]}"
    else:
        deed = "🏳️" if seat in duel.surrendered else scene.words("chat-cold-wasted")
    if seat in scene.view.to_move:
        return f"{deed} 👈"
    if seat in duel.sharers:
        return f"{deed} · {scene.words('chat-cold-shares')}"
    return f"{deed} · {scene.words('chat-cold-hit')}" if seat in duel.hits else deed


def _last_round(scene: Scene[View]) -> list[str]:
    """Edits may be merged, so the duel stays on the board for the whole next round."""
    duel = next((event for event in reversed(scene.events) if isinstance(event, Duel)), None)
    if duel is None:
        return []
    deeds = [f"{scene.names[s.seat]} 💥 {scene.names[s.target]}" for s in duel.shown if s.card == "attack"]
    if duel.surrendered:
        deeds.append(f"🏳️ {scene.listed(duel.surrendered)}")
    story = " · ".join(deeds) or scene.words("chat-cold-no-hits")
    return [scene.words("chat-cold-last-round", round=duel.round, story=story), *_taken(scene, duel.round)]


def _taken(scene: Scene[View], round: int) -> list[str]:
    points: dict[Seat, int] = {}
    steward, current = None, 0
    for event in scene.events:
        if isinstance(event, RowDealt):
            current = event.round
        elif current == round and isinstance(event, Took):
            points[event.seat] = points.get(event.seat, 0) + event.points
        elif current == round and isinstance(event, StewardTaken):
            steward = event.seat
    shares = [f"{scene.names[seat]} +{total}" for seat, total in points.items()]
    if steward is not None:
        shares.append(f"{scene.names[steward]} 👑")
    return [scene.words("chat-cold-shared", shares=", ".join(shares))] if shares else []
