"""From a seat's sight to the end of the game: the secrets are drawn, the move is made, and all play on."""

from collections.abc import Sequence

import numpy as np

from engine.cold.cards import ROUNDS
from engine.cold.coach.players import Players
from engine.cold.coach.tables import VALUES, Tables
from engine.cold.computer.features import steward_tempts
from engine.cold.computer.reading import ColdSight, own
from engine.cold.moves import Aim, Fight, Move, Steward, Surrender, Take
from engine.cold.view import View
from engine.trials import Array, Trial, Worlds


def worth_trying(sight: ColdSight) -> Sequence[Move]:
    """A lesser card or a needless surrender could only look good by a quirk of the imagined rivals."""
    view = sight.view
    if view.phase == "sharing":
        tempts = view.steward_on_offer and steward_tempts(view.round, view.row[0], len(view.row))
        return [Take(view.row[0]), Steward()] if tempts else [Take(view.row[0])]
    if view.phase == "stance" and not view.aiming_at(own(view).seat):
        return [Fight()]
    return sight.legal


def play_out(sight: ColdSight, worlds: Worlds[Move]) -> list[Trial[Move]]:
    """The tallies are of this round's duel."""
    tables = Tables(sight, worlds)
    players, tallies = Players(tables, sight.view), {}
    if sight.view.phase == "sharing":
        _share_on(sight.view, players)
    else:
        tallies = _duel_on(sight.view, players)
    while tables.round < ROUNDS:
        tables.begin_round()
        wands = tables.wands(players.targets())
        attacks = players.lays_attack(wands)
        _finish_round(players, wands, attacks, players.surrenders(wands, attacks))
    return worlds.trials(tables.win_shares(players.viewer), tallies)


def _duel_on(view: View, players: Players) -> dict[str, Array]:
    tables, me, seat = players.tables, own(view), players.viewer
    worlds = tables.worlds
    aims = [aim for move in worlds.moves if isinstance(aim := me.aim or move, Aim)]
    targets = players.targets() if me.aim is None else worlds.known([p.target or 0 for p in view.players])
    targets[seat] = worlds.by_move([aim.target for aim in aims])
    wands = tables.wands(targets)
    attacks = players.lays_attack(wands)
    attacks[seat] = worlds.by_move([aim.card == "attack" for aim in aims])
    surrenders = players.surrenders(wands, attacks)
    if view.phase == "stance":
        surrenders[seat] = worlds.by_move([move == Surrender() for move in worlds.moves])

    sharers = _finish_round(players, wands, attacks, surrenders)
    flees = (wands[seat] & surrenders).any(0)
    return {
        "shares": sharers[seat],
        "hit": tables.freezes[seat] > view.players[seat].freezes,
        "out": ~tables.is_in[seat],
        "target_flees": flees,
        "hits": attacks[seat] & ~surrenders[seat] & ~flees,
    }


def _finish_round(players: Players, wands: Array, attacks: Array, surrenders: Array) -> Array:
    tables = players.tables
    players.attacks -= attacks
    sharers = tables.duel(wands, attacks, surrenders)
    places = tables.places(sharers, tables.steward)
    tables.share(sharers, places, players.takes_steward(sharers, places))
    return sharers


def _share_on(view: View, players: Players) -> None:
    tables, seat = players.tables, players.viewer
    taken = tables.worlds.by_move(
        [move.points if isinstance(move, Take) else 0 for move in tables.worlds.moves]
    )
    tables.points[seat] += taken
    tables.row -= taken >= VALUES
    tables.steward[taken == 0] = seat
    queue = view.queue if view.options.sharing == "all" else view.queue[1:]
    sharers = tables.worlds.known([each in queue for each in range(len(view.players))], bool)
    places = tables.places(sharers, np.array(seat + 1))
    tables.share(
        sharers, places, players.takes_steward(sharers, places) & (taken > 0) & view.steward_on_offer
    )
