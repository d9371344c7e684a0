"""Boards and private answers in every position of random games, with the worst names."""

import html
import math
import re
import unicodedata
from random import Random

import pytest
from fluent.syntax import ast, parse
from msgspec import to_builtins
from msgspec.structs import replace

from bot.boards.answers import own_cards, press_key
from bot.boards.board import board_post, panel_post
from bot.boards.frame import Frame
from bot.boards.registry import BOARDS, scene_of
from bot.buttons import TableAction, TableTap
from bot.links import Identity, Links
from bot.menus import rules_post
from bot.text import LONGEST_ANSWER, LONGEST_NAME, Post, telegram_length
from engine.games import GAMES
from engine.table.commands import Join, Start
from engine.table.decide import decide, open_table
from engine.table.events import PersonTookOver
from engine.table.facts import Opened
from engine.table.notes import Note
from infra.accounts.people import Person, clean_name
from infra.chat.boards import Placement
from infra.chat.places import Group, Private
from infra.table_store.stored_table import OffLog, StoredTable
from locales.languages import FOLDER, LANGUAGES
from locales.words import words_for
from tests.engine.random_play import positions
from tests.engine.worlds import another_world

PHONE_COLUMNS = 38
PHONE_LINES = 24
LONGEST_MESSAGE = 4096

LINKS = Links("https://games.example")
LINKS.identity = Identity("firefrost_bot", True, True)
SET_UPS = [
    ("tails", {"bidding": "exact"}, 6),
    ("tails", {"bidding": "exact", "joker": "number"}, 6),
    ("tails", {"joker": "chain"}, 6),
    ("tails", {"trickster": True}, 3),
    ("cold", {}, 6),
    ("cold", {"sharing": "all"}, 6),
]
every_set_up = pytest.mark.parametrize(("game_id", "options", "seats"), SET_UPS)


def lobby_of(game_id, options, names):
    table = open_table(Opened(game_id, options), 0, [Join()], 0, Random(0)).table
    for member in range(1, len(names)):
        table = decide(table, member, Join(), 0, Random(0)).table
    people = tuple(Person(member, clean_name(name)) for member, name in enumerate(names))
    return StoredTable("A" * 16, table, OffLog("B" * 16, people), b"", b"", ())


def games(game_id, options, names, seed=0):
    """Each position of a random game, with the table that holds it."""
    stored = lobby_of(game_id, options, names)
    stored = replace(stored, table=decide(stored.table, 0, Start(), 0, Random(0)).table)
    for position in positions(GAMES[game_id], stored.table.options, len(names), seed):
        yield position, holding(stored, position)


def holding(stored, position):
    result = position.game.result(position.state)
    match = replace(stored.table.match, deal=position.state.deal, state=position.state, moves=position.moves)
    status = "over" if result else "playing"
    return replace(
        stored, table=replace(stored.table, match=match, events=position.events, result=result, status=status)
    )


def in_group(stored, language="en", **more):
    return Frame(stored, Placement(Group(-1)), words_for(language), LINKS, **more)


def group_board(stored, language="en", **more):
    return board_post(in_group(stored, language, **more))


def labels(post):
    return [key.text for row in post.keyboard for key in row]


def plain(post):
    return html.unescape(re.sub(r"<[^>]*>", "", post.html))


def lines_on_a_phone(text):
    def width(line):
        return sum(
            0 if char == "\ufe0f" else 1 + (unicodedata.east_asian_width(char) == "W") for char in line
        )

    return sum(max(1, math.ceil(width(line) / PHONE_COLUMNS)) for line in text.split("\n"))


@every_set_up
def test_the_shared_keys_and_the_panel_hold_every_legal_move(game_id, options, seats):
    for position, stored in list(games(game_id, options, list("ABCDEF"[:seats])))[:-1]:
        seat = stored.table.to_move[0]
        legal = {
            key for move in position.game.legal(position.state, seat) for key in keys_for(to_builtins(move))
        }
        shared, panel = group_board(stored), panel_post(in_group(stored), stored.person_at(seat).id)

        assert legal <= key_values(shared) and legal <= key_values(panel)
        if stored.table.rule_set == "club" and stored.table.view(None).phase == "hunt":
            assert key_values(shared) <= {str(stored.table.view(None).needed), "0", "pass"}
            assert labels(shared)[-3:] == ["Pass", "👁 My cards", "⋯ More"]


