"""What everybody reads on a board of Cold Games."""

from collections.abc import Sequence
from dataclasses import replace

from bot.boards.game_board import Scene
from engine.cold.events import Duel, RowDealt, StewardTaken, Took
from engine.cold.view import View
from engine.game import Seat

_LONGEST_STORY = 90
"""With names, and a quarter of that beside the wands. A longer one has characters in their place."""


def news(scene: Scene[View]) -> list[str]:
    view, words = scene.view, scene.words
    if view.phase == "sharing":
        return _taken(scene, view.round, scene.short_names)
    at_risk = [
        scene.short_names[seat]
        for seat, player in enumerate(view.players)
        if not player.out and player.freezes + len(view.aiming_at(seat)) >= view.freeze_limit
    ]
    return ([words("chat-cold-at-risk", names=", ".join(at_risk))] if at_risk else []) + last_round(scene)


def rows(scene: Scene[View]) -> list[str]:
    seats = range(len(scene.view.players))
    return [line for seat in seats for line in (_row(scene, seat), *scene.said(seat))]


def final_row(scene: Scene[View], seat: Seat) -> str:
    """Freeze cards are told where they break a tie."""
    player, parts = scene.view.players[seat], [_score(scene, seat)]
    equals = {each.freezes for each in scene.view.players if not each.out and each.points == player.points}
    if player.out:
        parts.append(scene.words("chat-cold-out"))
    elif player.freezes and len(equals) > 1:
        parts.append(scene.words("chat-cold-freezes", count=player.freezes))
    return " · ".join(parts) + scene.left(seat)


def last_round(scene: Scene[View]) -> list[str]:
    """Edits may be merged, so the duel stays on the board in the next round."""
    duel = next((event for event in reversed(scene.events) if isinstance(event, Duel)), None)
    if duel is None or (_shows_wands(scene) and not duel.hits):
        return []
    story = _story(scene, duel, scene.short_names)
    if len(story) > _LONGEST_STORY // (4 if _shows_wands(scene) else 1):
        story = _story(scene, duel, scene.looks)
    return [scene.words("chat-cold-last-round", round=duel.round, story=story)]


def _shows_wands(scene: Scene[View]) -> bool:
    return scene.view.phase == "stance" and bool(scene.view.to_move)


def _story(scene: Scene[View], duel: Duel, names: Sequence[str]) -> str:
    words = scene.words
    attacks = ", ".join(f"{names[s.seat]} → {names[s.target]}" for s in duel.shown if s.card == "attack")
    story = [words("chat-cold-attacks", attacks=attacks) if attacks else words("chat-cold-no-hits")]
    if _shows_wands(scene):
        # The wands need the room, and only spent Attacks bear on this choice.
        return story[0]
    for told, seats in ("surrendered", duel.surrendered), ("aimed-in-vain", duel.wasted):
        if seats:
            story.append(words(f"chat-cold-{told}", names=", ".join(names[seat] for seat in seats)))
    return " ".join([*story, *_taken(scene, duel.round, names)])


def _score(scene: Scene[View], seat: Seat) -> str:
    return f"{scene.player(seat)} · {scene.words('chat-cold-points', points=scene.view.players[seat].points)}"


def _row(scene: Scene[View], seat: Seat) -> str:
    view, words = scene.view, scene.words
    player, row = view.players[seat], _score(replace(scene, names=scene.short_names), seat)
    if player.out:
        return f"{row} · {words('chat-cold-out')}"
    if signs := ("👑" if seat == view.steward else "") + "🧊" * player.freezes:
        row += f" {signs}"
    if view.duel is not None:
        return f"{row} · {_after_duel(scene, view.duel, seat)}"
    if player.target is not None:
        row += f" → {scene.short_names[player.target]}"
    if wands := len(view.aiming_at(seat)):
        row += f" · {words('chat-cold-under', count=wands)}"
    return f"{row} {'⏳' if seat in view.to_move else '✅'}"


def _after_duel(scene: Scene[View], duel: Duel, seat: Seat) -> str:
    words = scene.words
    if shot := next((shot for shot in duel.shown if shot.seat == seat), None):
        deed = words(f"chat-cold-{shot.card}-at", name=scene.short_names[shot.target])
    else:
        deed = words("chat-cold-gives-up" if seat in duel.surrendered else "chat-cold-wasted")
    if seat in scene.view.to_move:
        return f"{deed} 👈"
    if seat in duel.sharers:
        return f"{deed} · {words('chat-cold-shares')}"
    return f"{deed} · {words('chat-cold-hit')}" if seat in duel.hits else deed


def _taken(scene: Scene[View], round: int, names: Sequence[str]) -> list[str]:
    points: dict[Seat, int] = {}
    steward, current = None, 0
    for event in scene.events:
        if isinstance(event, RowDealt):
            current = event.round
        elif current == round and isinstance(event, Took):
            points[event.seat] = points.get(event.seat, 0) + event.points
        elif current == round and isinstance(event, StewardTaken):
            steward = event.seat
    shares = ", ".join(f"{names[seat]} +{total}" for seat, total in points.items())
    told = [scene.words("chat-cold-shared", shares=shares)] if shares else []
    return told if steward is None else [*told, scene.words("chat-cold-new-steward", name=names[steward])]
