"""The coach is right in plain cases, never peeks, and says only what is beyond the noise."""

import dataclasses
import re
from collections import defaultdict
from itertools import product
from random import Random

import msgspec
import numpy as np
import pytest
from msgspec.structs import replace

from benchmarks.arena.claims import Said
from benchmarks.arena.reviews import CLAIMS
from engine.cold import COLD
from engine.cold import cards as cold_cards
from engine.cold import state as cold
from engine.cold.moves import Aim, Fight, Steward, Surrender, Take
from engine.game import Sight
from engine.records import replay_steps
from engine.review import (
    Judged,
    NoReview,
    Review,
    RoundChance,
    best_decision,
    chances_by_round,
    costliest,
    judge,
    review,
    verdict,
)
from engine.story import Step
from engine.suggestion import hint, suggest
from engine.tails import TAILS
from engine.tails import cards as tails_cards
from engine.tails import state as tails
from engine.tails.cards import JOKER, Pile
from engine.tails.events import BidMade
from engine.tails.moves import Bid, Pass, Pick
from engine.trials import Trial, Worlds
from locales.coaching import move_text, verdict_text, why_text
from locales.languages import FOLDER, LANGUAGES
from locales.words import words_for
from tests.engine.random_play import every_rule_set, every_set_up, positions, record
from tests.engine.worlds import another_world
from tests.third_game import game as trio

NAMES = ["Ann", "Bob", "Eve", "Ivo", "Kim", "Lev"]


def judged(game, state, played, effort=0.25):
    sight = Sight(game.view(state, 0), game.legal(state, 0), (), ())
    return judge(game, sight, 0, played, seed=1, effort=effort)


def said(game, entry):
    return why_text(entry.why, game, NAMES, words_for("en"))


def last_hunt(players, bids=(), phase="hunt", **options):
    """Round 9 opens at 6 and offers 4 flames. Seat 0 is to move."""
    options = tails_cards.Options(**options)
    deal = replace(tails_cards.deal(options, Random(0)), iguana=(1, 2, 3, 4, 5, 7, 8, 9, 6))
    return tails.State(options, deal, tuple(players), phase, (0,), tails.Hunt(6, bids), round=9, leader=1)


def last_round(players, phase, **fields):
    deal = cold_cards.Deal(cold_cards.POINT_DECK)
    options = cold_cards.Options(**fields.pop("options", {}))
    return cold.State(options, deal, tuple(players), phase, (0,), 8, row=(20, 10, 5, 5), **fields)


@pytest.mark.parametrize("bidding", ["raise", "exact"])
@pytest.mark.parametrize("joker", ["own", "number", "chain"])
@pytest.mark.parametrize(("seats", "trickster"), [(2, False), (3, True), (6, False)])
def test_passing_up_a_sure_win_in_the_last_round_loses_everything(bidding, joker, seats, trickster):
    resting = (JOKER, 8, 9)
    players = [tails.Player((Pile(1, 1),), hand=(2, 3, 7)), tails.Player((Pile(7, 9),), resting, (1, 2))]
    players += [tails.Player((), resting, (1, 2, 3))] * (seats - 2)
    state = last_hunt(players, (BidMade(1, 6, 6),), bidding=bidding, joker=joker, trickster=trickster)

    thrown, taken = judged(TAILS, state, Pass(), 0.01), judged(TAILS, state, Bid(7), 0.01)

    assert (thrown.best, thrown.chance, thrown.is_clear) == (Bid(7), 1, True)
    assert thrown.loss == 1
    assert said(TAILS, thrown) == "The 7 wins the game: nobody can answer it."
    assert (taken.best, taken.loss, taken.lead, taken.next_best) == (Bid(7), 0, 1, Pass())


def test_a_bid_that_a_rival_may_answer_is_not_called_sure():
    players = [tails.Player((Pile(1, 1),), hand=(2, 3, 7)), tails.Player((Pile(7, 9),), hand=(1, 2))]
    state = last_hunt(players, (BidMade(1, 6, 6),), bidding="exact")
    sight = Sight(TAILS.view(state, 0), TAILS.legal(state, 0), (), ())
    often, never = np.arange(20) < 15, np.zeros(20)
    bidding = Trial(Bid(7), often * 1.0, defaultdict(lambda: never, {"wins_with 7": often}))

    why = TAILS.explain(sight, bidding, Trial(Pass(), never, defaultdict(lambda: never)))

    assert (
        why_text(why, TAILS, NAMES, words_for("en")) == "The 7 steals 9 flames, unless somebody answers it."
    )


