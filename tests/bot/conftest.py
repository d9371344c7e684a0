import pytest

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
