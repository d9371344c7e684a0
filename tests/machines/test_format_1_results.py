"""Results as format 1 stores them: Ann beat Bob in a group, and called a rematch. Leave the dump alone."""

from engine.table.clock import DAY
from features.results.store import Statistics
from features.seasons.lists import Tally
from features.seasons.store.leagues import Leagues
from infra.redis.jobs import Job
from tests.machines.dumps import ANN, BOB, TOPIC, load, read_dump
from tests.support.games import keys_that_mention
from tests.support.world import new_world

ABOUT, KEYS = read_dump("1-results")


async def test_results_are_as_they_were_count_no_second_time_and_can_be_deleted(redis_url, clock):
    then = ABOUT["written_at"] + 1000
    clock.stop_at(then)
    services = new_world(redis_url, 4242)
    # This dump has no lifetimes, and a league's order takes that of its rows.
    await load(services.store, [*KEYS, *((key, "PEXPIRE", [str(DAY)]) for key, *_ in KEYS)])

    await services.settler(Job("settle", ABOUT["settled"], "", 0, 0))

    career = (await services[Statistics].of(ANN.id))["tails"]
    league = await services[Leagues].page(TOPIC.chat_id, None, then)
    rematch = await services.tables.get((await services.tables.get(ABOUT["settled"])).table.rematch)
    assert (career.played, career.won, career.rating, career.recent[0].rating_change) == (1, 1, 1658, 158)
    assert [(line.person, line.score) for line in league.lines] == [
        (ANN, Tally(1, 1, 1)),
        (BOB, Tally(0, 0, 1)),
    ]
    assert (rematch.series.wins_of(ANN), rematch.origin.league) == (1, TOPIC.chat_id)
    await services.personal_data.erase(BOB)
    assert await keys_that_mention(services, BOB) == []
    await services.close()
