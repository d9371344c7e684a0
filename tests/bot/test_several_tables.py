"""More people than a table seats, in one group."""

import asyncio
import contextlib
import re
from types import SimpleNamespace

import pytest

from bot.buttons import TableAction
from bot.messages.drawing import in_turn
from bot.telegram.outbox import NotYet
from engine.table.commands import AddComputer, Join, Leave, Refusal, Remove, Start
from features.groups import splitting
from features.groups.store.listings import Listings
from features.groups.topics import Occupied
from features.tables.opening import open_in_group
from infra.accounts.people import Person
from infra.chat.places import Group
from infra.clock import now_ms
from tests.support.app import new_playground
from tests.support.chat import BOARD, PLAY, STOP, ChatTable, boards, is_over, taps
from tests.support.games import do, play_to_the_end
from tests.support.world import new_world

TOPIC = Group(-100)
CROWD = [Person(number, f"P{number}") for number in range(1, 15)]


@pytest.fixture
async def world(redis_url):
    """No workers run, so nothing happens but what a test does."""
    services = new_world(redis_url, int(new_playground().token.partition(":")[0]))
    yield services
    await services.close()


async def lobby_of(world, people, group=TOPIC):
    stored = (await open_in_group(world, group, "tails", people[0])).stored
    for person in people[1:]:
        stored = await do(world, stored.code, person, Join())
    return stored


async def seating(world):
    tables = reversed(await world[Listings].tables_in(TOPIC))
    return [sorted(each.aside.people[player.member].id for player in each.table.people) for each in tables]


async def test_fourteen_people_play_at_three_tables_and_two_of_them_in_the_group(chat_app, tg):
    users = [tg.add_user(person.name, language="en") for person in CROWD]
    group, services = tg.add_group("Club", members=users), chat_app.services
    await services.groups.settings.change(group.id, pictures=False)
    first = await ChatTable.open(chat_app, group, users[:6], start=False)

    await asyncio.gather(*(first.tap(user, "Next table") for user in users[6:]))
    await first.until(lambda board: "⚖️ Split evenly: 5 + 5 + 4" in board.labels)
    await asyncio.gather(*(first.act(users[0], TableAction.SPLIT) for _ in range(2)))

    lobbies = (await services[Listings].tables_in(Group(group.id)))[::-1]
    assert [len(each.table.people) for each in lobbies] == [5, 5, 4]
    moved = {person.name for person in lobbies[2].aside.people[2:]}
    await tg.until(
        lambda: (told := group.find("you now sit at")) and set(re.findall(r"P\d+", told.text)[:2]) == moved
    )
    tables = [ChatTable(chat_app, group, each.code) for each in lobbies]
    players = [[user for user in users if each.seat_of(user.id) is not None] for each in lobbies]
    hosts = [users[int(each.aside.people[0].name[1:]) - 1] for each in lobbies]
    known, stranger = players[2][:2]
    tg.say(known, tg.private_chat(known), "/start")
    await tg.until(lambda: tg.private_chat(known).find("Welcome"))
    for table, host in zip(tables[:2], hosts, strict=False):
        await table.start(host)
    await tables[2].shows("would play in a private chat")
    await tables[2].tap(hosts[2], "Start")

    card = await tables[2].shows("The result will come here")
    call = await tg.until(lambda: group.find("your game has begun"))
    tg.open_link(stranger, call.buttons[0].url)
    for user in (known, stranger):
        own = ChatTable(chat_app, tg.private_chat(user), tables[2].code)
        await own.until(lambda board: taps(board, TableAction.KEY))
        assert await own.key(user, 5) == "Your guard is 5."
    edits = card.edits
    for table, host in zip(tables, hosts, strict=True):
        assert f"{host.name}’s table" in table.board.text
    await asyncio.gather(*[play_to_the_end(services, await table.stored()) for table in tables])

    for table, host in zip(tables, hosts, strict=True):
        assert f"{host.name}’s table" in (await table.until(is_over)).text
    assert card.edits == edits
    for table, host in zip(tables, hosts, strict=True):
        assert await table.tap(host, "🔁 Rematch") == "You have a seat."
        await ChatTable.find(chat_app, group, other_than=[each.code for each in tables])
    await tg.until(lambda: len([board for board in boards(group) if "1/6" in board.text]) == 3)
    assert [call for call in tg.calls() if call.status == 429] == []


