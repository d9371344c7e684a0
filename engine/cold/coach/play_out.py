"""From a seat's sight to the end of the round: the secrets are drawn, the move is made, and all play on."""

from math import comb

import numpy as np
from msgspec.structs import replace

from engine.cold.cards import ATTACKS, BLANKS, ROUNDS, ROW_SIZE
from engine.cold.computer.reading import ColdSight, own, rivals
from engine.cold.mind import mind
from engine.cold.mind.tables import ACTIONS, AIMS, ColdTables
from engine.cold.moves import Aim, Move
from engine.cold.view import PlayerView, View
from engine.cold.worlds import cards_to_come
from engine.mind.mind import mix_of
from engine.mind.tables import Array, Turns
from engine.trials import Trial, Worlds

SURPRISES = 0.01
"""How often a rival is taken to have aimed as `hard` would not."""
_HELD = np.arange(ATTACKS + 1)


def play_out(sight: ColdSight, worlds: Worlds[Move]) -> list[Trial[Move]]:
    view, seat = sight.view, own(sight.view).seat
    tables = ColdTables.at(view, worlds.games)
    if view.round < ROUNDS:
        next_row = slice(view.round * ROW_SIZE, (view.round + 1) * ROW_SIZE)
        tables.deck[:, next_row] = worlds.shuffled(cards_to_come(sight))[:, :ROW_SIZE]
    if view.phase == "sharing":
        for rival in rivals(view, seat):
            tables.attacks[:, rival] = worlds.drawn(
                _odds_of_holding(view.players[rival], ROUNDS - view.round)
            )
        return worlds.trials(mind().play_round_out(tables, worlds, seat), {})

    _aim(view, tables, worlds)
    chances = mind().play_round_out(tables, worlds, seat, has_moved=view.phase == "aim")
    duel = tables.last_duel
    tallies = {"hits": duel.hit_target[:, seat], "target_flees": duel.target_fled[:, seat]}
    for each in range(tables.seats):
        tallies |= {f"hit {each}": duel.was_hit[:, each], f"shares {each}": duel.shared[:, each]}
        tallies[f"out {each}"] = ~tables.is_in[:, each]
    return worlds.trials(chances, tallies)


def _odds_of_holding(player: PlayerView, cards: int) -> Array:
    """Each number of Attacks among so many cards, if those that went unseen were any of the rest."""
    attacks, blanks = ATTACKS - player.attacks_shown, BLANKS - player.blanks_shown
    return np.array(
        [comb(attacks, n) * comb(blanks, cards - n) if n <= cards else 0 for n in range(ATTACKS + 1)]
    )


def _aim(view: View, tables: ColdTables, worlds: Worlds[Move]) -> None:
    """Each rival holds and lays what `hard` would, given the wand, if that has been shown."""
    me, cards = own(view), ROUNDS + 1 - view.round
    others = np.array(rivals(view, me.seat))
    # A game for each number of Attacks that a rival may hold.
    aiming = ColdTables.at(replace(view, phase="aim"), len(_HELD))
    aiming.attacks[:] = _HELD[:, None]
    turns = Turns(np.tile(_HELD, len(others)), others.repeat(len(_HELD)))
    mix = mix_of(mind().think(aiming, turns, aiming.allowed(turns)))
    mixes = (mix / mix.sum(1, keepdims=True)).reshape(len(others), len(_HELD), ACTIONS)

    actions = np.zeros_like(tables.attacks)
    for rival, odds in zip(others.tolist(), mixes, strict=True):
        player = view.players[rival]
        if player.target is not None:
            shown = tables.actions_of([Aim("attack", player.target), Aim("blank", player.target)], rival)
            at_random = np.column_stack([_HELD, cards - _HELD]) / cards
            odds[:, shown] += SURPRISES * at_random
            odds *= np.isin(np.arange(ACTIONS), shown)
        drawn = worlds.drawn((odds[:, :AIMS] * _odds_of_holding(player, cards)[:, None]).T.ravel())
        actions[:, rival], tables.attacks[:, rival] = np.divmod(drawn, len(_HELD))

    if me.aim is None:
        actions[:, me.seat] = worlds.by_move(tables.actions_of(worlds.moves, me.seat))
    else:
        actions[:, me.seat] = tables.actions_of([me.aim], me.seat)
        tables.attacks[:, me.seat] += me.aim.card == "attack"
    tables.phase = "aim"
    turns = tables.turns()
    tables.play(turns, actions[turns])