def keys_for(move):
    match move:
        case {"cards": cards}:
            return map(str, cards)
        case {"card": card}:
            return [f"{card}{move.get('target', '')}"]
    return [f"{move['type']}{move.get('points', '')}"]


def key_values(post):
    taps = [TableTap.unpack(key.callback_data) for row in post.keyboard for key in row]
    return {tap.value.partition("/")[0] for tap in taps if tap.action == TableAction.KEY}


def test_a_hunt_under_club_has_at_most_seven_buttons_with_a_free_seat_and_a_vote_to_stop():
    counts = []
    for _, stored in games("tails", GAMES["tails"].club, list("ABCDEF")):
        if stored.table.status == "playing" and stored.table.view(None).phase == "hunt":
            players = (replace(stored.table.players[0], member=None), *stored.table.players[1:])
            table = replace(stored.table, players=players, stop_votes=frozenset([1]))
            counts.append(len(labels(group_board(replace(stored, table=table)))))

    assert max(counts) == 7


@pytest.mark.parametrize(("game_id", "kinds"), [("tails", "guard pick hunt"), ("cold", "aim stance sharing")])
def test_a_newcomer_is_advised_before_each_kind_of_decision_and_then_no_more(game_id, kinds):
    told, words = [], words_for("en")
    for _, stored in games(game_id, {}, list("ABCD")):
        if 0 in stored.table.to_move:
            text = plain(group_board(stored, newcomers=[0]))
            told += [(stored.table.turn, line) for line in text.splitlines() if line.startswith("💡")]
            assert "💡" not in plain(group_board(stored))

    advised = [line for _, line in dict.fromkeys(told)]
    assert advised == [f"💡 {words(f'chat-{game_id}-advice-{kind}')}" for kind in kinds.split()]


def test_a_latecomer_is_advised_on_what_the_computer_has_already_done():
    picks = [s for _, s in list(games("tails", {}, "ABCD"))[:-1] if s.table.view(None).phase == "pick"]
    stored = next(stored for stored in picks if stored.table.view(None).round == 3)
    late = replace(stored, table=replace(stored.table, events=(*stored.table.events, PersonTookOver(0))))

    assert "💡" not in plain(group_board(stored, newcomers=[0]))
    assert "💡 You can bid only these three" in plain(group_board(late, newcomers=[0]))


@every_set_up
def test_a_panel_and_a_private_board_depend_on_no_secret_but_their_readers(game_id, options, seats):
    rng, changed = Random(1), 0
    for position, stored in list(games(game_id, options, list("ABCDEF"[:seats])))[:-1:3]:
        seat = rng.randrange(seats)
        reader, other = stored.person_at(seat).id, another_world(position, seat, rng)
        note = Note(True, {"cards": [5]}, stored.table.turn, ({"type": "pass"},), 1)
        notes = {member: note for member in range(seats) if member != stored.table.players[seat].member}
        changed += other.state != position.state

        def seen(stored, reader=reader):
            frame = in_group(stored, newcomers=stored.table.to_move)
            private = board_post(Frame(stored, Placement(Private(reader)), frame.words, LINKS))
            return private, panel_post(frame, reader), panel_post(frame, reader, "main")

        assert seen(holding(replace(stored, aside=replace(stored.aside, notes=notes)), other)) == seen(stored)
    assert changed > 5


@every_set_up
def test_nothing_that_the_group_sees_depends_on_a_secret(game_id, options, seats):
    rng, changed = Random(1), 0
    # At the end no secret is left: the result's best moment may tell one.
    for position, stored in list(games(game_id, options, list("ABCDEF"[:seats])))[:-1]:
        other = another_world(position, None, rng)
        notes = {
            member: Note(True, {"cards": [5]}, stored.table.turn, ({"type": "pass"},), 1)
            for member in range(seats)
        }
        changed += other.state != position.state

        disguised = holding(replace(stored, aside=replace(stored.aside, notes=notes)), other)
        unfolded = Placement(Group(-1), menu="main", menu_until=1)
        frames = [
            Frame(each, unfolded, words_for("en"), LINKS, newcomers=each.table.to_move)
            for each in (disguised, stored)
        ]

        assert board_post(frames[0]) == board_post(frames[1])
    assert changed > 10


