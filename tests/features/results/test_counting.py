import asyncio
import contextlib
from datetime import UTC, datetime
from itertools import count

import pytest
from msgspec import to_builtins

from engine.table.clock import DAY
from engine.table.commands import Join, Leave, Play, Start, Wake
from engine.table.facts import Opened
from engine.table.placing import Placing
from features.results.career import Career, PastGame
from features.results.ratings import Skill, shifts
from features.results.store import Statistics
from features.seasons.lists import Season, Tally, month_of
from features.seasons.store.leagues import Leagues
from features.seasons.store.seasons import Seasons
from features.tables.rematch import rematch
from infra.clock import now_ms
from infra.redis.ledger import Ledger, Marker
from infra.table_store.origin import FromGroup
from tests.features.cast import ANN, BOB, EVE, LEAGUE, won_by
from tests.support.games import do, keys_that_mention, play_to_the_end, settle, started
from tests.support.world import new_world


async def career(services, person):
    return (await services[Statistics].of(person.id))["tails"]


async def standings(services, now=None):
    page = await services[Leagues].page(LEAGUE, None, now or now_ms())
    return {line.person.name: line.score for line in page.lines}


async def test_a_result_counts_once_wherever_settling_is_cut_off(services, monkeypatch):
    redis, calls_left = services.store.redis, 0
    execute = redis.execute_command

    async def dying(*command, **options):
        nonlocal calls_left
        answer = await execute(*command, **options)
        if (calls_left := calls_left - 1) == 0:
            raise ConnectionResetError
        return answer

    stored = await won_by(services, ANN)
    monkeypatch.setattr(redis, "execute_command", dying)
    for tries in count(1):
        calls_left = tries
        with contextlib.suppress(ConnectionResetError):
            await settle(services, stored)
        if calls_left > 0:
            break
    monkeypatch.undo()
    await settle(services, stored)

    ann, bob = await career(services, ANN), await career(services, BOB)
    assert tries > 10
    assert (ann.played, ann.won, ann.rating, [game.rating_change for game in ann.recent]) == (
        1,
        1,
        1658,
        [158],
    )
    assert (bob.played, bob.won, bob.rating) == (1, 0, 1342)
    assert await standings(services) == {"Annabel": Tally(1, 1, 1), "Bartholomew": Tally(0, 0, 1)}
    season = await services[Seasons].page(LEAGUE, Season(month_of(stored.table.ended_at), "tails"), None)
    assert [(line.score.shown, line.score.played) for line in season.lines] == [(9.1, 1), (0, 1)]


async def test_games_that_are_settled_at_once_and_twice_all_count_once(services):
    games = [await won_by(services, ANN) for _ in range(3)]

    await asyncio.gather(*(settle(services, stored) for stored in games * 2))

    ann = await career(services, ANN)
    assert (ann.played, ann.streak) == (3, 3)
    assert ann.rating == 1500 + sum(game.rating_change for game in ann.recent) > 1750
    assert (await standings(services))["Annabel"] == Tally(3, 3, 3)


async def test_the_same_rival_gives_less_for_30_days_though_they_delete_their_data(services, clock):
    async def gain(rival):
        await settle(services, await won_by(services, ANN, (ANN, rival)))
        change = (await career(services, ANN)).recent[0].rating_change
        for each in (ANN, rival):
            await services.personal_data.erase(each)
        return change

    assert [await gain(each) for each in (BOB, BOB, BOB, EVE)] == [158, 79, 53, 158]
    clock.advance(31 * DAY)
    assert await gain(BOB) == 158


async def test_a_game_with_one_person_is_counted_but_not_rated_and_not_in_the_league(services):
    code = (
        await services.tables.open(Opened("tails", {}), ANN, [Join(), Start(2)], origin=FromGroup(LEAGUE))
    ).stored.code

    await settle(services, await with_computers_to_the_end(services, code))

    ann = await career(services, ANN)
    assert (ann.played, ann.rating, ann.recent[0].rating_change) == (1, None, None)
    assert await standings(services) == {}


async def test_whoever_left_is_last_even_if_their_seat_wins(services, monkeypatch):
    monkeypatch.setattr("engine.table.placing.CHOICES_TO_TAKE_PART", 0)
    stored = await started(services, [ANN, BOB], origin=FromGroup(LEAGUE))
    await do(services, stored.code, ANN, Leave())

    stored = await with_computers_to_the_end(services, stored.code)
    await settle(services, stored)

    ann, bob = await career(services, ANN), await career(services, BOB)
    assert stored.table.result.winners == (stored.seat_of(ANN.id),)
    assert (ann.won, ann.rating, ann.recent[0].placing.place, ann.recent[0].placing.left) == (
        0,
        1342,
        2,
        True,
    )
    assert (bob.rating, bob.recent[0].placing.place) == (1658, 1)


