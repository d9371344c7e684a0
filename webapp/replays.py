"""A finished game, step by step, with all cards face up."""

from msgspec.structs import replace

from engine.table.record import steps_of
from infra.accounts.people import PersonId
from infra.clock import now_ms
from infra.table_store.stored_table import StoredTable
from locales.story import phrase_text
from locales.words import Words
from webapp.bodies import BestMoment, Replay, ReplayStep
from webapp.snapshots import Viewer


def replay_of(stored: StoredTable, viewer_id: PersonId, link: str, words: Words) -> Replay:
    game, steps = stored.table.game, steps_of(stored.table)
    end = Viewer(viewer_id, words).snapshot(stored, now_ms())
    names = [player.name for player in end.players]
    moment = game.best_moment(steps)
    return Replay(
        link=link,
        end=replace(end, events=()),
        steps=[
            ReplayStep(
                seat=step.seat,
                round=game.round(step.state),
                to_move=game.to_move(step.state),
                scores=game.scores(step.state),
                view=game.view(step.state, None),
                reveal=game.reveal(step.state),
                events=step.events,
                told=[phrase_text(phrase, game.id, names, words) for phrase in game.tell(step)],
            )
            for step in steps
        ],
        best_moment=BestMoment(moment.step, phrase_text(moment.phrase, game.id, names, words))
        if moment
        else None,
    )
