import pytest
from msgspec.structs import replace

from engine.cold.moves import Aim, Fight, Surrender
from engine.games import GAMES
from engine.records import replay_steps
from engine.story import Step
from engine.tails.events import RoundWon, Theft
from locales.languages import LANGUAGES
from locales.story import phrase_text, story_lines
from locales.words import words_for
from tests.engine.random_play import positions, record

NAMES = ["Ann", "Bob", "Eve", "Max"]
ANN, BOB, EVE, MAX = range(4)
CLUB = GAMES["tails"].club


def best_moment(game, steps):
    moment = game.best_moment(steps)
    return moment and (moment.step, phrase_text(moment.phrase, game.id, NAMES, words_for("en")))


def duel(aims, surrendering=()):
    game = GAMES["cold"]
    first = next(positions(game, game.read_options({}), len(aims), 0))
    stances = [Surrender() if seat in surrendering else Fight() for seat in range(len(aims))]
    moves = [*enumerate(aims), *enumerate(stances)]
    return replay_steps(record(replace(first, moves=moves)))


def test_the_biggest_steal_counts_all_its_victims_and_a_game_with_none_has_no_best_moment():
    def won(round, seat, *thefts):
        return Step(None, (RoundWon(round, seat, 1, 4, thefts),))

    steps = [
        won(1, ANN),
        won(2, BOB, Theft(ANN, 5)),
        won(3, None, Theft(BOB, 3), Theft(EVE, 3)),
        won(4, ANN, Theft(BOB, 2)),
    ]

    assert best_moment(GAMES["tails"], steps) == (
        2,
        "The biggest steal: in round 3, the Trickster takes 6 flames from Bob, Eve.",
    )
    assert best_moment(GAMES["tails"], steps[:1]) is None


def test_the_boldest_bluff_is_the_blank_that_made_a_rival_surrender_under_most_wands():
    aims = [Aim("blank", MAX), Aim("blank", MAX), Aim("blank", BOB), Aim("attack", BOB)]

    assert best_moment(*duel(aims, [MAX])) == (
        8,
        "The boldest bluff: in round 1, Bob aims a Blank, and Max surrenders.",
    )


def test_an_attack_is_no_bluff_so_the_boldest_stand_is_named():
    aims = [Aim("attack", EVE), Aim("blank", ANN), Aim("attack", ANN)]

    assert best_moment(*duel(aims, [EVE])) == (
        6,
        "The boldest stand: in round 1, Ann faces 2 wands and is not hit.",
    )


def test_a_story_shows_the_cards_that_the_table_never_did():
    aims = [Aim("attack", EVE), Aim("attack", ANN), Aim("blank", ANN)]

    lines = list(story_lines(*duel(aims, [EVE]), NAMES[:3], words_for("en")))

    assert [line.strip() for line in lines[4:12]] == [
        "Ann aims an Attack at Eve.",
        "Bob aims an Attack at Ann.",
        "Eve aims a Blank at Ann.",
        "Ann fights.",
        "Bob fights.",
        "Eve surrenders.",
        "Bob hits Ann.",
        "In the sharing: Bob.",
    ]


@pytest.mark.parametrize(
    ("options", "name"), [({"trickster": True, "joker": "chain"}, "Rulebook"), (CLUB, "Club"), ({}, "Custom")]
)
def test_a_story_names_its_rule_set(options, name):
    game = GAMES["tails"]
    start = next(positions(game, game.read_options(options), 2, 0))

    lines = list(story_lines(*replay_steps(record(start)), NAMES[:2], words_for("en")))

    assert lines[:2] == ["Tails on Fire: Ann, Bob", f"Rule set: {name}"]


def test_a_joker_that_won_as_a_number_is_told_as_that():
    (phrase,) = GAMES["tails"].tell(Step(None, (RoundWon(1, ANN, 0, 3, (), stands_for=7),)))

    assert phrase_text(phrase, "tails", NAMES, words_for("en")) == "Ann wins 3 flames with the joker as 7."


@pytest.mark.parametrize(
    ("game_id", "options"), [("tails", {"trickster": True}), ("tails", CLUB), ("cold", {})]
)
@pytest.mark.parametrize("language", LANGUAGES)
def test_whole_games_can_be_told_in_every_language(game_id, options, language):
    game, words = GAMES[game_id], words_for(language)
    for seed in range(6):
        *_, end = positions(game, game.read_options(options), 3, seed)

        lines = list(story_lines(*replay_steps(record(end)), NAMES[:3], words))

        assert len(lines) > len(end.moves)
        winners = [NAMES[seat] for seat in end.standing().winners if any(end.standing().scores)]
        assert words("story-winners", count=len(winners), names=", ".join(winners)) in lines[-2:]
