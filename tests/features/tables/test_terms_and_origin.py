"""Tables on unusual terms, opened as a program would through `firefrost.api`."""

import asyncio

import pytest
from msgspec.structs import replace

from features.seasons.store.leagues import Leagues
from firefrost import api
from firefrost.api import FromGroup, FromInlineMessage, FromLink, FromQueue, Opened, Person, Terms, commands
from tests.support.games import play_to_the_end, settled

DEAL = {"iguana": [4, 9, 1, 7, 2, 8, 3, 6, 5]}


@pytest.fixture
def users(app):
    return [app.tg.add_user(name, language="en") for name in ("Ann", "Bob", "Eve")]


async def opened(app, users, terms, *then, origin=None):
    people = [Person(user.id, user.name) for user in users]
    opening = Opened.on_terms("tails", {}, terms)
    return await app.services.tables.open(opening, people[0], then, seated=people, origin=origin)


async def test_a_table_opens_dealt_with_its_people_in_their_seats_in_one_commit(app, users):
    stored = (await opened(app, users, Terms(seats_by_lot=False, deal=DEAL), commands.Start())).stored

    assert (stored.table.version, stored.table.status) == (1, "playing")
    assert [stored.person_at(seat).name for seat in range(3)] == ["Ann", "Bob", "Eve"]
    assert stored.table.match.deal.iguana == tuple(DEAL["iguana"])
    assert [each.code for each in await app.services.tables.running_for(users[2].id)] == [stored.code]
    assert (await app.services.cache._log.load(stored.code, None)).table.terms == stored.table.terms


async def test_terms_that_cannot_hold_are_refused_with_their_cause(app, users):
    assert "iguana" in (await opened(app, users, Terms(deal={"iguana": [1]}))).reason
    crowd = [app.tg.add_user(f"Guest {number}") for number in range(7)]
    assert (await opened(app, crowd, Terms())).code == "table_full"


async def test_only_the_invited_sit_and_only_players_watch(app, users):
    open_to_view = (await opened(app, users[:2], Terms(who_sits="invited"))).stored
    hidden = (await opened(app, users[:2], Terms(who_watches="players"))).stored

    assert (await (await app.connect(users[2], open_to_view.code)).send("join"))["code"] == "not_invited"
    assert (await app.connect(users[2], hidden.code)).socket.close_code == 4403
    assert (await app.request(users[2], "GET", f"/api/tables/{hidden.code}/record")).status_code == 403
    assert (await app.connect(users[1], hidden.code)).table["you"] == 1


async def test_an_unrated_game_is_counted_as_played_and_may_have_no_rematch(app, users):
    terms = Terms(rated=False, rematch=False)
    stored = (await opened(app, users, terms, commands.Start(), origin=FromGroup(-5))).stored

    await play_to_the_end(app.services, stored)

    assert (await settled(app.services, users[0].id)).rating is None
    assert (await app.services[Leagues].page(-5, None, 0)).lines == []
    assert (await api.rematch(app.services, stored.person_at(0), stored.code)).code == "wrong_status"


@pytest.mark.parametrize("origin", [FromLink(), FromGroup(-5), FromInlineMessage(), FromQueue()])
async def test_a_listener_hears_of_a_table_that_is_over_and_of_one_that_is_closed(app, users, origin):
    heard = asyncio.Queue()
    app.services.settler.listen(heard.put)

    over = (await opened(app, users, Terms(), commands.Start(), origin=origin)).stored
    await play_to_the_end(app.services, over)
    first = await heard.get()
    closed = (await opened(app, users, Terms(), commands.Stop(), origin=origin)).stored
    second = await heard.get()

    assert (first.stored.code, first.has_result, first.stored.origin) == (over.code, True, origin)
    assert (second.stored.code, second.has_result, second.stored.origin) == (closed.code, False, origin)
    await api.rematch(app.services, over.person_at(0), over.code)
    again = (await app.services.tables.get(over.aside.rematch_code)).origin
    assert (replace(again, series=None), again.series.games) == (
        FromLink() if origin == FromQueue() else origin,
        1,
    )


def test_terms_in_their_older_form_are_read():
    in_group = Opened("cold", {}, 20, in_chat=True, in_group=True)

    assert in_group.terms == Terms(20, time_for_lag=True, brief_lobby=True)
    assert Opened("cold", {}, public=True).terms == Terms(started_by="itself")
