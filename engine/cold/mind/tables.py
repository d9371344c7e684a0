"""The rules of Cold Games over arrays. A test holds them equal to the engine's."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from engine.cold.cards import ATTACKS, FREEZE_LIMIT, POINT_DECK, ROUNDS, ROW_SIZE, Deal, Options
from engine.cold.mind import features
from engine.cold.moves import Aim, Fight, Move, Steward, Surrender, Take
from engine.cold.state import Phase
from engine.cold.view import View
from engine.game import Seat
from engine.mind.tables import MOST_SEATS, Array, Seen, Tables, Turns

POINTS = np.array(sorted(set(POINT_DECK), reverse=True))
NOBODY = -1

# Actions: an Attack and a Blank for each rival, clockwise, and then these.
AIMS = 2 * (MOST_SEATS - 1)
_OTHERS: list[Move] = [Fight(), Surrender(), Steward(), *map(Take, POINTS.tolist())]
FIGHT, SURRENDER, STEWARD, FIRST_TAKE = range(AIMS, AIMS + 4)
ACTIONS = AIMS + len(_OTHERS)
_SCRAMBLE = np.random.default_rng(0).integers(2**62, size=64)


class Duel(NamedTuple):
    """How it went, by game and seat."""

    was_hit: Array
    hit_target: Array
    target_fled: Array
    shared: Array


class ColdTables(Tables[Options, Deal, View, Move]):
    last_duel: Duel
    # One more part is shared by all Attacks.
    PARTS = np.vstack(
        [np.eye(ACTIONS), [action in range(0, AIMS, 2) for action in range(ACTIONS)]], dtype="f"
    )

    def __init__(self, options: Options, seats: int, count: int) -> None:
        super().__init__(options, seats, count)
        self.phase: Phase = "aim"
        self.points, self.freezes, self.attacks_shown, self.blanks_shown = np.zeros((4, count, seats), "f")
        self.attacks = np.full((count, seats), ATTACKS)
        """Those in hand. The rest of a hand is Blanks."""
        self.target = np.full((count, seats), NOBODY)
        self.laid_attack, self.shares = np.zeros((2, count, seats), bool)
        self.steward, self.turn = np.zeros((2, count), int)
        self.steward_on_offer = np.zeros(count, bool)
        self.row = np.zeros((count, len(POINTS)), int)
        """How many cards of each value it holds."""
        self.deck = np.zeros((count, len(POINT_DECK)), int)

    def start(self, deals: Sequence[Deal]) -> None:
        self.deck[:] = [deal.points for deal in deals]
        self._begin_round(1)

    def _resume(self, view: View) -> None:
        self.phase, self.round, self.steward[:] = view.phase, view.round, view.steward
        self.points[:], self.freezes[:], self.attacks_shown[:], self.blanks_shown[:] = zip(
            *((p.points, p.freezes, p.attacks_shown, p.blanks_shown) for p in view.players), strict=True
        )
        self.target[:] = [NOBODY if player.target is None else player.target for player in view.players]
        self.row[:] = [view.row.count(points) for points in POINTS.tolist()]
        if view.queue:
            self.shares[:, view.queue], self.turn[:] = True, view.queue[0]
            self.steward_on_offer[:] = view.steward_on_offer
        if own := view.own:
            self.attacks[:, own.seat] = own.attacks
            self.laid_attack[:, own.seat] = own.aim is not None and own.aim.card == "attack"

    @property
    def is_in(self) -> Array:
        return np.asarray(self.freezes < FREEZE_LIMIT)

    @property
    def playing(self) -> Array:
        is_in = self.is_in
        return np.asarray(is_in & (is_in.sum(1, keepdims=True) > 1) & (self.phase != "over"))

    def turns(self) -> Turns:
        if self.phase == "sharing":
            games = np.flatnonzero(self.shares.any(1))
            return Turns(games, self.turn[games])
        return Turns(*np.nonzero(self.playing))

    def allowed(self, turns: Turns) -> Array:
        """Of the point cards, only the best. No fight for a seat that wins for sure by surrendering."""
        allowed = np.zeros((len(turns.games), ACTIONS), bool)
        if self.phase == "aim":
            targets, attacks = self.freezes[self.around(turns)][:, 1:] < FREEZE_LIMIT, self.attacks[turns]
            aims = 2 * (self.seats - 1)
            allowed[:, 0:aims:2] = targets & (attacks > 0)[:, None]
            allowed[:, 1:aims:2] = targets & (attacks <= ROUNDS - self.round)[:, None]
        elif self.phase == "stance":
            allowed[:, FIGHT], allowed[:, SURRENDER] = ~self._is_out_of_reach(turns), True
        else:
            allowed[:, STEWARD] = self.steward_on_offer[turns.games]
            allowed[np.arange(len(allowed)), FIRST_TAKE + (self.row[turns.games] > 0).argmax(1)] = True
        return allowed

    def observe(self, turns: Turns) -> Seen:
        return features.observe(self, turns)

    def fingerprints(self, turns: Turns) -> Array:
        by_seat = [self.points, self.freezes, self.attacks_shown, self.blanks_shown, self.shares]
        if self.phase == "stance":
            by_seat.append(self.target)
        public = np.concatenate(
            [*by_seat, self.row, self.steward[:, None], self.steward_on_offer[:, None]], 1
        )
        own = (turns.seats * (ATTACKS + 1) + self.attacks[turns]) * 2 + self.laid_attack[turns]
        return np.asarray((public.astype(int) @ _SCRAMBLE[: public.shape[1]])[turns.games] + own)

    def actions_of(self, moves: Sequence[Move], seat: Seat, game: int = 0) -> list[int]:
        return [
            2 * ((move.target - seat) % self.seats - 1) + (move.card == "blank")
            if isinstance(move, Aim)
            else AIMS + _OTHERS.index(move)
            for move in moves
        ]

    def play(self, turns: Turns, actions: Array) -> None:
        if self.phase == "aim":
            self.target[turns] = (turns.seats + 1 + actions // 2) % self.seats
            self.laid_attack[turns] = actions % 2 == 0
            self.attacks -= self.laid_attack
            self.phase = "stance"
            return
        if self.phase == "stance":
            self._duel(turns.only(actions == FIGHT))
        else:
            self._share(turns, actions)
        if not self.shares.any():
            self._end_round()

    def merits(self) -> Array:
        return np.asarray(self.is_in * sum(POINT_DECK) * 2 + self.points - self.freezes / ROUNDS)

    def rewards(self) -> Array:
        """A shared win is worth less than its share: it is often a stalemate."""
        merit = self.merits()
        won = self.is_in & (merit == merit.max(1, keepdims=True))
        return np.asarray(won / np.maximum(won.sum(1, keepdims=True), 1) ** 2)

    def _is_out_of_reach(self, turns: Turns) -> Array:
        points, row = (self.points * self.is_in)[self.around(turns)], self.row[turns.games]
        if self.options.sharing == "all":
            reach = row @ POINTS + (ROUNDS - self.round) * ROW_SIZE * POINTS[0]
        else:
            reach = ((row > 0) * POINTS).max(1) + (ROUNDS - self.round) * POINTS[0]
        return np.asarray(points[:, 0] > points[:, 1:].max(1) + reach)

    def _begin_round(self, round: int) -> None:
        self.phase, self.round = "aim", round
        dealt = self.deck[:, (round - 1) * ROW_SIZE : round * ROW_SIZE, None]
        self.row = self.row * (self.options.sharing == "all") + (dealt == POINTS).sum(1)
        self.target[:], self.laid_attack[:] = NOBODY, False

    def _duel(self, fighters: Turns) -> None:
        fights = np.zeros_like(self.shares)
        fights[fighters] = True
        target_fights = np.take_along_axis(fights, self.target, 1)
        shown = fights & target_fights
        lands = shown & self.laid_attack
        hits = (lands[..., None] & (self.target[..., None] == np.arange(self.seats))).sum(1)
        self.attacks_shown += lands
        self.blanks_shown += shown & ~lands
        self.freezes += hits
        self.shares = (shown if self.options.forfeit else fights) & (hits == 0) & self.playing
        self.last_duel = Duel(hits > 0, lands, ~target_fights, self.shares.copy())
        self.phase, self.steward_on_offer[:] = "sharing", True
        self.turn = self._first_from(self.steward, self.shares)

    def _share(self, turns: Turns, actions: Array) -> None:
        takes = actions >= FIRST_TAKE
        takers, stewards, kinds = turns.only(takes), turns.only(~takes), actions[takes] - FIRST_TAKE
        self.points[takers] += POINTS[kinds]
        self.row[takers.games, kinds] -= 1
        self.steward[stewards.games], self.steward_on_offer[stewards.games] = stewards.seats, False
        if self.options.sharing == "once":
            self.shares[turns] = False
        self.shares &= self.row.any(1, keepdims=True)
        self.turn = self._first_from(self.turn + 1, self.shares)

    def _end_round(self) -> None:
        self.steward = self._first_from(self.steward, self.is_in)
        if self.round < ROUNDS and self.playing.any():
            self._begin_round(self.round + 1)
        else:
            self.phase = "over"

    def _first_from(self, seats: Array, among: Array) -> Array:
        """Clockwise."""
        distance = (np.arange(self.seats) - seats[:, None]) % self.seats
        return np.asarray(np.where(among, distance, self.seats).argmin(1))
