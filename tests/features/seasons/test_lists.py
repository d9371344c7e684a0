import asyncio
import json

import msgspec

from bot.seasons.posts import all_time_post, champions_post, season_post
from engine.table.clock import DAY
from features.people import actions as accounts
from features.seasons import actions as seasons
from features.seasons.lists import Season, month_of
from features.seasons.store.leagues import Leagues
from features.seasons.store.seasons import Seasons
from infra.accounts.people import Person
from infra.clock import now_ms
from infra.redis.ledger import Ledger
from locales.words import words_for
from tests.features.cast import ANN, BOB, DAN, EVE, LEAGUE, won_by
from tests.support.games import keys_that_mention, settle
from tests.support.seasons import count_game, last_month
from webapp.seasons import _group


def places(page):
    return [(line.place, line.person.name) for line in page.lines]


def ranks_key(services):
    return services.store.keys.named(f"{{league:{LEAGUE}}}", "ranks")


async def this_season(services, reader=None, game="tails"):
    return await services[Seasons].page(LEAGUE, Season(month_of(now_ms()), game), reader)


async def champions(services, now=None):
    return [title.person for title in await services[Seasons].champions(LEAGUE, now or now_ms())]


async def test_a_page_has_ten_rows_and_the_readers_own_and_fetches_no_other(services, monkeypatch):
    people = [Person(number, f"P{number}") for number in range(1, 31)]
    await count_game(services, LEAGUE, people)
    await count_game(services, LEAGUE, people)
    monkeypatch.delattr("infra.redis.ledger.Ledger.rows")
    monkeypatch.setattr(services.store.redis, "hgetall", None)

    for page in (await this_season(services, 25), await services[Leagues].page(LEAGUE, 25, now_ms())):
        assert (places(page), page.size) == ([(n, f"P{n}") for n in (*range(1, 11), 25)], 30)
    assert len((await this_season(services, 3)).lines) == 10
    assert (await this_season(services, 3, "cold")).lines == []


async def test_others_go_on_while_a_league_is_put_in_order_or_swept(services, monkeypatch):
    await count_game(services, LEAGUE, [Person(number, f"P{number}") for number in range(1, 61)])
    await services.store.redis.delete(ranks_key(services))
    in_a_row, decoded = [], Ledger.decoded

    def counting(ledger, raw):
        in_a_row.append(raw)
        assert len(in_a_row) <= 20
        asyncio.get_running_loop().call_soon(in_a_row.clear)
        return decoded(ledger, raw)

    monkeypatch.setattr("infra.redis.ledger.ROWS_AT_ONCE", 20)
    monkeypatch.setattr(Ledger, "decoded", counting)

    assert (await services[Leagues].page(LEAGUE, None, now_ms())).size == 60
    assert (await services[Leagues].page(LEAGUE, None, now_ms() + 401 * DAY)).size == 0


async def test_equals_share_a_place_and_a_title(services):
    for people in ([ANN, BOB, EVE], [BOB, ANN, EVE]):
        await count_game(services, LEAGUE, people)

    assert [place for place, _ in places(await this_season(services))] == [1, 1, 3]
    assert await champions(services) == []
    assert set(await champions(services, now_ms() + 32 * DAY)) == {ANN, BOB}


async def test_a_game_counts_in_the_month_of_its_end_even_after_that_was_crowned(services):
    next_month = now_ms() + 32 * DAY
    await count_game(services, LEAGUE, [BOB, EVE, ANN, DAN])
    await count_game(services, LEAGUE, [EVE, BOB])
    await count_game(services, LEAGUE, [BOB, ANN])
    assert await champions(services, next_month) == [BOB]
    await services[Seasons].note_told(LEAGUE, await services[Seasons].untold(LEAGUE, next_month))

    late = await won_by(services, EVE, (EVE, Person(45, "Ira")))
    await settle(services, late)
    await settle(services, late)

    [title] = await services[Seasons].champions(LEAGUE, next_month)
    assert (title.person, title.score.won, title.score.played) == (EVE, 2, 3)
    assert await services[Seasons].untold(LEAGUE, next_month) == []


async def test_a_league_that_was_stored_with_no_order_gets_one_that_expires(services):
    await count_game(services, LEAGUE, [ANN, BOB, EVE])
    await services.store.redis.delete(ranks := ranks_key(services))
    await count_game(services, LEAGUE, [ANN, BOB])

    page = await services[Leagues].page(LEAGUE, None, now_ms())

    assert places(page) == [(1, ANN.name), (2, BOB.name), (3, EVE.name)]
    assert await services.store.redis.pttl(ranks) > 0


