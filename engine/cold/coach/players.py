"""How everybody plays on in a play-out: much as `normal` does, but a rival may be warier or more stubborn."""

import numpy as np

from engine.cold.cards import ATTACKS, BLANKS, FREEZE_LIMIT, POINT_DECK, ROUNDS
from engine.cold.coach.tables import Tables, total
from engine.cold.computer.normal import POINTS_A_ROUND
from engine.cold.computer.reading import own
from engine.cold.view import View
from engine.trials import Array

TEMPERS = np.array([0.6, 0.2, 0.2])
"""How many rivals are regular, wary and stubborn, before they have shown anything."""
FLINCHES = np.array([0.25, 0.85, 0.05])
"""How often each surrenders to a wand."""
CARELESS_TABLES = 0.25
"""At these, a lead draws few wands."""
PULL = np.array([2**20 * 0.92**behind for behind in range(sum(POINT_DECK) + 1)], np.float32)
"""How a player draws wands, by the points that they are behind."""


class Players:
    def __init__(self, tables: Tables, view: View) -> None:
        """Draws what the view hides: each rival's temper, and their Attacks before this round's card."""
        self.tables, me, worlds = tables, own(view), tables.worlds
        self.viewer = me.seat
        odds = TEMPERS * FLINCHES ** tables.fled[:, :1] * (1 - FLINCHES) ** tables.stood[:, :1]
        regular, wary, _ = (odds.cumsum(1) / odds.sum(1, keepdims=True)).T[..., None]
        temper = worlds.fractions(len(odds))
        temper[me.seat] = 0
        self._is_wary, self._is_stubborn = (temper > regular) & (temper <= wary), temper > wary
        self._carelessness = 2 * (worlds.fractions() < CARELESS_TABLES).astype(np.int16)

        self.attacks = np.zeros_like(tables.points)
        held = ROUNDS - view.round + (view.phase != "sharing")
        for seat, player in enumerate(view.players):
            if seat == me.seat:
                has_laid = view.phase == "stance" and me.aim is not None and me.aim.card == "attack"
                self.attacks[seat] = me.attacks + has_laid
            elif not player.out:
                unseen = ATTACKS - player.attacks_shown, BLANKS - player.blanks_shown
                self.attacks[seat] = worlds.by_world(worlds.rng.hypergeometric(*unseen, held, worlds.count))

    def targets(self) -> Array:
        """Leaders draw wands. Where a surrender costs the aimer's share, so do those who tend to stand."""
        tables = self.tables
        pull = PULL.take((tables.points.max(0) - tables.points) >> self._carelessness)
        if tables.options.forfeit:
            stands = (tables.stood + np.float32(2)) / (tables.stood + tables.fled + 2)
            stands /= 1 + np.float32(2) * (tables.freezes == FREEZE_LIMIT - 1)
            pull *= stands * stands * stands
        # Whole numbers, so that no rounding points a wand at its owner.
        lots = (pull.astype(np.int32) + 1) * tables.is_in
        ends = np.array([lots[: seat + 1].sum(0, dtype=np.int32) for seat in range(len(lots))])
        drawn = (tables.worlds.fractions(len(lots)) * (ends[-1] - lots)).astype(np.int32)
        drawn += lots * (drawn >= ends - lots)
        return total(ends[:, None] <= drawn)

    def lays_attack(self, wands: Array) -> Array:
        tables = self.tables
        at_leader = (wands & (self._leads() >= 0)).any(1)
        urge = self.attacks * (np.float32(0.6) + np.float32(0.9) * at_leader)
        blanks = ROUNDS + 1 - tables.round - self.attacks
        return np.asarray(tables.worlds.fractions(len(urge)) * (urge + blanks) < urge)

    def surrenders(self, wands: Array, attacks: Array) -> Array:
        tables, rounds_left = self.tables, ROUNDS - self.tables.round
        hit, put_out = self._risks(wands)
        lead, luck = self._leads(), tables.worlds.fractions(len(hit))
        is_fatal, is_desperate = put_out > 0.15, lead < -POINTS_A_ROUND * rounds_left
        flees = is_fatal & (luck < 0.95) | (hit > 0) & (lead > 2 * POINTS_A_ROUND * (rounds_left + 1))
        if rounds_left > 1:
            is_futile = tables.options.forfeit & (wands & (tables.freezes == FREEZE_LIMIT - 1)).any(1)
            flees |= ((hit > 0.55) | (hit > 0) & is_futile) & (luck < 0.8)
            flees |= (hit > 0.3) & ~attacks & (luck < 0.2)
        flees = flees & ~is_desperate | is_desperate & is_fatal & (luck < 0.5 * (rounds_left > 1))
        flees &= ~self._is_stubborn | is_fatal & (luck < 0.5)
        flees |= self._is_wary & wands.any(0) & (luck < 0.85)
        # Nobody is sure to stand.
        return np.asarray(
            tables.playing & (flees | (hit > 0) & (luck > 0.97) & (tables.seats != self.viewer))
        )

    def takes_steward(self, sharers: Array, places: Array) -> Array:
        """Whoever is offered the first 5, while first pick is still worth more."""
        tables = self.tables
        _, tens, cards = tables.row
        place = tens % np.maximum(1, total(sharers)) if tables.options.sharing == "all" else tens
        is_tempting = (tens < cards) & (tables.round < ROUNDS - (tables.options.sharing == "once"))
        return np.asarray(sharers & (places == place) & is_tempting & (tables.seats != tables.steward))

    def _leads(self) -> Array:
        """Over the best rival who is still in."""
        points = self.tables.points * self.tables.is_in
        best = points.max(0)
        is_alone = (points == best) & (total(points == best) == 1)
        return np.asarray(points - best + is_alone * (best - (points * ~is_alone).max(0)))

    def _risks(self, wands: Array) -> tuple[Array, Array]:
        """Of being hit, and of being put out, as anybody can count them."""
        tables = self.tables
        unseen = np.maximum(1, ROUNDS - tables.attacks_shown - tables.blanks_shown)
        chances = (np.float32(ATTACKS) - tables.attacks_shown) / unseen
        once, twice, thrice = np.zeros((3, *chances.shape), np.float32)
        for wand, chance in zip(wands, chances, strict=True):
            threat = wand * chance
            thrice += threat * (twice - thrice)
            twice += threat * (once - twice)
            once += threat * (1 - once)
        return once, thrice * (tables.freezes == 0) + twice * (tables.freezes == 1) + once * (
            tables.freezes == 2
        )
