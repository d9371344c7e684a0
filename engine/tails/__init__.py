"""Tails on Fire: bid opossums for the iguana's flames, and steal your rivals' bonfires."""

from typing import TYPE_CHECKING

from engine.deferred import deferred
from engine.game import Game
from engine.tails import cards, choices, rules, story, tutorial, view, worlds
from engine.tails.events import Event
from engine.tails.moves import Move, Pass
from engine.tails.state import State

if TYPE_CHECKING:
    from engine.tails.coach.play_out import play_out
    from engine.tails.coach.reasons import explain, name_move
    from engine.tails.computer import choose
    from engine.tails.mind import mind
else:
    choose = deferred("engine.tails.computer:choose")
    mind = deferred("engine.tails.mind:mind")
    play_out = deferred("engine.tails.coach.play_out:play_out")
    explain = deferred("engine.tails.coach.reasons:explain")
    name_move = deferred("engine.tails.coach.reasons:name_move")

TAILS: Game[cards.Options, cards.Deal, State, Move, view.View, Event] = Game(
    id="tails",
    options_type=cards.Options,
    deal_type=cards.Deal,
    view_type=view.View,
    reveal_type=view.Reveal,
    move_type=Move,
    event_type=Event,
    rulebook={"joker": "chain"},
    club={"bidding": "exact", "joker": "number"},
    recommended="club",
    oldest_leads=True,
    seats=cards.seats,
    is_swingy=lambda options, seats: seats in (2, 3) and not options.trickster,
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
    pass_move=Pass(),
    plannable=choices.plannable,
    computer=choose,
    tutorial=tutorial.SCRIPT,
    club_tutorial=tutorial.CLUB_SCRIPT,
    phrases=("mine", "nothing", "hands-off", "leader", "spare-me", "well-played"),
    world=worlds.world,
    mind=mind,
    play_out=play_out,
    explain=explain,
    name_move=name_move,
    reveal=view.reveal,
    tell=story.tell,
    best_moment=story.best_moment,
)
