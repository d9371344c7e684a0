import pytest


@pytest.fixture
def people(app):
    return [
        app.tg.add_user(name, language="en") for name in ("Ann", "Bob", "Eve", "Dan", "Ira", "Max", "Lev")
    ]


@pytest.fixture
def ann(people):
    return people[0]


@pytest.fixture
def bob(people):
    return people[1]
