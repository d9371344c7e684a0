"""A review in words, with the table at each decision that it marks."""

from typing import Any

from msgspec.structs import replace

from actions.review import Reviewed
from engine.review import Judged, chances_by_round
from engine.table.record import steps_of
from engine.table.state import Table
from infra.clock import now_ms
from infra.table_store.stored_table import OffLog
from locales.coaching import move_text, verdict_text, why_text
from locales.words import Words
from webapp.review_bodies import GameReview, ReviewDecision, ReviewMoment, ReviewRound
from webapp.snapshots import Viewer


def review_body(reviewed: Reviewed, words: Words) -> GameReview:
    whole = reviewed.whole
    return GameReview(
        decisions=[
            ReviewDecision(each.move, each.played, each.best, each.chance, each.loss)
            for each in whole.decisions
        ],
        not_yours=reviewed.not_own,
        game=reviewed.stored.table.game.id,
        verdict=verdict_text(reviewed.own, words),
        rounds=whole.rounds,
        chances=[ReviewRound(each.round, each.chance) for each in chances_by_round(whole)],
        moments=[_moment(reviewed, each, words) for each in reviewed.marked],
    )


def _moment(reviewed: Reviewed, judged: Judged[Any], words: Words) -> ReviewMoment:
    stored, game = reviewed.stored, reviewed.stored.table.game
    person = stored.person_at(reviewed.seat)
    assert person is not None
    aside = OffLog("", stored.aside.people, language=stored.aside.language)
    then = replace(stored, table=_table_before(stored.table, judged.move), aside=aside)
    seen = Viewer(person.id, words).snapshot(then, now_ms())
    names = [player.name for player in seen.players]
    return ReviewMoment(
        move=judged.move,
        round=judged.round,
        is_mistake=judged.is_clear,
        played=move_text(judged.played, game, names, words),
        chance=round(judged.chance - judged.loss, 3),
        other=move_text(judged.best if judged.is_clear else judged.next_best, game, names, words),
        other_chance=round(judged.chance - judged.lead, 3),
        why=None if judged.why is None else why_text(judged.why, game, names, words),
        best=judged.best,
        snapshot=replace(seen, plannable=()),
    )


def _table_before(table: Table, move: int) -> Table:
    assert table.match is not None
    steps = steps_of(table)[: move + 1]
    return replace(
        table,
        status="playing",
        players=tuple(replace(player, away=False) for player in table.players),
        match=replace(table.match, state=steps[-1].state, moves=table.match.moves[:move]),
        events=tuple(event for step in steps for event in step.events),
        stop_votes=frozenset(),
        result=None,
        ended_at=None,
        rematch=None,
    )
