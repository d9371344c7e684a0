"""Each listener fails, and is tried again, alone."""

from unittest.mock import AsyncMock

import pytest

from engine.table.commands import Stop
from features.events import (
    Barred,
    FoundAbsent,
    GroupReached,
    GroupUpgraded,
    GroupZoneChanged,
    JoinedGroup,
    LanguageChanged,
    LeftGroup,
    NameHiddenOrShown,
    Renamed,
    ZoneChanged,
)
from features.people import actions as people
from features.privacy import actions as privacy
from firefrost.wiring import FEATURES
from infra.redis.jobs import Job
from infra.redis.keys import PARTITIONS
from infra.table_store.ending import TableEnded
from tests.features.cast import ANN, BOB, GROUP, LEAGUE
from tests.support.games import do, settle, started

EVENTS = {
    type(event): event
    for event in (
        Renamed(ANN),
        JoinedGroup(LEAGUE, ANN),
        LeftGroup(LEAGUE, ANN),
        FoundAbsent(LEAGUE, ANN),
        Barred(ANN.id, LEAGUE),
        NameHiddenOrShown(LEAGUE, ANN),
        GroupUpgraded(LEAGUE, -7),
        GroupReached(LEAGUE),
        ZoneChanged(ANN.id),
        GroupZoneChanged(LEAGUE),
        LanguageChanged(GROUP),
    )
}
LISTENERS = [(each.event, feature.name) for feature in FEATURES for each in feature.hears]


async def stored_jobs(services, *kinds):
    keys = [services.store.keys.of_partition("jobs", partition) for partition in range(PARTITIONS)]
    names = [name.decode() for key in keys for name in await services.store.redis.zrange(key, 0, -1)]
    return [Job(*name.split(":", 2), 0, 0) for name in names if name.startswith(kinds)]


@pytest.mark.parametrize(("kind", "broken"), LISTENERS)
async def test_a_listener_that_fails_holds_up_no_other_and_is_told_again_alone(services, kind, broken):
    listeners = {name: AsyncMock() for event, name in LISTENERS if event is kind} | {"last": AsyncMock()}
    listeners[broken].side_effect = [RuntimeError, RuntimeError, None]
    for name, listener in listeners.items():
        services.events.listen(kind, listener, name)

    if kind is TableEnded:
        await settle(
            services, await do(services, (await started(services, [ANN, BOB])).code, None, Stop(admin=True))
        )
    else:
        await services.events.publish(EVENTS[kind], about=ANN.id)

    assert {listener.await_count for listener in listeners.values()} == {1}
    [job] = [each for each in await stored_jobs(services, "hear:", "settle:") if each.subject]
    [handler] = [handler for each, handler in services.handlers.items() if each.name == job.kind]
    # Raised, so that the job is kept for another try.
    with pytest.raises(RuntimeError):
        await handler(job)
    await handler(job)

    assert {name: each.await_count for name, each in listeners.items() if each.await_count > 1} == {broken: 3}
    first, _, last = (call.args[0] for call in listeners[broken].await_args_list)
    assert last.stored.code == first.stored.code if kind is TableEnded else last == first


async def test_news_of_somebody_who_has_since_deleted_their_data_is_not_told_again(services):
    services.events.listen(Renamed, listener := AsyncMock(side_effect=RuntimeError), "broken")
    await people.note_name(services, ANN)
    [job] = await stored_jobs(services, "hear:")

    await privacy.erase(services, ANN, "en")
    await services.events.hear_again(job)

    assert listener.await_count == 1
