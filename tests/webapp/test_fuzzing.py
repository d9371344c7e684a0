"""Whatever arrives: no 500, no crash, and no change to a table by anybody who may not change it."""

import json
import logging
from urllib.parse import quote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.buttons import MenuAction, TableAction
from engine.games import GAMES
from engine.records import BadRecord, replay
from tests.engine.random_play import positions, record
from tests.support.chat import ChatTable
from tests.webapp.test_sign_in import TOKEN, launch_data
from webapp.messages import ClientMessage, Ping
from webapp.sign_in import SignIn, SignInError

WORDS = st.sampled_from(
    [
        "type",
        "card",
        "cards",
        "target",
        "game",
        "options",
        "guard",
        "pick",
        "bid",
        "aim",
        "tails",
        "cold",
        "bidding",
    ]
)
TEXT = st.text(st.characters(), max_size=12) | WORDS
NUMBERS = st.integers(-2, 10) | st.integers() | st.sampled_from([2**63, -(2**64), 10**30]) | st.floats()
JSON = st.recursive(
    st.none() | st.booleans() | NUMBERS | TEXT,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(TEXT, inner, max_size=4),
    max_leaves=8,
)
KINDS = [kind.__struct_config__.tag for kind in ClientMessage.__args__ if kind is not Ping]
FIELDS = "turn move draft look level options turn_seconds fill_to on newcomer reaction init_data seat phrase"
STOPS_WAITING = {"type": "wait_for_next", "on": False}


def objects_with(names, **required):
    return st.fixed_dictionaries(required, optional=dict.fromkeys(names.split(), JSON))


def examples(strategy, count):
    """Hypothesis drives no coroutines, so its seeded examples are gathered first."""
    found = []

    @settings(max_examples=count)
    @given(strategy)
    def gather(example):
        found.append(example)

    gather()
    return found


@pytest.fixture(autouse=True)
def no_error_is_logged(caplog):
    yield
    assert [
        entry.getMessage() for entry in caplog.get_records("call") if entry.levelno >= logging.ERROR
    ] == []


async def test_the_socket(app, people):
    player, _ = await app.seat(people[:2])
    await player.move()
    await player.do("configure", latecomers=False)
    watcher = await app.connect(people[2], player.code)
    host = await app.connect(people[0], await app.new_table(people[0]))
    before = (await app.services.tables.get(player.code)).table
    ids = st.uuids().map(str)
    commands = objects_with(FIELDS, type=st.sampled_from(KINDS), id=ids)
    moves = st.fixed_dictionaries(
        {
            "type": st.sampled_from(["move", "draft"]),
            "id": ids,
            "turn": st.just(1),
            "move": JSON,
            "draft": JSON,
        }
    )

    for frame in examples((commands | JSON).map(json.dumps) | st.binary(max_size=20), 150):
        answer = await watcher.send_raw(frame)
        assert answer["type"] == "error" or json.loads(frame).items() >= STOPS_WAITING.items()
        assert (await host.send_raw(frame))["type"] in ("ack", "error")
    for frame in examples(moves.map(json.dumps), 80):
        assert (await player.send_raw(frame))["type"] == "error"

    assert (await app.services.tables.get(player.code)).table == before


async def test_the_routes(app, ann, bob):
    code = await app.new_table(bob)
    before = await app.services.tables.get(code)
    fields = "game options turn_seconds play_now newcomer language utc_offset_minutes may_write learned"
    fields += " rounds starts_at"
    posts = st.tuples(
        st.sampled_from(
            [
                ("POST", "/api/tables"),
                ("POST", "/api/public-tables"),
                ("POST", "/api/tournaments"),
                ("PATCH", "/api/me"),
            ]
        ),
        (objects_with(fields) | JSON).map(json.dumps) | st.binary(max_size=20),
    )
    paths = st.sampled_from(
        ["/api/tables/{}", "/api/tables/{}/record", "/api/tutorials/{}", "/assets/{}", "/?table={}"]
    )
    gets = st.tuples(paths, TEXT).map(
        lambda pair: (("GET", pair[0].format(quote(pair[1], errors="replace"))), None)
    )

    for (method, path), body in examples(posts | gets, 120):
        assert (await app.request(ann, method, path, content=body)).status_code < 500, (path, body)

    assert await app.services.tables.get(code) == before


async def test_button_data(app, people):
    tg, stranger = app.tg, people[2]
    table = await ChatTable.open(app, tg.add_group("Friends", members=people[:3]), people[:2])
    await table.act(people[0], TableAction.SET_LATECOMERS, 0)
    before = (await table.stored()).table
    short = st.text(st.characters(codec="utf-8"), max_size=4)
    on_tables = st.builds(
        "t:{}:{}:{}:{}".format, st.just(table.code), st.sampled_from(TableAction), short, st.integers(-1, 3)
    )
    on_menus = st.builds("m:{}:{}".format, st.sampled_from(MenuAction), short | WORDS)
    keys = table.board.snapshot()

    for data in examples(on_tables | on_menus | short.filter(bool), 80):
        assert "safe" not in (await tg.tap(stranger, keys, data=data)).text, data

    assert (await table.stored()).table == before


@settings(max_examples=200)
@given(st.data())
def test_launch_data(data):
    signed = launch_data()
    start = data.draw(st.integers(0, len(signed)))
    forged = signed[:start] + data.draw(TEXT) + signed[start + data.draw(st.integers(0, 3)) :]

    try:
        visitor = SignIn(TOKEN)(forged)
    except SignInError as error:
        assert error.code == "invalid"
    else:
        assert visitor == SignIn(TOKEN)(signed)


RECORDS = [
    record(list(positions(game, game.read_options({}), 3, 0))[20]) for game in (GAMES["tails"], GAMES["cold"])
]


@settings(max_examples=200)
@given(st.data())
def test_records(data):
    damaged = json.loads(json.dumps(data.draw(st.sampled_from(RECORDS))))
    holder = damaged
    while True:
        key = data.draw(st.sampled_from(list(holder) if isinstance(holder, dict) else range(len(holder))))
        if not (isinstance(holder[key], dict | list) and holder[key] and data.draw(st.booleans())):
            break
        holder = holder[key]
    holder[key] = data.draw(JSON)

    try:
        standing = replay(damaged).standing()
    except BadRecord as error:
        assert str(error)
        assert error.move is None or 0 <= error.move < len(damaged["moves"])
    else:
        assert len(standing.scores) == damaged["seats"]