@pytest.mark.parametrize(("joker", "is_sure"), [("number", True), ("chain", False)])
def test_a_joker_on_a_nine_is_called_sure_only_where_no_joker_can_follow_it(joker, is_sure):
    players = [tails.Player((Pile(9, 9),), hand=(JOKER, 2, 3)), tails.Player((Pile(7, 2),), hand=(1, 2))]
    entry = judged(TAILS, last_hunt(players, (BidMade(1, 9, 9),), joker=joker), Pass(), effort=1)

    assert entry.best == Bid(JOKER)
    assert ("nobody can answer it" in said(TAILS, entry)) == is_sure


def test_the_one_card_that_can_win_is_found_among_all_picks():
    players = [tails.Player((Pile(1, 1),)), tails.Player((Pile(9, 20),), resting=(JOKER,), hand=(2, 3, 4))]
    entry = judged(TAILS, last_hunt(players, phase="pick", joker="chain"), Pick((2, 3, 4)))

    assert 9 in entry.best.cards
    assert (entry.chance, entry.loss) == (1, 1)
    assert said(TAILS, entry).startswith("The 9 can steal 20 flames, and wins this hunt ")


def test_a_pick_that_holds_every_card_which_the_other_could_bid_is_never_blamed():
    """Whatever the play-outs say: here the other always wins."""
    state = last_hunt(
        [tails.Player((Pile(1, 1),)), tails.Player((Pile(9, 20),))], phase="pick", joker="chain"
    )
    sight = Sight(TAILS.view(state, 0), TAILS.legal(state, 0), (), ())

    def why(better, worse):
        always, never = np.ones(100), np.zeros(100)
        trials = (
            Trial(Pick(better), always, defaultdict(lambda: always)),
            Trial(Pick(worse), never, defaultdict(lambda: never)),
        )
        return TAILS.explain(sight, *trials)

    assert why((2, 3, 9), (4, 8, 9)) is None
    assert why((2, 7, 9), (4, 8, 9)).values["card"] == 7


@pytest.mark.parametrize("sharing", ["once", "all"])
@pytest.mark.parametrize("seats", [3, 6])
def test_taking_5_for_20_at_the_last_sharing_loses_the_game(sharing, seats):
    players = [cold.Player(0, 0, points=30), cold.Player(0, 0, points=32), *[cold.Player(0, 0)] * (seats - 2)]
    state = last_round(players, "sharing", queue=(0, 1), steward_on_offer=True, options={"sharing": sharing})

    entry = judged(COLD, state, Take(5))

    assert (entry.best, entry.chance, entry.loss) == (Take(20), 1, 1)
    assert said(COLD, entry) == "A card of 20 points lies in the row: there is no reason to settle for 5."
    assert judged(COLD, state, Steward()).why.name == "why-steward-useless"
    best = judged(COLD, state, Take(20))
    assert (best.best, best.loss, best.lead) == (Take(20), 0, 0)


@pytest.mark.parametrize("forfeit", [True, False])
def test_a_leader_who_fights_a_known_attack_with_two_freeze_cards_throws_the_game_away(forfeit):
    leader = cold.Player(0, 0, Aim("blank", 2), points=65, freezes=2, attacks_shown=2, blanks_shown=3)
    rival = cold.Player(0, 0, Aim("attack", 0), points=40, freezes=1, attacks_shown=2, blanks_shown=5)
    third = replace(rival, aim=Aim("blank", 0), points=20, attacks_shown=3, blanks_shown=2)
    state = last_round([leader, rival, third], "stance", options={"forfeit": forfeit})

    entry = judged(COLD, state, Fight())

    assert (entry.best, entry.chance) == (Surrender(), 1)
    assert entry.loss > 0.7
    assert said(COLD, entry).startswith("Fighting freezes you out ")


def test_a_surrender_to_a_wand_with_no_attacks_left_is_called_a_bluff():
    me = cold.Player(0, 0, Aim("blank", 2), points=40, freezes=1, attacks_shown=2, blanks_shown=3)
    rival = cold.Player(0, 0, Aim("blank", 0), points=45, attacks_shown=3, blanks_shown=2)
    state = last_round([me, rival, replace(me, aim=Aim("blank", 1))], "stance", options={"forfeit": False})

    entry = judged(COLD, state, Surrender())

    assert said(COLD, entry) == "Whoever aims at you has already shown all three Attacks, so it is a bluff."


