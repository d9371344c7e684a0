"""A group's tables, members and settings."""

from engine.table.commands import Join, Refusal
from features.groups import actions as groups
from features.groups import members
from features.groups.members import note_left
from features.groups.topics import Occupied
from features.port import MembersHidden
from features.tables.opening import open_in_group
from infra.chat.places import Group
from tests.features.cast import ANN, BOB, GROUP, LEAGUE
from tests.support.games import do, keys_that_mention


async def test_a_topic_holds_one_lobby_and_another_topic_its_own(services):
    first = (await open_in_group(services, GROUP, "tails", ANN)).stored

    assert await open_in_group(services, GROUP, "cold", BOB) == Occupied(first.code, False)
    assert (await open_in_group(services, Group(LEAGUE, 7), "cold", BOB)).stored.code != first.code


async def test_whoever_leaves_the_group_leaves_its_table(services):
    code = (await open_in_group(services, GROUP, "tails", ANN)).stored.code
    await do(services, code, BOB, Join())

    await note_left(services, LEAGUE, BOB)

    stored = await services.tables.get(code)
    assert (stored.seat_of(ANN.id), stored.seat_of(BOB.id)) == (0, None)


async def test_only_an_admin_changes_the_settings(services):
    services.telegram.admins.add(ANN.id)

    assert await groups.change_settings(services, GROUP, ANN, language="uk") is None
    assert await groups.change_settings(services, GROUP, BOB, language="ru") == Refusal("admins_only")
    assert (await services.groups.settings.get(LEAGUE)).language == "uk"


async def test_an_upgraded_group_keeps_its_settings_league_and_board_however_often_we_hear_of_it(services):
    await groups.give_a_language(services, GROUP, ANN.id, "uk")
    code, new = (await open_in_group(services, GROUP, "tails", ANN)).stored.code, Group(-(10**12) - 1)

    for _ in range(2):
        await groups.follow_to_supergroup(services, LEAGUE, new.chat_id)

    assert (await services.groups.settings.get(new.chat_id)).language == "uk"
    assert await services.groups.league_of(new.chat_id) == LEAGUE
    assert await services.boards.places(code) == [new]


async def test_where_members_are_hidden_a_sighting_counts_until_they_leave(services):
    for person in (ANN, BOB):
        services.telegram.titles[LEAGUE, person.id] = MembersHidden("Club")
    await members.note_seen(services, LEAGUE, ANN.id)
    assert [await members.title_for_member(services, LEAGUE, each.id) for each in (ANN, BOB)] == ["Club", ""]

    await members.note_joined(services, LEAGUE, BOB)
    await note_left(services, LEAGUE, ANN)
    await members.note_seen(services, LEAGUE, ANN.id)  # a tap that came late
    await services.store.redis.delete(members._membership_key(services, LEAGUE, ANN.id))

    assert [await members.title_for_member(services, LEAGUE, each.id) for each in (ANN, BOB)] == ["", "Club"]
    sighting = members._sighting_key(services, LEAGUE, BOB.id)
    assert 0 < await services.store.redis.pttl(sighting) <= members.SEEN_LATELY
    assert await keys_that_mention(services, BOB) == []
