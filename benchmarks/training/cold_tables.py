"""Many games of Cold Games at once, as arrays: the engine's rules, fast enough to learn from."""

from typing import Any, NamedTuple

import numpy as np

from benchmarks.training.arrays import Array
from engine.cold.cards import ATTACKS, BLANKS, FREEZE_LIMIT, POINT_DECK, ROUNDS, ROW_SIZE
from engine.cold.computer import features
from engine.cold.computer.features import CARDS_IN_SIGHT, Feud, Record, Situation, Standing
from engine.cold.state import Phase

VALUES = np.array([20, 10, 5, 0], np.float32)


class Inputs(NamedTuple):
    """A row for each decision. Rivals go clockwise from the viewer."""

    own: Array
    rivals: Array
    pools: Array
    """Weights of the rivals in each of: all who are in, those who aim at the viewer, the viewer's target."""


class Tables:
    """Arrays are indexed by game, then by seat."""

    def __init__(self, deck: Array, seats: int, forfeit: Array, share_all: Array) -> None:
        games = len(deck)
        self.deck, self.forfeit, self.share_all = deck, forfeit, share_all
        self.games, self.seats, self.round = np.arange(games), np.arange(seats), 0
        self.points, self.freezes, self.attacks_shown, self.blanks_shown = np.zeros((4, games, seats), "f")
        self.attacks, self.blanks = self.points + ATTACKS, self.points + BLANKS
        self.record = Record(*np.zeros((len(Record._fields), games, seats), "f"))
        self.wands, self.last_wands, self.all_wands = np.zeros((3, games, seats, seats), "f")
        self.laid_attack, self.queue = np.zeros((2, games, seats), bool)
        self.row = np.zeros((games, 3), "f")
        self.steward, self.turn = np.zeros((2, games), int)
        self.steward_on_offer = np.zeros(games, bool)

    @staticmethod
    def shuffled_decks(games: int, rng: np.random.Generator) -> Array:
        return rng.permuted(np.tile(POINT_DECK, (games, 1)), axis=1)

    @property
    def is_in(self) -> Array:
        return self.freezes < FREEZE_LIMIT

    @property
    def playing(self) -> Array:
        playing: Array = self.is_in & (self.is_in.sum(1, keepdims=True) > 1)
        return playing

    def best_rival_points(self, games: Array) -> Array:
        points = np.where(self.is_in[games], self.points[games], -1)
        ranked = np.sort(points, 1)
        return np.where(points == ranked[:, -1:], ranked[:, -2:-1], ranked[:, -1:])

    def expected_hits(self, games: Array) -> Array:
        chance = features.attack_chance(self.attacks_shown[games], self.blanks_shown[games])
        hits: Array = (chance[:, None] @ self.wands[games])[:, 0]
        return hits

    def best_cards(self, games: Array) -> Array:
        counts = self.row[games].cumsum(1)
        cards: Array = VALUES[(counts[:, None] <= np.arange(CARDS_IN_SIGHT)[:, None]).sum(2)]
        return cards

    def rivals_of(self, seat: Array) -> Array:
        rivals: Array = (seat[:, None] + self.seats[1:]) % len(self.seats)
        return rivals

    def begin_round(self) -> None:
        dealt = self.deck[:, self.round * ROW_SIZE : (self.round + 1) * ROW_SIZE]
        self.row *= self.share_all[:, None]
        self.row += (dealt[:, :, None] == VALUES[:3]).sum(1)
        self.round += 1
        self.steward = self._next(self.is_in, self.steward)
        self.laid_attack[:] = self.queue[:] = False

    def aim(self, game: Array, seat: Array, target: Array, attack: Array) -> None:
        self.wands[game, seat, target] = 1
        self.laid_attack[game, seat] = attack
        self.attacks[game, seat] -= attack
        self.blanks[game, seat] -= ~attack

    def duel(self, surrendered: Array) -> None:
        playing, wands = self.playing, self.wands
        wasted = (wands * surrendered[:, None]).any(2)
        shown = playing & ~surrendered & ~wasted
        attacked, bluffed = shown & self.laid_attack, shown & ~self.laid_attack
        hits, threatened = (wands * attacked[:, :, None]).sum(1), wands.any(1)

        record, target_points = self.record, (wands * self.points[:, None]).sum(2)
        record.duels[:] += playing
        record.stood[:] += threatened & ~surrendered
        record.fled[:] += threatened & surrendered
        record.fled_unthreatened[:] += ~threatened & surrendered
        record.aimed_at_leader[:] += playing & (target_points == self.best_rival_points(self.games))
        record.aimed_back[:] += (wands * self.last_wands.transpose(0, 2, 1)).sum(2)
        record.aimed_again[:] += (wands * self.last_wands).sum(2)
        record.just_attacked[:], record.just_bluffed[:] = attacked, bluffed
        self.all_wands += wands
        self.last_wands, self.wands = wands, np.zeros_like(wands)
        self.laid_attack[:] = False

        self.attacks_shown += attacked
        self.blanks_shown += bluffed
        self.freezes += hits
        self.queue = self.playing & ~surrendered & (hits == 0) & ~(wasted & self.forfeit[:, None])
        self.turn = self._next(self.queue, self.steward)
        self.steward_on_offer[:] = True

    def sharing_games(self) -> Array:
        return np.flatnonzero(self.queue.any(1) & self.row.any(1))

    def share(self, game: Array, steward: Array, kind: Array) -> None:
        """Whoever's turn it is takes the steward card, or else a card worth `VALUES[kind]`."""
        seat = self.turn[game]
        self.points[game, seat] += VALUES[kind] * ~steward
        self.row[game, kind] -= ~steward
        self.record.took_steward[game, seat] += steward
        self.steward[game[steward]] = seat[steward]
        self.steward_on_offer[game[steward]] = False
        self.queue[game, seat] = self.share_all[game]
        self.turn[game] = self._next(self.queue[game], seat + 1)

    def win_shares(self) -> Array:
        standing = np.where(self.is_in, self.points * ROUNDS - self.freezes, -np.inf)
        won = self.is_in & (standing == standing.max(1, keepdims=True))
        shares: Array = won / np.maximum(1, won.sum(1, keepdims=True))
        return shares

    def observe(self, phase: Phase, game: Array, seat: Array) -> Inputs:
        games, at = np.unique(game, return_inverse=True)
        is_in, points = self.is_in[games], self.points[games]
        distance = (self.seats - self.steward[games, None]) % len(self.seats)
        place = ((distance[:, None] < distance[:, :, None]) & is_in[:, None]).sum(2)
        standing = Standing(
            points,
            points - self.best_rival_points(games),
            self.freezes[games],
            self.attacks_shown[games],
            self.blanks_shown[games],
            place,
            self.wands[games].sum(1),
            self.expected_hits(games),
            self.queue[games],
        )
        record = Record(*(count[games] for count in self.record))
        players = _stack(features.of_player(standing, record, self.round))

        rival, row, me, table = self.rivals_of(seat), at[:, None], seat[:, None], game[:, None]
        feud = Feud(
            self.wands[table, rival, me],
            self.wands[table, me, rival],
            self.last_wands[table, rival, me],
            self.last_wands[table, me, rival],
            self.all_wands[table, rival, me],
        )
        ahead, earlier = points[row, rival] - points[row, me], place[row, rival] < place[row, me]
        situation = Situation(
            phase == "aim",
            phase == "sharing",
            self.round,
            is_in.sum(1)[at],
            self.forfeit[game],
            self.share_all[game],
            self.attacks[game, seat],
            self.blanks[game, seat],
            self.laid_attack[game, seat],
            self.queue[game].sum(1),
            self.row[game] @ VALUES[:3],
            self.row[game].sum(1),
        )
        own = _stack(features.of_situation(situation, list(self.best_cards(game).T)))
        feuds, rival_in = _stack(features.of_rival(feud, ahead, earlier, self.round)), is_in[row, rival]
        pools = [rival_in / rival_in.sum(1, keepdims=True), feud.aims_at_me, feud.is_my_target]
        return Inputs(
            np.concatenate([players[at, seat], own], 1),
            np.concatenate([players[row, rival], feuds], 2),
            np.stack(pools, 1, dtype="f"),
        )

    def _next(self, among: Array, start: Array) -> Array:
        seat: Array = np.where(among, (self.seats - start[:, None]) % len(self.seats), 99).argmin(1)
        return seat


def _stack(columns: list[Any]) -> Array:
    stacked = np.empty((len(columns), *np.shape(columns[-1])), "f")
    for index, column in enumerate(columns):
        stacked[index] = column
    return np.moveaxis(stacked, 0, -1)