async def test_rows_and_titles_are_in_the_download_expire_and_go_with_a_deletion(services):
    await count_game(services, LEAGUE, [ANN, BOB], last_month())
    data = json.loads(await services.personal_data.export(ANN))
    await count_game(services, LEAGUE, [ANN, BOB], last_month(), "cold")
    await count_game(services, LEAGUE, [ANN, BOB])
    await this_season(services)

    await services.personal_data.erase(ANN)

    [form], redis = [title["form"] for title in data["titles"]], services.store.redis
    assert (form["won"], form["played"], list(form["duels"].values())) == (1, 1, [[1, 2]])
    assert [1, form] in data["lists"].values()
    assert await keys_that_mention(services, ANN) == []
    assert (await champions(services), places(await this_season(services))) == ([], [(1, BOB.name)])
    keys = [key async for key in redis.scan_iter(f"{services.store.keys.prefix}:*", count=5000)]
    assert min([await redis.pttl(key) for key in keys if not key.endswith(b":jobs")]) > 0


async def test_a_name_is_looked_for_in_tables_and_leagues_only_when_it_has_changed(services, monkeypatch):
    await count_game(services, LEAGUE, [ANN, BOB], last_month())
    renamed = Person(ANN.id, "Anna")
    for person in (ANN, renamed):
        await accounts.note_name(services, person)
    monkeypatch.setattr(services.tables, "running_for", None)

    await accounts.note_name(services, renamed)

    assert await champions(services) == [renamed]


MAX = Person(44, "Max")


async def test_three_share_a_place_that_rounding_each_game_would_give_to_one(services):
    for people in ([ANN, BOB, EVE, MAX], [EVE, BOB, ANN, MAX]):
        await count_game(services, LEAGUE, people)

    lines = (await this_season(services)).lines
    assert [(line.place, line.score.shown) for line in lines] == [*[(1, 21.6)] * 3, (4, 0)]
    assert set(await champions(services, now_ms() + 32 * DAY)) == {ANN, BOB, EVE}


async def test_a_row_of_whole_points_stands_and_takes_exact_games_with_its_order_in_step(services):
    await count_game(services, LEAGUE, [ANN, BOB, EVE, MAX])
    ledger, redis = (
        services[Seasons].ledger(LEAGUE, Season(month_of(now_ms()), "tails")),
        services.store.redis,
    )
    for person, worth, tenths in ((BOB, 67, 223), (EVE, 33, 110)):
        await redis.hset(
            ledger.key, person.id, msgspec.msgpack.encode((1, {"worth": worth, "won": 0, "played": 1}))
        )
        await redis.zadd(ledger.ranks, {person.id: tenths})
    assert [line.score.shown for line in (await this_season(services)).lines] == [23.1, 22.3, 11, 0]

    await count_game(services, LEAGUE, [EVE, BOB, ANN, MAX])

    scores = {line.person: line.score for line in (await this_season(services)).lines}
    assert (scores[BOB].played, scores[BOB].shown) == (2, round(100 * (3.35 + 2) / 18, 1))
    assert [await redis.zscore(ledger.ranks, each.id) for each in scores] == [
        s.tenths for s in scores.values()
    ]


async def test_namesakes_are_told_apart_in_every_list_and_keep_their_numbers(services):
    first, second, words = Person(1, "Ann"), Person(2, "Ann"), words_for("en")
    await count_game(services, LEAGUE, [second, first], last_month())
    await count_game(services, LEAGUE, [first, second], last_month())
    await count_game(services, LEAGUE, [second, first])
    season, page = Season(month_of(now_ms()), "tails"), await this_season(services)
    all_time, titles = (
        await seasons.all_time(services, LEAGUE, None),
        await seasons.champions(services, LEAGUE),
    )

    for post in (season_post(season, page, second, words), all_time_post(all_time, second, words)):
        assert all(text in post.html for text in ("🥇 Ann (2) ·", "🥈 Ann ·", "Ann (2): place 1"))
    assert champions_post(titles, 0, words).html.count("Ann (2)") == 1
    in_app = _group(seasons.Overview("", {"tails": page}, all_time, titles), first.id, words, None)
    assert [[row.name for row in table.rows] for table in in_app.tables] == [["Ann (2)", "Ann"]] * 2
    assert {each.name for each in in_app.champions} == {"Ann", "Ann (2)"}
