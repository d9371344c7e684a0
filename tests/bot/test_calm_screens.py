"""How many keys a chat's screens have, and that they fit a phone with six long names."""

from itertools import product
from random import Random

import pytest
from msgspec.structs import replace

from bot import private_menu
from bot.boards import lobby_panels, menu
from bot.boards.board import board_post, panel_post
from bot.boards.elsewhere import choice_of_tables
from bot.boards.frame import Addition, Frame
from bot.buttons import MenuAction, TableAction
from bot.daily.posts import list_key, reminder_key
from bot.feature import InMenu
from bot.friends import posts as friends
from bot.menus import menu_button
from bot.private_menu import PrivateMenu
from engine.games import GAMES
from engine.table.commands import Remove
from engine.table.decide import decide
from features.friends.actions import Party
from features.friends.calling import DueCall, Guest
from features.friends.friend import Friend, Friendship
from infra.accounts.people import Person
from infra.chat.boards import Placement
from infra.chat.places import Group, Inline, Private
from locales.languages import LANGUAGES
from locales.words import words_for
from tests.bot import phone
from tests.bot.test_boards import LINKS, every_set_up, games, group_board, in_group, labels, lobby_of, plain
from tests.support.chat import ChatTable, taps

NAMES = [f"{letter}остянтин-Володимир Великий" for letter in "АБВГДЕ"]
PLACES = [Group(-1), Inline("i"), Private(0), Private(1), Private(99)]
every_language = pytest.mark.parametrize("language", LANGUAGES)


def assert_fits(post):
    assert phone.height(post) <= phone.SCREEN, plain(post)
    assert phone.cut_labels(post) == []


def frame_at(place, stored, language, page="", **more):
    return Frame(stored, Placement(place, menu=page, menu_until=1), words_for(language), LINKS, **more)


@every_language
@pytest.mark.parametrize("tables", [0, 1, 12])
def test_the_private_menu_has_seven_keys_at_most_and_a_few_lines(language, tables):
    running = [next(games("cold", {}, NAMES))[1]] * tables
    options = {game.id: game.club for game in GAMES.values()}
    first = PrivateMenu(words_for(language), LINKS, 0, running)
    seasoned = PrivateMenu(words_for(language), LINKS, 0, running, options, {"tails": 5, "cold": 3})

    assert phone.lines(first.post(private_menu.WELCOME)) <= 12
    for page in (private_menu.FIRST, private_menu.PEOPLE, private_menu.MORE):
        assert len(labels(seasoned.post(page))) <= 7
        assert_fits(seasoned.post(page))
        assert_fits(first.post(page))
    assert_fits(seasoned.post(private_menu.TABLES))


@every_language
@pytest.mark.parametrize("names", [NAMES[:5], NAMES[:1] * 5, ["Оля", "Богдан", "Максим"]])
def test_friends_add_no_key_to_the_menu_and_their_screens_fit(language, names):
    words, stored = words_for(language), next(games("cold", {}, NAMES))[1]
    people = [
        Friend(Person(at, name), Friendship(f"handle-{at}", 25, 12, 12)) for at, name in enumerate(names)
    ]
    added = InMenu(friends.again_key(Party(stored, people), words), friends.list_key(words))
    options = {game.id: game.club for game in GAMES.values()}
    plain_menu = PrivateMenu(words, LINKS, 0, [stored], options)
    with_friends = PrivateMenu(words, LINKS, 0, [stored], options, added=[added])
    pages = (private_menu.FIRST, private_menu.PEOPLE, private_menu.MORE)

    for page in pages:
        assert len(labels(with_friends.post(page))) <= 7
        assert_fits(with_friends.post(page))
    assert set(labels(plain_menu.post())) <= {
        key for page in pages for key in labels(with_friends.post(page))
    }
    assert_fits(friends.list_post(people, [each.friendship.handle for each in people], 0, words, LINKS))
    assert_fits(friends.call_post(DueCall(9, people[0].person, "handle"), stored, words, LINKS))
    awaited = Addition(friends.guests_lines([Guest(each.person, False) for each in people], words))
    assert_fits(board_post(frame_at(Private(0), lobby_of("tails", {}, NAMES[:1]), language, added=awaited)))


@every_language
@pytest.mark.parametrize("game_id", GAMES)
def test_a_lobby_has_seven_keys_at_most_and_each_of_its_pages_fits(language, game_id):
    game = GAMES[game_id]
    for options, seats, place in product((game.rulebook, game.club), (2, 3, 6), PLACES):
        stored = lobby_of(game_id, options, NAMES[:seats])
        for split in ([], [4, 3]) if isinstance(place, Group) else ([],):
            post = board_post(frame_at(place, stored, language, split=split))
            assert len(labels(post)) <= 7
            assert_fits(post)
        if place in PLACES[:3]:
            assert any(words_for(language)("rule-set-club") in label for label in labels(post))
        if options == game.rulebook:
            assert phone.lines(board_post(frame_at(place, stored, language))) <= seats + 12
        for page in lobby_panels.PAGES:
            assert_fits(board_post(frame_at(place, stored, language, page)))


