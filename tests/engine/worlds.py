"""Other worlds: a whole history is rewritten wherever the rules say that a viewer cannot see it.

What is secret is worked out here from the moves, and not from a game's view, which is the thing on trial.
"""

from collections import Counter

from msgspec.structs import replace

from engine.cold import events as cold_events
from engine.cold import moves as cold
from engine.records import Replayed
from engine.tails import moves as tails
from engine.tails.events import RoundBegan, TricksterDrew


def another_world(position, viewer, rng):
    """A legal game that `viewer` (None for a watcher) should be unable to tell from `position`."""
    game, truth = position.game, position.state
    assert game.id in DISGUISES, f"Add {game.id} to DISGUISES, so that its secrets are tested"
    deal, disguise = DISGUISES[game.id](position, viewer, rng)
    state, events = game.start(len(game.scores(truth)), truth.options, deal)
    moves = []
    for index, (seat, move) in enumerate(position.moves):
        if seat != viewer:
            move = disguise(state, index, seat, move)
        state, happened = game.apply(state, seat, move)
        moves.append((seat, move))
        events += happened
    return Replayed(game, state, tuple(moves), events)


def _shuffled_below(deck, seen, rng):
    return (*deck[:seen], *rng.sample(deck[seen:], len(deck) - seen))


def _in_unfinished_phase(position, index):
    """Whether this move and all after it are answers to the simultaneous phase that is still open."""
    answers = 0
    for event in reversed(position.events):
        if event.__struct_config__.tag not in ("chose", "decided"):
            break
        answers += 1
    return index >= len(position.moves) - answers


def _tails(position, viewer, rng):
    game, truth = position.game, position.state
    round_number, drawn = 0, Counter()
    for event in position.events:
        round_number += isinstance(event, RoundBegan)
        drawn[round_number] += isinstance(event, TricksterDrew)
    deal = replace(
        truth.deal,
        iguana=_shuffled_below(truth.deal.iguana, truth.round, rng),
        trickster=tuple(
            _shuffled_below(deck, drawn[n], rng) for n, deck in enumerate(truth.deal.trickster, 1)
        ),
    )

    def disguise(state, index, seat, move):
        if isinstance(move, tails.Guard) and _in_unfinished_phase(position, index):
            return rng.choice(game.legal(state, seat))
        if not isinstance(move, tails.Pick):
            return move
        shown = set()
        for mover, later in position.moves[index + 1 :]:
            if mover == seat and isinstance(later, tails.Pick):
                break
            if mover == seat and isinstance(later, tails.Bid):
                shown.add(later.card)
        return rng.choice([pick for pick in game.legal(state, seat) if shown <= set(pick.cards)])

    return deal, disguise


def _cold(position, viewer, rng):
    truth = position.state
    deal = replace(truth.deal, points=_shuffled_below(truth.deal.points, 6 * truth.round, rng))
    duels = [event for event in position.events if isinstance(event, cold_events.Duel)]
    shown = {(duel.round, shot.seat): shot.card for duel in duels for shot in duel.shown}
    unseen = {}
    for seat in range(len(truth.players)):
        cards = Counter(attack=3, blank=5) - Counter(card for (_, by), card in shown.items() if by == seat)
        unseen[seat] = rng.sample(list(cards.elements()), cards.total())

    def disguise(state, index, seat, move):
        is_open = _in_unfinished_phase(position, index)
        if isinstance(move, cold.Aim):
            card = shown.get((state.round, seat)) or unseen[seat].pop()
            rivals = [other for other in state.survivors if other != seat]
            return cold.Aim(card, rng.choice(rivals) if is_open else move.target)
        return rng.choice([cold.Fight(), cold.Surrender()]) if is_open else move

    return deal, disguise


DISGUISES = {"tails": _tails, "cold": _cold}
"""Each gives another deal, and a function that swaps a move for one that looks the same."""