def test_a_lesser_card_is_not_praised_even_where_the_imagined_rivals_reward_it():
    def fewer_is_better(sight, worlds):
        return [Trial(move, np.full(worlds.count, 1 / move.points)) for move in worlds.moves]

    state = last_round([cold.Player(0, 0)] * 3, "sharing", queue=(0,))
    entry = judged(dataclasses.replace(COLD, play_out=fewer_is_better), state, Take(5))

    assert (entry.lead, entry.why) == (0, None)


def test_moves_that_differ_only_by_luck_are_never_marked():
    def coin_tosses(sight, worlds):
        return [Trial(move, (worlds.rng.random(worlds.count) < 0.5) * 1.0) for move in worlds.moves]

    game = dataclasses.replace(TAILS, play_out=coin_tosses, mind=None, explain=None)
    _, steps = replay_steps(record(list(positions(TAILS, TAILS.read_options({}), 4, 0))[-1]))
    decisions = review(game, steps, 0, seed=1, effort=0.1).decisions

    assert len(decisions) > 9
    assert {(each.best == each.played, each.loss, each.why) for each in decisions} == {(True, 0, None)}
    assert np.mean([each.chance for each in decisions]) == pytest.approx(0.5, abs=0.03)


@every_rule_set
def test_the_hints_move_and_hards_are_never_blamed_and_the_better_move_is_always_the_hints(game, rules):
    blamed = 0
    for position in list(positions(game, game.read_options(game.rule_sets[rules]), 4, 3))[:-1]:
        seat = game.to_move(position.state)[0]
        if len((sight := position.sight(seat)).legal) > 1:
            hinted = hint(game.id, sight, "any")
            for move in (hinted, suggest(game.id, sight, "hard", 5)):
                assert judge(game, sight, seat, move, seed=0, effort=0.05).best == move
            entry = judge(game, sight, seat, sight.legal[-1], seed=0, effort=0.25)
            assert entry.best == (hinted if entry.loss else entry.played)
            assert entry.why or not entry.is_clear
            blamed += entry.is_clear

    assert blamed


