"""Every release must open what format 1 stored. If this fails, mend the code and leave the dump alone."""

import secrets

import pytest

from engine.table.commands import Join, Resume, Start
from features.groups.store.listings import Listings
from tests.machines.dumps import ANN, BOB, PLACES, TOPIC, accepted, load, play, read_dump, summary
from tests.support.world import new_world

ABOUT, KEYS = read_dump(1)
CODES = {name: code for name, (code, _) in ABOUT["tables"].items()}


@pytest.fixture
async def services(redis_url, clock):
    """A second after the dump was written. No workers run, so nothing changes by itself."""
    clock.stop_at(ABOUT["written_at"] + 1000)
    services = new_world(redis_url, secrets.randbelow(10**9))
    await load(services.store, KEYS)
    yield services
    await services.close()


async def test_every_table_is_as_it_was(services):
    found = {name: [code, summary(await services.tables.get(code))] for name, code in CODES.items()}

    assert found == ABOUT["tables"]
    assert {facts["status"] for _, facts in found.values()} == {"lobby", "playing", "over", "closed"}


async def test_boards_profiles_groups_and_indexes_are_as_they_were(services):
    boards, groups = services.boards, services.groups
    profile, group = await services.profiles.get(ANN.id), await groups.settings.get(TOPIC.chat_id)

    for place in PLACES:
        board, drawn = await boards.get(CODES["tails playing"], place.key)
        assert (board.place, drawn.message_id, drawn.digest) == (place, 41, b"\x00\xff")
    assert (profile.language, profile.may_write, profile.learned) == ("ru", True, ("tails",))
    assert profile.options == {"tails": {"trickster": True}}
    assert (group.language, group.admins_open, group.game, group.turn_seconds) == ("uk", True, "cold", 20)
    assert await services[Listings].claim_topic(TOPIC, CODES["cold lobby"]) == CODES["tails playing"]
    assert {stored.code for stored in await services.tables.running_for(BOB.id)} == {
        code for name, code in CODES.items() if not name.endswith(("over", "closed"))
    }


@pytest.mark.parametrize("game", ["tails", "cold"])
async def test_every_game_that_was_not_over_can_be_finished(services, game):
    for state, step in {"lobby": Start(), "playing": Join(), "paused": Resume(), "deserted": Join()}.items():
        code = CODES[f"{game} {state}"]
        await accepted(services.tables.submit(code, ANN, step))

        table = (await play(services.tables, code)).table

        assert (state, table.status) == (state, "over")
        assert table.result.winners
