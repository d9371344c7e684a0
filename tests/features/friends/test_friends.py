"""Friends are the people with whom one has played, and calling them cannot become spam."""

import json

import pytest

from engine.table.commands import Join, Start
from engine.table.facts import Opened
from features.friends import actions as friends
from features.friends import calling, counting
from features.friends.store.friendships import Friendships
from features.people.actions import note_name
from features.privacy import actions as privacy
from features.tables.rematch import rematch
from infra.accounts.people import Person
from infra.redis.jobs import Job
from infra.table_store.origin import FromQueue, FromTournament
from tests.features.cast import ANN, BOB, DAN, EVE, won_by
from tests.support.games import do, keys_that_mention, play_to_the_end, settle, started


async def played(services, winner, *people):
    stored = await won_by(services, winner, people)
    await settle(services, stored)
    return stored


async def scores(services, person):
    listed = await friends.friends_of(services, person.id)
    return [(f.person.name, f.friendship.games, f.friendship.ahead, f.friendship.behind) for f in listed]


async def handle(services, person, other):
    return (await services[Friendships].among(person.id, [other.id]))[other.id].handle


async def called(services, code):
    return [call.reader for call in await calling.calls_due(services, await services.tables.get(code))]


async def test_a_list_has_the_score_head_to_head_latest_first_and_counts_a_game_once(services, clock):
    await played(services, ANN, ANN, BOB)
    await played(services, BOB, ANN, BOB)
    await settle(services, await played(services, ANN, ANN, BOB))
    clock.advance(1000)
    await played(services, EVE, ANN, EVE)

    assert await scores(services, ANN) == [("Evelyn", 1, 0, 1), ("Bartholomew", 3, 2, 1)]
    assert await scores(services, BOB) == [("Annabel", 3, 1, 2)]
    assert await handle(services, BOB, ANN) != await handle(services, EVE, ANN)


@pytest.mark.parametrize("origin", [FromQueue(), FromTournament("cup", 1, 0)])
async def test_strangers_are_never_friends_not_even_after_a_rematch(services, origin):
    first = await play_to_the_end(services, await started(services, [ANN, BOB], origin=origin), ANN)
    code = (await rematch(services, ANN, first.code)).stored.table.rematch
    await do(services, code, BOB, Join())
    second = await play_to_the_end(services, await do(services, code, ANN, Start()), ANN)

    for stored in (first, second):
        await settle(services, stored)

    assert await scores(services, ANN) == []


async def test_games_that_are_still_kept_fill_the_first_list(services, monkeypatch):
    monkeypatch.setattr(counting, "AT_ONCE", 1)
    await won_by(services, ANN, (ANN, EVE))
    last = await won_by(services, ANN, (ANN, BOB))

    assert await scores(services, ANN) == [("Bartholomew", 1, 1, 0)]
    await counting.look_further_back(services, Job("look_back", last.code, "0", 0, 0))

    assert await scores(services, ANN) == [("Bartholomew", 1, 1, 0), ("Evelyn", 1, 1, 0)]
    assert (await friends.last_party(services, ANN.id)).stored.code == last.code


async def test_playing_again_opens_one_table_like_the_last_and_calls_its_people(services):
    last = await played(services, ANN, ANN, BOB, EVE, DAN)

    lobby, twice = [(await calling.play_again(services, ANN, last.code)).stored for _ in range(2)]

    assert (twice.code, lobby.table.status) == (lobby.code, "lobby")
    assert sorted(await called(services, lobby.code)) == [BOB.id, EVE.id, DAN.id]
    stored = await do(services, lobby.code, BOB, Join())
    guests = await calling.guests_of(services, ANN.id, stored)
    assert {each.person: each.has_come for each in guests} == {BOB: True, EVE: False, DAN: False}
    assert await calling.guests_of(services, BOB.id, stored) == []


async def test_one_unanswered_call_is_the_limit_for_a_day_and_an_answered_one_is_none(services):
    last = await played(services, ANN, ANN, BOB, EVE)
    first = (await calling.play_again(services, ANN, last.code)).stored
    await do(services, first.code, BOB, Join())
    await do(services, first.code, ANN, Start())

    second = (await calling.play_again(services, ANN, last.code)).stored

    assert await called(services, second.code) == [BOB.id]
    assert len(await calling.guests_of(services, ANN.id, second)) == 2


async def test_a_blocked_friend_leaves_the_list_calls_no_more_and_is_not_told(services):
    last = await played(services, ANN, ANN, BOB)
    await friends.set_blocked(services, BOB.id, await handle(services, BOB, ANN), is_blocked=True)
    await played(services, ANN, ANN, BOB)

    lobby = (await calling.play_again(services, ANN, last.code)).stored

    assert (await scores(services, BOB), await friends.last_party(services, BOB.id)) == ([], None)
    assert await called(services, lobby.code) == []
    assert await scores(services, ANN) == [("Bartholomew", 2, 2, 0)]
    assert [each.person for each in await calling.guests_of(services, ANN.id, lobby)] == [BOB]


async def test_a_strangers_id_calls_nobody(services):
    await played(services, ANN, ANN, BOB)
    lobby = (await services.tables.open(Opened("tails", {}), EVE, [Join()])).stored

    await calling.invite(services, EVE, lobby, [await handle(services, ANN, BOB), str(BOB.id)])

    assert await called(services, lobby.code) == []


async def test_a_removed_friends_id_calls_nobody(services):
    await played(services, ANN, ANN, BOB)
    await friends.set_blocked(services, ANN.id, bob := await handle(services, ANN, BOB), is_blocked=True)
    lobby = (await services.tables.open(Opened("tails", {}), ANN, [Join()])).stored

    await calling.invite(services, ANN, lobby, [bob])

    assert await called(services, lobby.code) == []


async def test_a_look_that_only_reads_counts_no_earlier_game(services):
    await won_by(services, ANN, (ANN, BOB))

    assert await friends.last_party(services, ANN.id, only_reads=True) is None
    assert await friends.last_party(services, ANN.id) is not None


async def test_a_rematch_calls_those_who_have_not_come(services, clock):
    last = await played(services, ANN, ANN, BOB, EVE)
    code = (await rematch(services, ANN, last.code)).stored.table.rematch
    await rematch(services, BOB, last.code)
    job = Job("call_to_rematch", last.code, "", 0, 0)
    assert await calling.call_to_rematch(services, job)

    clock.advance(calling.REMATCH_PATIENCE)
    await calling.call_to_rematch(services, job)

    assert await called(services, code) == [EVE.id]


async def test_a_new_name_reaches_every_friend(services):
    await played(services, ANN, ANN, BOB)

    await note_name(services, Person(BOB.id, "Bart"))

    assert await scores(services, ANN) == [("Bart", 1, 1, 0)]


async def test_a_deletion_takes_both_sides_and_a_download_names_no_other(services):
    await calling.play_again(services, ANN, (await played(services, ANN, ANN, BOB)).code)
    download = await privacy.download(services, BOB)
    assert (
        json.loads(download)["friends"]["friends"][0]["behind"],
        len(json.loads(download)["invitations"]),
    ) == (1, 1)
    assert str(ANN.id).encode() not in download

    await privacy.erase(services, BOB, "en")

    assert (await scores(services, ANN), await keys_that_mention(services, BOB)) == ([], [])