@every_set_up
def test_a_review_is_unchanged_when_all_that_the_seat_could_not_know_is_changed(game, options, seats):
    rng = Random(f"{options} {seats}")
    played = list(positions(game, options, seats, 1))
    choices = [
        (i, seat)
        for i, (seat, _) in enumerate(played[-1].moves)
        if len(game.legal(played[i].state, seat)) > 1
    ]
    last, seat = rng.choice(choices[len(choices) // 3 :])
    position = played[last + 1]

    true, other = (
        review(game, replay_steps(record(world))[1], seat, seed=3, effort=0.1)
        for world in (position, another_world(position, seat, rng))
    )

    assert true.decisions
    assert true == other
    # A review plays out only the moves that it doubts, so these are played out whatever it thinks of them.
    sights = (world.sight(seat) for world in (played[last], another_world(played[last], seat, rng)))
    one, another = (
        game.play_out(each, Worlds(each.legal[:2], 8, np.random.default_rng(0))) for each in sights
    )
    assert [trial.shares.tolist() for trial in one] == [trial.shares.tolist() for trial in another]


@pytest.mark.parametrize("game", [TAILS, COLD], ids=lambda game: game.id)
def test_a_whole_review_lists_each_choice_can_be_stored_and_is_worded_in_every_language(game):
    played = list(positions(game, game.read_options(game.rule_sets[game.recommended]), 4, 2))
    _, steps = replay_steps(record(played[-1]))

    whole = review(game, steps, 1, seed=0)

    choices = [
        i for i, (seat, _) in enumerate(played[-1].moves) if seat == 1 and len(played[i].sight(1).legal) > 1
    ]
    assert [each.move for each in whole.decisions] == choices
    assert all(each.best in played[each.move].sight(1).legal for each in whole.decisions)
    assert all(0 <= each.loss <= each.chance <= 1 for each in whole.decisions)
    assert review(game, steps[: choices[1] + 2], 1, seed=0).decisions == whole.decisions[:2]
    stored = msgspec.json.encode(whole)
    assert msgspec.json.decode(stored, type=Review[game.move_type]) == whole
    shown = costliest(msgspec.json.decode(stored, type=Review))
    assert shown
    for words in map(words_for, LANGUAGES):
        assert verdict_text(whole, words)
        for each in shown:
            assert move_text(each.played, game, NAMES, words) != move_text(each.best, game, NAMES, words)
            assert why_text(each.why, game, NAMES, words).endswith(".")


@pytest.mark.parametrize("game", [TAILS, COLD], ids=lambda game: game.id)
def test_every_reason_has_its_words_and_true_facts_whichever_move_comes_out_better(game):
    """Made-up tallies reach the reasons that real games seldom give."""
    rng, names = Random(0), set()
    always, never = np.ones(20), np.zeros(20)
    for options, seed in product(
        (*game.rule_sets.values(), {"tails": {"trickster": True}, "cold": {}}[game.id]), range(4)
    ):
        for position in list(positions(game, game.read_options(options), 3, seed))[:-1]:
            sight = position.sight(seat := game.to_move(position.state)[0])
            for _ in range(6 * (len(sight.legal) > 1)):
                better, worse = (
                    Trial(move, shares, defaultdict(lambda: always if rng.random() < 0.15 else never))
                    for move, shares in zip(rng.sample(list(sight.legal), 2), (always, never), strict=True)
                )
                if isinstance(better.move, Take) and better.move.points < sight.view.row[0]:
                    continue
                if why := game.explain(sight, better, worse):
                    named = {role: seats[0] for role, seats in why.players.items()} | dict(why.values)
                    said = Said(position.state, seat, better.move, worse.move, named)
                    assert CLAIMS[game.id](why.name.removeprefix("why-"), said).holds, why
                    assert all(
                        why_text(why, game, NAMES, words_for(each)).endswith(".") for each in LANGUAGES
                    )
                    names.add(why.name)

    written = (FOLDER / "en" / "coach" / f"{game.id}.ftl").read_text()
    # These need positions that random play seldom reaches, and have their own tests.
    rare = {"why-wins-game", "why-no-attacks"}
    assert names | rare == rare | set(re.findall(r"^\w+-story-(why-[\w-]+)", written, re.MULTILINE))


def with_losses(*losses, **fields):
    entries = (
        Judged(n, Pass(), Pass(), 0.5, loss, n + 1, is_clear=loss >= 0.05) for n, loss in enumerate(losses)
    )
    return Review(tuple(entries), 9, **fields)


@pytest.mark.parametrize(
    ("game", "expected"),
    [
        (with_losses(), "no_choices"),
        (with_losses(0, 0.03, share=1), "flawless"),
        (with_losses(0, 0.03, share=0), "flawless_loss"),
        (with_losses(0.06, 0.05), "good"),
        (with_losses(0.06, 0.4), "one_mistake"),
        (with_losses(0.2, 0.2, 0.1), "mistakes"),
    ],
)
def test_the_verdict_is_of_the_decisions(game, expected):
    assert verdict(game) == expected
    assert all(verdict_text(game, words_for(language)) for language in LANGUAGES)


def test_the_three_greatest_clear_losses_and_the_greatest_lead_are_shown():
    game = with_losses(0.1, 0.04, 0.3, 0.06, 0.2)
    leads = tuple(replace(game.decisions[0], lead=lead) for lead in (0.1, 0.4, 0))

    assert [each.loss for each in costliest(game)] == [0.3, 0.2, 0.1]
    assert best_decision(game) is None
    assert best_decision(Review(leads, 9)).lead == 0.4


def test_a_rounds_chance_is_that_of_its_first_choice_and_none_is_left_to_a_seat_that_is_out():
    entries = tuple(
        Judged(0, Fight(), Fight(), chance, 0, round) for round, chance in [(1, 0.3), (1, 0.5), (2, 0.1)]
    )

    assert chances_by_round(Review(entries, 3, out_in=2)) == [
        RoundChance(1, 0.3),
        RoundChance(2, 0.1),
        RoundChance(3, 0),
    ]


def test_a_game_has_no_review_until_it_can_draw_a_world():
    game = trio.TRIO
    steps = [Step(*game.start(2, trio.Options(), trio.Deal((4, 2, 3))))]
    steps.append(Step(*game.advance(steps[0].state, 0, trio.Play(1)), 0, trio.Play(1)))

    def world(sight, rng):
        return replace(steps[0].state, deal=trio.Deal((4, *rng.sample((2, 3), 2))))

    with pytest.raises(NoReview, match="trio has no review"):
        review(game, steps, 0, 0)
    (entry,) = review(dataclasses.replace(game, world=world), steps, 0, 0).decisions
    assert 0 < entry.chance < 1
    assert game.name_move(entry.played).name == "move-play"
    with pytest.raises(AssertionError, match="does not fit"):
        review(
            dataclasses.replace(game, world=lambda sight, rng: replace(world(sight, rng), scores=(1, 0))),
            steps,
            0,
            0,
        )
