"""Cold Games: aim a wand, bluff, and share the points with whoever is left standing."""

from typing import TYPE_CHECKING

from engine.cold import cards, choices, rules, story, tutorial, view, worlds
from engine.cold.events import Event
from engine.cold.moves import Move
from engine.cold.state import State
from engine.deferred import deferred
from engine.game import Game

if TYPE_CHECKING:
    from engine.cold.coach.play_out import play_out
    from engine.cold.coach.reasons import explain, name_move
    from engine.cold.computer import choose
    from engine.cold.mind import mind
else:
    choose = deferred("engine.cold.computer:choose")
    mind = deferred("engine.cold.mind:mind")
    play_out = deferred("engine.cold.coach.play_out:play_out")
    explain = deferred("engine.cold.coach.reasons:explain")
    name_move = deferred("engine.cold.coach.reasons:name_move")

COLD: Game[cards.Options, cards.Deal, State, Move, view.View, Event] = Game(
    id="cold",
    options_type=cards.Options,
    deal_type=cards.Deal,
    view_type=view.View,
    reveal_type=view.Reveal,
    move_type=Move,
    event_type=Event,
    club={"forfeit": False, "sharing": "all"},
    seats=cards.seats,
    deal=cards.deal,
    deal_fault=cards.deal_fault,
    start=rules.start,
    to_move=lambda state: state.to_move,
    legal=rules.legal,
    advance=rules.advance,
    round=lambda state: state.round,
    scores=rules.scores,
    merits=rules.merits,
    winners=rules.winners,
    view=view.view,
    why_not=choices.why_not,
    forced=choices.forced,
    fallback=choices.fallback,
    standing_order=choices.standing_order,
    is_out=lambda view, seat: view.players[seat].out,
    computer=choose,
    tutorial=tutorial.SCRIPT,
    club_tutorial=tutorial.CLUB_SCRIPT,
    phrases=("no-bluff", "only-blank", "give-up", "not-afraid", "leader", "truce"),
    world=worlds.world,
    mind=mind,
    play_out=play_out,
    explain=explain,
    name_move=name_move,
    reveal=view.reveal,
    tell=story.tell,
    best_moment=story.best_moment,
)
