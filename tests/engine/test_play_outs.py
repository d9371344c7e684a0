"""The coach's arrays play by the engine's rules: their games are written down, and played on the engine."""

from random import Random

import numpy as np
from msgspec.structs import replace

from engine.cold import moves as cold
from engine.cold.coach import play_out as cold_play_out
from engine.cold.coach import tables as cold_tables
from engine.tails import moves as tails
from engine.tails.coach import play_out as tails_play_out
from engine.tails.coach import players as tails_players
from engine.trials import Worlds
from tests.engine.random_play import every_set_up, positions

WORLDS = 6


def tails_on_the_engine(game, position, seat, move, monkeypatch):
    rounds, made = [], []

    class Noted(tails_players.Players):
        def pick(self, *arguments):
            self.hands = self.hands.copy()
            super().pick(*arguments)
            made.append(self.tables)
            rounds.append({"hands": self.hands, "deck": getattr(self.tables, "deck", None), "turns": []})

        def bids(self, bidder, has_turn):
            games, cards = super().bids(bidder, has_turn)
            rounds[-1]["turns"].append(
                (bidder, has_turn.copy(), dict(zip(games, cards.tolist(), strict=True)))
            )
            return games, cards

    monkeypatch.setattr(tails_play_out, "Players", Noted)
    (trial,) = game.play_out(position.sight(seat), Worlds([move], WORLDS, np.random.default_rng(0)))
    tables = made[0]

    for world in range(WORLDS):

        def hand(noted, holder, world=world):
            return tuple(card for card in range(10) if noted["hands"][:, holder, world].sum() >> card & 1)

        state = position.state
        deal, hunt = replace(state.deal, iguana=tuple(tables.iguana[:, world].tolist())), state.hunt
        if state.options.trickster:
            decks = [tuple(noted["deck"][:, world].tolist()) for noted in rounds]
            deal = replace(deal, trickster=(*deal.trickster[: state.round - 1], *decks))
            hunt = replace(hunt, trickster_deck=decks[0][10 - len(hunt.trickster_deck) :])
        players = tuple(replace(player, hand=hand(rounds[0], n)) for n, player in enumerate(state.players))
        state = replace(state, deal=deal, hunt=hunt, players=players)
        assert game.view(state, seat) == position.sight(seat).view
        state, _ = game.apply(state, seat, move)
        for noted in rounds:
            for picker in state.to_move if noted is not rounds[0] else ():
                state, _ = game.apply(state, picker, tails.Pick(hand(noted, picker)))
            for bidder, has_turn, bids in noted["turns"]:
                if has_turn[world]:
                    state, _ = game.apply(
                        state, bidder, tails.Bid(bids[world]) if world in bids else tails.Pass()
                    )
        yield state, tables.scores[:, world], trial.shares[world]


def cold_on_the_engine(game, position, seat, move, monkeypatch):
    duels, stewards, made = [], [], []

    class Noted(cold_tables.Tables):
        def __init__(self, *arguments):
            super().__init__(*arguments)
            made.append((self, self.deck))

        def duel(self, wands, attacks, surrenders):
            duels.append((wands.argmax(1), attacks, surrenders))
            return super().duel(wands, attacks, surrenders)

        def share(self, sharers, places, takes_steward):
            stewards.append(takes_steward)
            super().share(sharers, places, takes_steward)

    monkeypatch.setattr(cold_play_out, "Tables", Noted)
    (trial,) = game.play_out(position.sight(seat), Worlds([move], WORLDS, np.random.default_rng(0)))
    ((tables, deck),) = made

    for world in range(WORLDS):
        state, first = position.state, position.state.round
        points = (*state.deal.points[: 6 * first], *deck[:, world].tolist())
        assert game.deal_fault(state.options, replace(state.deal, points=points)) is None
        # Rivals get every card that they have not shown, since a world may deal them any of those.
        players = tuple(
            each if n == seat else replace(each, attacks=3 - each.attacks_shown, blanks=5 - each.blanks_shown)
            for n, each in enumerate(state.players)
        )
        state, _ = game.apply(
            replace(state, deal=replace(state.deal, points=points), players=players), seat, move
        )
        while state.to_move:
            mover, later = state.to_move[0], state.round - first
            if state.phase == "sharing":
                wants = stewards[later][mover, world] and state.row[0] == 5 and state.steward_on_offer
                chosen = cold.Steward() if wants else cold.Take(state.row[0])
            else:
                target, attacks, surrenders = (part[mover, world] for part in duels[later - 1])
                chosen = cold.Surrender() if surrenders else cold.Fight()
                if state.phase == "aim":
                    chosen = cold.Aim("attack" if attacks else "blank", int(target))
            state, _ = game.apply(state, mover, chosen)
        yield state, tables.points[:, world], trial.shares[world]


@every_set_up
def test_a_play_out_ends_as_the_same_moves_do_on_the_engine(game, options, seats, monkeypatch):
    on_the_engine = {"tails": tails_on_the_engine, "cold": cold_on_the_engine}[game.id]
    rng = Random(f"{options} {seats}")
    position = rng.choice(
        [each for each in positions(game, options, seats, 0) if each.state.phase in ("hunt", "sharing")]
    )
    (seat,) = game.to_move(position.state)
    move = rng.choice(game.legal(position.state, seat))

    for state, scores, share in on_the_engine(game, position, seat, move, monkeypatch):
        result = game.result(state)

        assert result.scores == tuple(scores)
        assert share == (seat in result.winners) / max(1, len(result.winners))
