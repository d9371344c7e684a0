"""What is worth telling of a finished game of Cold Games."""

from collections.abc import Iterator, Sequence

from engine.cold.events import Duel, Event, FrozenOut, RowDealt, StewardPassed, StewardTaken, Took
from engine.cold.moves import Aim, Fight, Move, Surrender
from engine.cold.state import State
from engine.story import Moment, Phrase, Step

Boldness = tuple[int, ...]


def tell(step: Step[State, Move, Event]) -> list[Phrase]:
    mover = {"name": (step.seat,)}
    told = []
    match step.move:
        case Aim(card, target):
            told.append(Phrase(f"aim-{card}", {**mover, "target": (target,)}))
        case Fight():
            told.append(Phrase("fight", mover))
        case Surrender():
            told.append(Phrase("surrender", mover))
    return [*told, *(phrase for event in step.events for phrase in _told(event))]


def best_moment(steps: Sequence[Step[State, Move, Event]]) -> Moment | None:
    """The boldest bluff; in a game with none, the boldest stand."""
    feats = [
        (boldness, index, phrase)
        for index, step in enumerate(steps)
        for event in step.events
        if isinstance(event, Duel)
        # The duel's own step may already have dealt the next round, which clears the wands.
        for boldness, phrase in _feats(steps[index - 1].state, event)
    ]
    if not feats:
        return None
    _, index, phrase = max(feats, key=lambda feat: feat[:2])
    return Moment(index, phrase)


def _feats(before: State, duel: Duel) -> Iterator[tuple[Boldness, Phrase]]:
    """A bluff is a Blank that made its target surrender. The more wands a fighter faced, the bolder."""
    aims = {seat: player.aim for seat, player in enumerate(before.players) if player.aim}
    for seat, aim in aims.items():
        wands = sum(other.target == seat for other in aims.values())
        values: dict[str, int | str] = {"round": duel.round, "count": wands}
        if seat in duel.wasted and aim.card == "blank":
            bluff = Phrase("best-bluff", {"name": (seat,), "target": (aim.target,)}, values)
            yield (True, seat not in duel.hits, wands, before.row[0]), bluff
        elif wands and seat not in duel.surrendered and seat not in duel.hits:
            yield (False, True, wands, before.row[0]), Phrase("best-stand", {"name": (seat,)}, values)


def _told(event: Event) -> list[Phrase]:
    match event:
        case RowDealt(round, row):
            return [Phrase("round", {}, {"round": round, "row": ", ".join(map(str, row))}, heading=True)]
        case Duel(shown=shown, sharers=sharers):
            hits = [
                Phrase("hit", {"name": (shot.seat,), "target": (shot.target,)})
                for shot in shown
                if shot.card == "attack"
            ]
            return [*hits, Phrase("sharers", {"names": sharers}) if sharers else Phrase("no-sharers")]
        case FrozenOut(seat):
            return [Phrase("frozen-out", {"name": (seat,)})]
        case Took(seat, points):
            return [Phrase("took", {"name": (seat,)}, {"count": points})]
        case StewardTaken(seat) | StewardPassed(seat):
            return [Phrase("steward", {"name": (seat,)})]
    return []
