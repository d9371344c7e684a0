"""Whatever names a person is in their download, and goes with their deletion."""

import json
from unittest.mock import AsyncMock

from engine.games import GAMES
from engine.table.commands import Join, Start
from features.bars.store import Bars
from features.coach import actions as coach
from features.daily import actions as daily
from features.daily import reminder
from features.events import Renamed
from features.friends.calling import play_again
from features.people import actions as people
from features.privacy import actions as privacy
from features.seasons import actions as seasons
from features.strangers import actions as strangers
from features.tables.latecomers import ask_for_next_game
from features.tables.opening import Rivals, open_by_link, open_in_group
from features.tournaments import actions as tournaments
from firefrost.wiring import FEATURES
from tests.features.cast import ANN, BOB, DAN, EVE, GROUP, LEAGUE
from tests.support.games import among_strangers, do, keys_that_mention, play_to_the_end, settle
from tests.support.seasons import count_game, last_month


async def use_everything(services):
    """A feature that comes to keep personal data gets a line here."""
    tails = GAMES["tails"]
    await people.note_visit(services, ANN.id, "uk", may_write=True)

    lobby = (await open_in_group(services, GROUP, "tails", ANN)).stored
    await do(services, lobby.code, BOB, Join())
    in_group = await play_to_the_end(services, await do(services, lobby.code, ANN, Start()), ANN)
    await settle(services, in_group)
    assert isinstance(await coach.ask_for_review(services, ANN.id, in_group.code), coach.BeingMade)
    await play_again(services, BOB, in_group.code)
    await count_game(services, LEAGUE, [ANN, BOB], last_month())
    assert await seasons.champions(services, LEAGUE)

    others = (await open_in_group(services, GROUP, "tails", BOB)).stored
    await do(services, others.code, EVE, Join())
    await do(services, others.code, BOB, Start())
    assert ANN in (await ask_for_next_game(services, ANN, others.code)).stored.waiting

    cup = await tournaments.open_tournament(services, tails, ANN, tournaments.Plan(), GROUP)
    for person in (BOB, EVE, DAN):
        await tournaments.join(services, person, cup.code)
    assert (await tournaments.start(services, ANN, cup.code)).table_of(ANN.id)

    for game in GAMES.values():
        await settle(
            services, await play_to_the_end(services, (await daily.play(services, game, ANN)).stored)
        )
    await daily.in_group(services, LEAGUE, ANN)
    await reminder.switch(services, ANN.id, on=True)

    step = await open_by_link(services, tails, ANN, rivals=Rivals(ladder=True))
    await settle(services, await play_to_the_end(services, step.stored, ANN))

    public = await among_strangers(services, [ANN, DAN])
    await strangers.report(services, ANN, public, public.seat_of(DAN.id))
    await strangers.set_blocked(services, ANN, public, public.seat_of(DAN.id), is_blocked=True)
    await services[Bars].add(ANN.id, LEAGUE - 1)

    services.events.listen(Renamed, AsyncMock(side_effect=RuntimeError), "broken")
    await people.note_name(services, ANN)


def has_content(value):
    if isinstance(value, dict | list):
        return any(map(has_content, value.values() if isinstance(value, dict) else value))
    # The day's deal is shuffled, and may leave a score of 0.
    return type(value) is int or bool(value)


async def test_every_features_personal_data_is_in_the_download_and_goes_with_the_deletion(services):
    declared = [heading for feature in FEATURES for heading in feature.personal_data]
    unused = json.loads(await privacy.download(services, ANN))
    assert [each for each in declared if has_content(unused.get(each))] == []
    await use_everything(services)

    download = json.loads(await privacy.download(services, ANN))

    assert len(declared) == len(set(declared))
    assert [each for each in (*declared, "profile", "tables") if not has_content(download.get(each))] == []
    assert download["profile"]["ladder"] == {"tails": 1}
    for kind in ("event", "waiting", "league"):
        assert any(kind in key for key in download["lists"]), kind
    assert await keys_that_mention(services, ANN)

    assert await privacy.erase(services, ANN, "en") is True

    assert await keys_that_mention(services, ANN) == [":bars"]
    assert await keys_that_mention(services, BOB)