async def with_computers_to_the_end(services, code):
    """People pass, and computers bid."""
    while (table := (stored := await services.tables.get(code)).table).to_move:
        seat = table.to_move[0]
        legal = table.game.legal(table.state, seat)
        if table.players[seat].computer:
            move = legal[0 if table.state.phase == "hunt" else -1]
            await do(services, code, None, Wake({}, {seat: move}, table.turn, time_scale=0))
        else:
            await do(services, code, stored.person_at(seat), Play(table.turn, to_builtins(legal[-1])))
    return stored


def test_a_streak_ends_with_a_game_that_is_not_won():
    career = Career()
    for won in (True, True, False, True):
        career = career.after(PastGame("", "tails", 0, 0, 2, Placing(1, 0, won, False)), None)

    assert (career.played, career.won, career.streak, career.best_streak) == (4, 3, 1, 2)


def test_ratings_follow_places_and_an_upset_moves_them_more():
    first, second, third = (shift.mu_added for shift in shifts([Skill()] * 3, [1, 2, 3]))
    tied = shifts([Skill()] * 2, [1, 1])
    expected, upset = (shifts([Skill(35, 3), Skill(20, 3)], places)[0] for places in ([1, 2], [2, 1]))

    assert first > second > third
    assert [shift.mu_added for shift in tied] == pytest.approx([0, 0], abs=1e-9)
    assert 0 < expected.mu_added < -upset.mu_added


async def test_a_league_adds_games_up_and_drops_those_gone_for_400_days(services):
    def at(month, day):
        return int(datetime(2100, month, day, tzinfo=UTC).timestamp() * 1000)

    async def add(code, moment, *people):
        results = [(person, Placing(place, 0, place == 1, False)) for place, person in enumerate(people, 1)]
        await services[Leagues].add(LEAGUE, Marker(code, moment), moment, results)

    await add("a", at(1, 30), ANN, BOB, EVE)
    await add("b", at(2, 1), BOB, ANN)
    await add("counted late", at(1, 31), BOB, ANN)

    all_time = await standings(services, at(2, 2))
    assert list(all_time.values()) == [Tally(3, 2, 3), Tally(2, 1, 3), Tally(0, 0, 1)]
    assert list(await standings(services, at(2, 1) + 400 * DAY)) == ["Bartholomew", "Annabel"]


async def test_a_run_of_rematches_keeps_its_score_and_its_league_while_players_come_and_go(services):
    async def play_again(stored, winner, host, *guests):
        code = (await rematch(services, host, stored.code)).stored.table.rematch
        for guest in guests:
            await do(services, code, guest, Join())
        return await play_to_the_end(services, await do(services, code, host, Start()), winner)

    stored = await play_again(await won_by(services, ANN), BOB, BOB, EVE)
    stored = await play_again(stored, ANN, EVE, ANN, BOB)

    assert [stored.series.wins_of(person) for person in (ANN, BOB, EVE)] == [2, 1, 0]
    assert (stored.series.games, stored.origin.league) == (3, LEAGUE)


async def test_a_record_expires_when_the_owner_says_and_a_rematch_does_not_prolong_it(redis_url, clock):
    services = new_world(redis_url, 77, record_days=3)
    stored = await won_by(services, ANN)
    clock.advance(DAY)
    await rematch(services, ANN, stored.code)

    keys = [services.store.keys.of_table(kind, stored.code) for kind in ("head", "log")]
    assert [round(await services.store.redis.pttl(key) / DAY, 2) for key in keys] == [2, 2]
    await services.store.close()


@pytest.mark.parametrize("before_write", range(4))
async def test_a_deletion_in_the_middle_of_settling_leaves_nothing(services, monkeypatch, before_write):
    stored, add, writes = await won_by(services, ANN), Ledger.add, count()

    async def add_after_deletion(*arguments):
        if next(writes) == before_write:
            await services.personal_data.erase(ANN)
        await add(*arguments)

    monkeypatch.setattr(Ledger, "add", add_after_deletion)
    await settle(services, stored)

    assert await keys_that_mention(services, ANN) == []
    assert (await career(services, BOB)).rating == 1342