async def test_commands_mean_the_askers_table_and_others_get_a_choice(
    chat_app, tg, group, game, people, admin
):
    other = await ChatTable.open(chat_app, group, people[2:4], "cold", start=False)
    for user, command, table in (people[0], PLAY, game), (people[3], BOARD, other):
        old = table.board
        tg.say(user, group, command)
        await table.until(lambda board, old=old: board is not old)

    tg.say(people[4], group, BOARD)
    choice = await tg.until(lambda: group.find("Which one shall I show?"))
    assert choice.labels == ["🔥 Ann’s table · playing", "❄️ Eve’s table · gathering"]
    assert (await tg.tap(people[4], choice, "Ann")).text == "The table is below."
    tg.say(admin, group, STOP)
    choice = await tg.until(lambda: group.find("Which one shall I stop?"))
    tg.say(people[2], group, STOP)
    tg.say(admin, group, STOP, reply_to=await other.shows("closed"))
    await tg.until(lambda: group.find("That table has ended"))
    assert (await tg.tap(people[4], choice, "Ann")).text.startswith("A lobby is closed by its host")
    await tg.tap(admin, choice, "Ann")
    await game.shows("closed")


async def test_beside_a_game_those_who_ask_at_once_get_one_lobby_and_a_player_their_own(world):
    game = await do(world, (await lobby_of(world, CROWD[:2])).code, CROWD[0], Start())

    own, *others = await asyncio.gather(*(open_in_group(world, TOPIC, "cold", each) for each in CROWD[1:8]))

    [lobby] = [each.stored for each in others if not isinstance(each, Occupied)]
    assert (own, others.count(Occupied(lobby.code))) == (Occupied(game.code, is_own=True), 5)
    assert await world[Listings].claim_topic(TOPIC, game.code) == lobby.code


async def test_a_lobby_is_not_in_the_way_of_somebody_whom_it_has_removed(world):
    lobby = await lobby_of(world, CROWD[:2])
    await do(world, lobby.code, CROWD[0], Remove(1))

    await lobby_of(world, CROWD[1:2])

    assert await seating(world) == [[1], [2]]


async def test_a_topics_tables_and_a_members_are_bounded(world):
    crowded = Refusal("table_exists", "crowded")
    for first in range(0, 12, 2):
        await do(world, (await lobby_of(world, CROWD[first : first + 2])).code, CROWD[first], Start())
    assert await open_in_group(world, TOPIC, "tails", CROWD[13]) == crowded

    for topic in (1, 2, 3):
        code = (await lobby_of(world, CROWD[13:], Group(TOPIC.chat_id, topic))).code
        for step in (AddComputer(), Start(), Leave()):
            await do(world, code, CROWD[13], step)
    assert await open_in_group(world, Group(TOPIC.chat_id, 4), "tails", CROWD[13]) == crowded


async def test_where_only_admins_open_a_member_opens_no_next_table(world):
    full = await lobby_of(world, CROWD[:6])
    await world.groups.settings.change(TOPIC.chat_id, admins_open=True)

    assert await splitting.sit_at_next_table(world, CROWD[6], full) == Refusal("admins_only")


@pytest.mark.parametrize(
    ("starts", "seats"), [(False, [[1, 2, 3, 4], [5, 6, 7]]), (True, [[1, 2, 3, 4, 5, 6], [7]])]
)
async def test_a_split_that_dies_halfway_loses_no_seat_and_is_finished(world, monkeypatch, starts, seats):
    def die(_, to):
        raise ConnectionError

    full = await lobby_of(world, CROWD[:6])
    await splitting.sit_at_next_table(world, CROWD[6], full)
    assert await splitting.split_evenly(world, CROWD[7], full) == Refusal("not_seated")
    with monkeypatch.context() as patch:
        patch.setattr(splitting, "_leave_lobby", die)
        with pytest.raises(ConnectionError):
            await splitting.split_evenly(world, CROWD[6], full)
    assert await seating(world) == [[1, 2, 3, 4, 5, 6], [6, 7]]
    if starts:
        await do(world, full.code, CROWD[0], Start())

    await asyncio.gather(*(splitting.finish_split(world, TOPIC) for _ in range(2)))

    assert await seating(world) == seats
    assert await splitting.split_evenly(world, CROWD[6], full) == Refusal("wrong_status", "no_split")


async def test_the_board_that_has_waited_longest_is_edited_next(world):
    context, edited = SimpleNamespace(store=world.store, time_scale=1), []

    async def ask(code, *, has_budget=True):
        with contextlib.suppress(NotYet):
            async with in_turn(SimpleNamespace(context=context, place=TOPIC, code=code)):
                if not has_budget:
                    raise NotYet(now_ms() + 60_000)
                edited.append(code)

    await ask("a", has_budget=False)
    for code in "bbaab":
        await ask(code)

    assert edited == ["a", "b"]
