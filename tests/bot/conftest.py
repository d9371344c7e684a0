import pytest

from tests.support.chat import ChatTable

NAMES = ("Ann", "Bob", "Eve", "Dan", "Ira", "Max", "Lev", "Zoe")


@pytest.fixture
def tg(chat_app):
    return chat_app.tg


@pytest.fixture
def people(tg):
    return [tg.add_user(name, language="en") for name in NAMES]


@pytest.fixture
async def group(tg, people):
    """The last person is its admin."""
    group = tg.add_group("Friends", members=people[:-1], admins=people[-1:])
    await tg.until(lambda: group.find(button="Play"))
    return group


@pytest.fixture
def ann(people):
    return people[0]


@pytest.fixture
def bob(people):
    return people[1]


@pytest.fixture
def admin(people):
    return people[-1]


@pytest.fixture
async def lobby(chat_app, group, ann, bob):
    """Tails on Fire, with Ann as host and Bob."""
    return await ChatTable.open(chat_app, group, [ann, bob], start=False)


@pytest.fixture
async def game(lobby, ann):
    await lobby.start(ann)
    return lobby


@pytest.fixture
async def picking(game, ann, bob):
    """Ann's guard is 1 and Bob's is 2."""
    await game.key(ann, 1)
    await game.key(bob, 2)
    await game.shows("Secretly pick")
    return game


@pytest.fixture
async def hunting(picking, ann, bob):
    """Both hold 3, 9 and the joker."""
    for user in (ann, bob):
        for card in (3, 9, 0):
            await picking.key(user, card)
    await picking.caught_up()
    return picking