@every_language
def test_the_keys_that_name_a_table_or_a_removed_guest_are_not_cut(language):
    stored = lobby_of("tails", {}, NAMES)
    without_one = replace(stored, table=decide(stored.table, 0, Remove(1), 0, Random(0)).table)

    assert_fits(board_post(frame_at(Group(-1), without_one, language, lobby_panels.SEATS)))
    assert_fits(choice_of_tables("?", [stored], TableAction.STOP, words_for(language)))


@every_set_up
@every_language
def test_every_board_of_a_game_fits_a_phone(game_id, options, seats, language):
    for _, stored in games(game_id, options, NAMES[:seats]):
        for place in (Group(-1), Private(0)):
            assert_fits(board_post(frame_at(place, stored, language, newcomers=stored.table.to_move)))


@every_language
@pytest.mark.parametrize("game_id", GAMES)
def test_no_key_behind_more_or_on_a_panel_is_cut(game_id, language):
    stored = list(games(game_id, {}, NAMES))[-9][1]
    players = [replace(player, member=None) if player.member else player for player in stored.table.players]
    alone = replace(stored, table=replace(stored.table, players=tuple(players)))

    for page in menu.PAGES:
        assert phone.cut_labels(board_post(frame_at(Group(-1), alone, language, page))) == []
    assert_fits(panel_post(in_group(stored, language), 0))


@every_language
@pytest.mark.parametrize("place", PLACES)
def test_a_result_has_one_primary_key_seven_at_most_and_none_for_the_hash(language, place):
    words, stored = words_for(language), list(games("tails", {}, NAMES))[-1][1]
    first = menu_button(words("chat-play"), MenuAction.MENU, style="primary")
    many = Addition(
        ways_on=[[first], [reminder_key("", words, is_on=True)], [list_key(words)]], rows=[[first]]
    )

    for added in (Addition(), many):
        post = board_post(frame_at(place, stored, language, added=added))
        styles = [key.style for row in post.keyboard for key in row]
        assert styles == ["primary", *[None] * (len(styles) - 1)] and len(styles) <= 7
        assert words("chat-hash") not in labels(post)
        assert phone.cut_labels(post) == []


@pytest.mark.parametrize(
    ("game_id", "options", "seats", "suggests"),
    [
        ("tails", {"joker": "chain"}, 2, True),
        ("tails", {"joker": "chain"}, 3, True),
        ("tails", {"joker": "chain"}, 4, False),
        ("tails", {"joker": "chain", "trickster": True}, 2, False),
        ("tails", GAMES["tails"].club, 2, False),
        ("cold", {}, 3, False),
    ],
)
def test_a_small_table_under_rulebook_is_told_of_the_trickster_and_club(game_id, options, seats, suggests):
    text = plain(group_board(lobby_of(game_id, options, NAMES[:seats])))

    assert ("the Trickster or Club" in text) == suggests


async def test_one_tap_leads_from_start_to_a_first_card_under_rulebook(chat_app, tg, ann):
    chat = tg.private_chat(ann)
    tg.say(ann, chat, "/start")
    welcome = await tg.until(lambda: chat.find("Welcome"))
    assert "Club" not in welcome.text + " ".join(welcome.labels)

    await tg.tap(ann, welcome, welcome.labels[0])

    table = await ChatTable.find(chat_app, chat)
    assert taps(table.board, TableAction.KEY)
    assert (await table.stored()).table.rule_set == "rulebook"


async def test_anybody_unfolds_a_lobby_but_only_the_host_turns_to_the_options_or_from_them(lobby, ann, bob):
    await lobby.tap(bob, "More")
    assert (await lobby.tap(bob, "Options")).startswith("Only the host")
    await lobby.tap(ann, "Options")
    await lobby.until(lambda board: "5 min" in board.labels)

    assert (await lobby.tap(bob, "Done")).startswith("Only the host")
    assert lobby.board.labels[:3] == ["Join", "Leave", "▶️ Start"]


async def test_the_speed_switch_is_behind_more_against_computers_alone(chat_app, tg, game, ann):
    alone = await ChatTable.open(chat_app, tg.private_chat(ann), [ann])

    assert "at once" in await alone.behind_more(ann, "Fast game")

    await alone.until(lambda board: "✓ ⚡ Fast game" in board.labels)
    assert (await chat_app.services.profiles.get(ann.id)).fast
    await game.tap(ann, "More")
    assert "Fast" not in " ".join((await game.panel_shows(ann, lambda panel: True)).labels)
