"""A tutorial's script, played at a real table."""

from collections.abc import Iterator
from random import Random

from msgspec.structs import replace

from engine.game import AnyGame, RuleSet, Seat
from engine.script import LEARNER_SEAT, Lesson, Task
from engine.table import facts as f
from engine.table.decision import Decision
from engine.table.fold import next_version, opened
from engine.table.lobby import deal_cards, fill_with_computers, seat_person
from engine.table.state import Table
from engine.table.terms import Terms


def rehearse(
    game: AnyGame, rule_set: RuleSet = "rulebook"
) -> Iterator[tuple[Table, Lesson | None, Task | None]]:
    """Each position of the tutorial, with what is said there and what the learner must play."""
    if (script := game.club_tutorial if rule_set == "club" else game.tutorial) is None:
        return
    terms = Terms(seats_by_lot=False, deal=script.deal)
    real = opened(f.Opened.on_terms(game.id, game.rule_sets[rule_set], terms), 0)
    # Quick hunts would ask the computers what they want, so the script makes those passes itself.
    decision = Decision(replace(real, terms=replace(terms, quick_hunts=False)), 0, Random(0))
    seat_person(decision, f.OPENER)
    fill_with_computers(decision, script.seats)
    deal_cards(decision)

    def shown() -> Table:
        decision.table = next_version(decision.table, 0)
        return replace(decision.table, terms=terms)

    lesson = None
    for beat in script.beats:
        if isinstance(beat, Lesson):
            if lesson is not None:
                yield shown(), lesson, None
            lesson = beat
            continue
        task, moves = (beat, {LEARNER_SEAT: beat.move}) if isinstance(beat, Task) else (None, beat.moves)
        is_quick_pass = real.quick_hunts and all(move == game.pass_move for move in moves.values())
        if task or not is_quick_pass:
            yield shown(), lesson, task
            lesson = None
        for seat, move in moves.items():
            _play(decision, seat, move)
    yield shown(), lesson, None


def _play(decision: Decision, seat: Seat, move: object) -> None:
    table = decision.table
    if move not in table.game.legal(table.state, seat):
        raise ValueError(f"the tutorial of {table.game.id} has seat {seat} play {move}, which is not legal")
    decision.add_move(f.Moved(seat, move))
