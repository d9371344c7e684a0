"""The strongest player: it draws its moves from a network that learned by self-play."""

import math
from random import Random

from engine.cold.cards import Options
from engine.cold.computer import features, network, weights_club
from engine.cold.computer.features import CARDS_IN_SIGHT, Feud, Situation, Standing
from engine.cold.computer.reading import ColdSight, Memory, lead, own, rivals, threats
from engine.cold.moves import Aim, Fight, Move, Steward, Surrender, Take
from engine.cold.view import View
from engine.game import Seat

DECISIVENESS = 2.0
"""Training rewards trying things out. Play keeps the close choices mixed, and drops most long shots."""
CLUB = network.read(vars(weights_club))
"""It reads no habits and keeps its long shots, so that it is hard to steer or to foresee."""


def choose(sight: ColdSight, rng: Random) -> Move:
    return choose_by(*mind(sight.view.options), sight, rng)


def mind(options: Options) -> tuple[network.Weights, float]:
    """The network and the temperature for these rules."""
    if options == Options(forfeit=False, sharing="all"):
        return CLUB, 1
    return network.GENERAL, 1 / DECISIVENESS


def choose_by(weights: network.Weights, temperature: float, sight: ColdSight, rng: Random) -> Move:
    view = sight.view
    if view.phase == "sharing" and not (
        view.steward_on_offer and features.steward_tempts(view.round, view.row[0], len(view.row))
    ):
        return Take(view.row[0])
    scores = _scores(view, observe(sight), weights)
    moves = [move for move in sight.legal if move in scores]
    best = max(scores[move] for move in moves)
    return rng.choices(moves, [math.exp((scores[move] - best) / temperature) for move in moves])[0]


def _scores(view: View, inputs: network.Inputs, weights: network.Weights) -> dict[Move, float]:
    if view.phase != "aim":
        choices: list[Move] = [Fight(), Surrender(), Take(view.row[0]), Steward()]
        return dict(zip(choices, network.choice_scores(inputs, weights), strict=True))
    scores: dict[Move, float] = {}
    for target, attack, bluff in zip(
        rivals(view, own(view).seat), *network.aim_scores(inputs, weights), strict=True
    ):
        scores[Aim("attack", target)], scores[Aim("blank", target)] = attack, bluff
    return scores


def observe(sight: ColdSight) -> network.Inputs:
    view, me = sight.view, own(sight.view).seat
    memory, others = Memory(sight.events, len(view.players)), rivals(view, me)
    standings = {seat: _standing(view, seat) for seat in (me, *others)}
    feuds = {seat: _feud(view, memory, me, seat) for seat in others}

    def player(seat: Seat) -> list[float]:
        return features.of_player(standings[seat], memory.record(seat), view.round)

    def rival(seat: Seat) -> list[float]:
        mine, theirs = standings[me], standings[seat]
        return features.of_rival(
            feuds[seat], theirs.points - mine.points, theirs.place < mine.place, view.round
        )

    best_cards = [*view.row, *[0] * CARDS_IN_SIGHT][:CARDS_IN_SIGHT]
    return network.Inputs(
        player(me) + features.of_situation(_situation(view), best_cards),
        [player(seat) + rival(seat) for seat in others],
        [
            [1 / len(others)] * len(others),
            [feud.aims_at_me for feud in feuds.values()],
            [feud.is_my_target for feud in feuds.values()],
        ],
    )


def _standing(view: View, seat: Seat) -> Standing:
    player, seats = view.players[seat], len(view.players)
    chances = threats(view, seat) if view.phase == "stance" else []
    place = sum(
        (other - view.steward) % seats < (seat - view.steward) % seats for other in rivals(view, seat)
    )
    return Standing(
        points=player.points,
        lead=lead(view, seat),
        freezes=player.freezes,
        attacks_shown=player.attacks_shown,
        blanks_shown=player.blanks_shown,
        place=place,
        wands=len(chances),
        expected_hits=sum(chances),
        in_queue=seat in view.queue,
    )


def _feud(view: View, memory: Memory, me: Seat, rival: Seat) -> Feud:
    return Feud(
        aims_at_me=view.phase == "stance" and view.players[rival].target == me,
        is_my_target=view.phase == "stance" and view.players[me].target == rival,
        just_aimed_at_me=memory.last_wands[rival] == me,
        was_my_target=memory.last_wands[me] == rival,
        times_aimed_at_me=sum(wands[rival] == me for wands in memory.wands),
    )


def _situation(view: View) -> Situation:
    me = own(view)
    return Situation(
        aiming=view.phase == "aim",
        sharing=view.phase == "sharing",
        round=view.round,
        survivors=sum(not player.out for player in view.players),
        forfeit=view.options.forfeit,
        share_all=view.options.sharing == "all",
        attacks=me.attacks,
        blanks=me.blanks,
        laid_attack=view.phase == "stance" and me.aim is not None and me.aim.card == "attack",
        queue=len(view.queue),
        row_total=sum(view.row),
        row_size=len(view.row),
    )
