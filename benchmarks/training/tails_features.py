"""`engine.tails.computer.features` for many seats at once. A test holds the two equal."""

from typing import NamedTuple

import numpy as np

from benchmarks.training.arrays import Array
from benchmarks.training.tails_tables import CARDS, NOBODY, TRICKSTER, Tables
from engine.tails.cards import JOKER

NEXT = np.array([0, 2, 3, 4, 5, 6, 7, 8, 9, 1])
PREVIOUS = np.argsort(NEXT)


class Seen(NamedTuple):
    table: Array
    cards: Array
    # What the sparring partners go by.
    steals: Array
    from_best: Array
    answers: Array
    margin: Array


def one_hot(index: Array, size: int) -> Array:
    return np.asarray(index[:, None] == np.arange(size))


def round_from(number: Array, steps: Array | int) -> Array:
    return (number + steps - 1) % 9 + 1


def describe(tables: Tables, games: Array, seats: Array, usable: Array) -> Seen:
    count, n, rows = len(games), tables.seats, np.arange(len(games))
    hunting = tables.phase == "hunt"
    around = (games[:, None] * n + (seats[:, None] + np.arange(n)) % n).T

    def from_seat(array: Array) -> Array:
        """Indexed by places after the seat, then by game."""
        return np.asarray(array.reshape(tables.count * n, -1).take(around, axis=0))

    by_number, bid, hands = from_seat(tables.piles), from_seat(tables.bid), from_seat(tables.hand)
    ones = np.ones(10, np.float32)
    scores, held = by_number @ np.ones(by_number.shape[2], np.float32), hands.astype(np.float32) @ ones
    live = ((from_seat(tables.guards) == NOBODY) & ~from_seat(tables.resting) & ~bid)[1:].astype(np.float32)
    if hunting:
        live *= held[1:, :, None] > 0
    mine = hands[0] if hunting else usable
    needed, prize, card, bidder = (
        tables.needed[games],
        tables.prize[games],
        tables.card[games],
        tables.bidder[games],
    )
    # By card: the flames under the number that it would win as.
    piles, guarded = by_number[..., :10].copy(), by_number[0, :, :10]
    if tables.joker_is_number:
        piles[..., JOKER] = by_number[:, rows, np.where(card > JOKER, needed, JOKER)]
    steals, holders, best = piles[1:].sum(0), live.sum(0), scores[1:].max(0)
    keen = holders if tables.joker_is_number else (live * ~from_seat(tables.declined)[1:]).sum(0)
    is_best = (scores[1:] == best)[:, :, None]
    from_best = (piles[1:] * is_best).sum(0)
    margin = (scores[0] + prize.astype(np.float32))[:, None] + steals
    margin -= (scores[1:, :, None] - piles[1:]).max(0)

    follows = tables.fits[tables.one_higher(CARDS)].T.astype(np.float32)
    follows[JOKER] = 1
    after_joker = tables.fits[tables.one_higher(np.where(card == NOBODY, 9, needed))]

    def answering(amounts: Array) -> Array:
        total: Array = amounts @ follows
        total[:, JOKER] = (amounts * after_joker) @ ones
        return total

    answers = answering(holders)
    distance = np.where(CARDS == JOKER, NOBODY, (CARDS - np.arange(12)[:, None]) % 9)[needed]
    columns = [
        *(
            mine,
            tables.biddable(games),
            steals / 10,
            piles[0] / 10,
            from_best / 10,
            margin / 10,
            np.sign(margin),
        ),
        *(holders / (n - 1), keen / (n - 1), live[0], live[-1], (live * is_best).max(0)),
        *(answers / 10, answers == 0, 1 / (1 + answering(keen)), answering(mine.astype(np.float32))),
        *(answering(guarded * holders) / 20, steals[:, NEXT] / 10, holders[:, PREVIOUS] / (n - 1)),
        *(mine[:, PREVIOUS], one_hot(card, 10), bid[0], bid[1:].any(0), tables.to_come[games]),
        *(one_hot(tables.reserve_top(games), 10), one_hot(tables.reserve_top(games, 1), 10)),
        *(distance == step for step in range(9)),
    ]
    ahead = []
    if tables.joker_is_number:
        about = [mine, holders / (n - 1), steals / 10, guarded / 10]
        ahead = [
            np.stack(about, 2)[rows[:, None], round_from(needed[:, None], np.arange(9))].reshape(count, -1)
        ]
        victims = by_number[1:, :, :10] / 10
        neighbours = [each[:, round_from(CARDS, step)] for step in (-1, 1, 2) for each in about]
        neighbours += [live[0][:, NEXT], (victims * live[..., NEXT]).sum(0), (victims * live[..., :1]).sum(0)]
        for column in neighbours:
            column[:, JOKER] = column[rows, round_from(needed, 0)]
        columns += neighbours
    cards = np.stack(columns, dtype=np.float32).transpose(1, 2, 0)

    place = np.where((bidder == NOBODY) | (bidder == TRICKSTER), NOBODY, (bidder - seats) % n)
    lost = by_number[:, rows, tables.number[games]] * (card != NOBODY)
    if_passed = scores - lost + one_hot(place, n).T * (prize + lost.sum(0))
    margin_if_passed = if_passed[0] - if_passed[1:].max(0)
    style = from_seat(tables.bids_made)[1:].sum(0) / ((n - 1) * tables.round)
    rivals = np.zeros((count, 5, 6), np.float32)
    about = [(scores[1:] - scores[0]) / 10, held[1:] / 3, is_best[..., 0], *(live[..., c] for c in (0, 8, 9))]
    rivals[:, : n - 1] = np.stack(about).transpose(2, 1, 0)
    common = [
        tables.phase == "guard",
        tables.phase == "pick",
        hunting,
        tables.options.trickster,
        tables.round / 9,
    ]
    common += [tables.round == number for number in range(1, 10)] + [n == size for size in range(2, 7)]
    numbers = [
        *(
            prize / 4,
            tables.quiet_laps[games] / 2,
            needed / 9,
            card == NOBODY,
            card == JOKER,
            bidder == TRICKSTER,
        ),
        *(scores[0] / 10, (scores[0] - best) / 10, np.sign(scores[0] - best), lost[0] / 10),
        *(margin_if_passed / 10, np.sign(margin_if_passed)),
    ]
    parts = [
        *(np.tile(np.array(common, np.float32), (count, 1)), np.stack(numbers, 1), style),
        *(one_hot((tables.leader[games] - seats) % n, 6), one_hot(place, 6), rivals.reshape(count, 30)),
        *(mine, steals / 10, guarded / 10, *ahead),
    ]
    return Seen(np.concatenate(parts, 1, dtype=np.float32), cards, steals, from_best, answers, margin)
