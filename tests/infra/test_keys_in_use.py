"""What is written once lasts for as long as it is used."""

import pytest

from engine.games import GAMES
from engine.table.clock import DAY, MINUTE
from features.groups import actions as groups
from features.groups.evidence import ChatEvidence
from features.groups.store.inline_messages import InlineMessages, Posted
from features.tournaments import actions as tournaments
from infra.chat.places import Group, Inline
from infra.redis import keys_in_use
from tests.features.cast import ANN, GROUP, LEAGUE
from tests.support.app import running_app
from tests.support.waiting import eventually

SUPERGROUP = -1_000_000_000_100


async def assert_renewed_by(services, use, *names):
    store = services.store
    keys = [store.keys.named(name) for name in names]
    await store.keys_in_use.renew()
    for key in keys:
        assert await store.redis.pexpire(key, MINUTE), key

    await use()
    assert max([await store.redis.pttl(key) for key in keys]) <= MINUTE, "a use waits for no write"
    await store.keys_in_use.renew()

    assert [key for key in keys if await store.redis.pttl(key) < 29 * DAY] == []


@pytest.mark.parametrize("used_id", [LEAGUE, SUPERGROUP])
async def test_both_ids_of_an_upgraded_group_last_while_either_is_used(services, used_id):
    await groups.follow_to_supergroup(services, LEAGUE, SUPERGROUP)

    await assert_renewed_by(
        services, lambda: services.groups.league_of(used_id), f"group:{LEAGUE}", f"group:{SUPERGROUP}"
    )


async def test_news_of_an_upgrade_that_comes_a_month_late_keeps_the_newer_settings(services):
    await groups.follow_to_supergroup(services, LEAGUE, SUPERGROUP)
    await services.groups.settings.change(SUPERGROUP, language="uk")
    assert await services.store.redis.delete(services.store.keys.named("group", LEAGUE, "upgraded"))

    await groups.follow_to_supergroup(services, LEAGUE, SUPERGROUP)

    assert (await services.groups.settings.get(SUPERGROUP)).language == "uk"


async def test_a_profile_lasts_while_it_is_used_and_no_renewal_brings_a_deleted_one_back(services):
    await services.profiles.change(ANN.id, language="uk")
    await assert_renewed_by(services, lambda: services.profiles.get(ANN.id), f"person:{ANN.id}")

    await services.profiles.get(ANN.id)
    await services.profiles.erase(ANN.id)
    await services.store.keys_in_use.renew()

    assert not await services.store.redis.exists(services.store.keys.named("person", ANN.id))


async def test_a_groups_tournament_comments_and_inline_messages_last_while_they_are_used(services):
    inline, comments, evidence = services[InlineMessages], Group(LEAGUE, 5), ChatEvidence("nonce", "77")
    await tournaments.open_tournament(services, GAMES["tails"], ANN, tournaments.Plan(), GROUP)
    await groups.note_comments(services, comments)
    await inline.note_instance(LEAGUE, "77")
    await inline.note_posted("nonce", Posted(GROUP))
    await inline.locate(Inline("message"), evidence)

    async def use():
        await tournaments.in_group(services, GROUP)
        await services.groups.is_comments(comments)
        await inline.locate(Inline("message"), evidence)

    of_group = f"group:{LEAGUE}:tournament", f"group:{LEAGUE}:comments:5", f"inline:instance:{LEAGUE}"
    await assert_renewed_by(
        services, use, *of_group, "inline:chat:77", "inline:posted:nonce", "inline:message:nonce"
    )


@pytest.mark.parametrize("name", ["identity", "webhook"])
async def test_a_running_server_renews_what_it_wrote_at_its_start(redis_url, monkeypatch, name):
    monkeypatch.setattr(keys_in_use, "RENEW_SECONDS", 0.02)
    async with running_app(redis_url) as app:
        redis, key = app.services.store.redis, app.services.store.keys.named(name)

        async def is_renewed():
            return await redis.pttl(key) > 399 * DAY

        await eventually(lambda: redis.pexpire(key, MINUTE))
        await eventually(is_renewed)