@every_set_up
@pytest.mark.parametrize("language", LANGUAGES)
def test_no_answer_to_a_key_passes_200_characters(game_id, options, seats, language):
    words, answers = words_for(language), set()
    for position, stored in games(game_id, options, ["🦊" * 40] * seats):
        if to_move := position.game.to_move(position.state):
            keys = [key.value for row in BOARDS[game_id].keys(scene_of(stored, None, words)) for key in row]
            seat, idle = to_move[0], (to_move[-1] + 1) % seats
            member = stored.table.players[seat].member
            drafted = replace(stored.aside, notes={member: Note(False, {"cards": [0]}, stored.table.turn)})
            for each in (stored, replace(stored, aside=drafted)):
                answers |= {press_key(each, seat, stored.table.turn, key, words).answer for key in keys}
            answers |= {
                press_key(stored, idle, stored.table.turn, keys[0], words).answer,
                own_cards(stored, seat, words),
            }

    assert len(answers) > 30
    assert [answer for answer in answers if telegram_length(answer) > LONGEST_ANSWER] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_fixed_answer_passes_200_characters(language):
    def ids_in(pattern):
        entries = [
            e for path in (FOLDER / language).glob(pattern) for e in parse(path.read_text("utf-8")).body
        ]
        return [entry.id.name for entry in entries if isinstance(entry, ast.Message)]

    kinds = r"refusal-|-hint$|-rules-short|-order-on$|chat-admins-|chat-public-waiting|chat-table-exists"
    answers = ids_in("chat/answers.ftl") + [name for name in ids_in("**/*.ftl") if re.search(kinds, name)]
    worst = {"name": "🦊" * LONGEST_NAME + " (6)", "seconds": 90, "pace": "12 hours", "count": 5}
    worst |= {"hash": "f" * 64, "phrase": "x" * 40, "order": "x" * 20}
    said = [words_for(language)(name, **worst) for name in answers if not name.startswith("app-")]

    assert len(said) > 50
    assert [text for text in said if telegram_length(text) > LONGEST_ANSWER] == []


def test_odd_names_keep_the_board_whole_and_equal_ones_are_told_apart():
    names = ["Ann", "ann", "\u200b\u3164", "<b>x\n/stop", "\u202eשלום", "Ann (2)"]

    rows = plain(group_board(lobby_of("tails", {}, names))).splitlines()[3:9]

    assert rows == [
        "🔴 Ann (host)",
        "🔵 ann (2)",
        "🟢 Player",
        "🟡 <b>x /\u2060stop",
        "🟣 \u2068שלום\u2069",
        "🟠 Ann (2) (2)",
    ]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game_id", GAMES)
@pytest.mark.parametrize("rule_set", ["rulebook", "club"])
def test_the_rules_fit_one_screen_and_mark_our_rulings(game_id, language, rule_set):
    post = rules_post(game_id, words_for(language), GAMES[game_id].rule_sets.get(rule_set, {}))
    unfolded = re.sub(
        "<blockquote.*?</blockquote>",
        "A folded\nquotation shows\nthree lines.",
        post.html,
        count=1,
        flags=re.S,
    ).partition("<blockquote")[0]

    assert lines_on_a_phone(plain(Post(unfolded))) <= PHONE_LINES
    assert telegram_length(plain(post)) <= LONGEST_MESSAGE
    assert unfolded.count("†") >= 3 or game_id not in ("tails", "cold")


def test_in_a_result_whoever_is_out_comes_last():
    finals = [list(games("cold", {}, list("ABCDEF"), seed))[-1][1] for seed in range(30)]
    outs = [["🧊 out" in row for row in plain(group_board(stored)).splitlines()[3:9]] for stored in finals]

    assert any(map(any, outs))
    assert all(each == sorted(each) for each in outs)
