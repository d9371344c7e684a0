"""A tutorial's script, played at a real table."""

from collections.abc import Iterator
from random import Random

from engine.game import AnyGame, RuleSet, Seat
from engine.records import RULES_REVISION
from engine.script import LEARNER_SEAT, Lesson, Rivals, Task
from engine.table import facts as f
from engine.table.decision import Decision
from engine.table.fold import next_version, opened
from engine.table.lobby import fill_with_computers
from engine.table.state import Table


def rehearse(
    game: AnyGame, rule_set: RuleSet = "rulebook"
) -> Iterator[tuple[Table, Lesson | None, Task | None]]:
    """Each position of the tutorial, with what is said there and what the learner must play."""
    if (script := game.club_tutorial if rule_set == "club" else game.tutorial) is None:
        return
    decision = Decision(opened(f.Opened(game.id, game.rule_sets[rule_set]), 0), 0, Random(0))
    decision.add(f.Sat(member=0, look=LEARNER_SEAT))
    fill_with_computers(decision, script.seats)
    decision.add(f.Started(tuple(range(script.seats)), script.deal, "", RULES_REVISION))
    decision.begin_turn()

    lesson = None
    for beat in script.beats:
        decision.table = next_version(decision.table, 0)
        if isinstance(beat, Lesson):
            if lesson is not None:
                yield decision.table, lesson, None
            lesson = beat
            continue
        yield decision.table, lesson, beat if isinstance(beat, Task) else None
        lesson = None
        for seat, move in (beat.moves if isinstance(beat, Rivals) else {LEARNER_SEAT: beat.move}).items():
            _play(decision, seat, move)
    yield next_version(decision.table, 0), lesson, None


def _play(decision: Decision, seat: Seat, move: object) -> None:
    table = decision.table
    if move not in table.game.legal(table.state, seat):
        raise ValueError(f"the tutorial of {table.game.id} has seat {seat} play {move}, which is not legal")
    decision.add_move(f.Moved(seat, move))
