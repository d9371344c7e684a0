import pytest

from bot.seasons.posts import TITLES_SHOWN, champions_post
from bot.text import telegram_length
from engine.season import SeasonScore
from features.seasons.lists import Season, Title
from infra.accounts.people import Person
from locales.words import words_for
from tests.bot.test_results import reply_to
from tests.support.chat import ChatTable, all_handled
from tests.support.games import play_to_the_end
from tests.support.seasons import count_game, last_month


def person(user):
    return Person(user.id, user.name)


async def test_top_shows_the_askers_place_and_its_keys_the_tappers(chat_app, tg, group, ann, bob):
    others = [Person(number, f"<b>{number}") for number in range(1, 12)]
    await count_game(chat_app.services, group.id, [*others, person(ann)], game="cold")

    top = await reply_to(tg, ann, group, "/top@firefrost_bot")

    assert "Cold Games\n\n🥇 <b>1 · 52.4 · won 1 of 1\n" in top.text
    assert "\n…\n12. Ann · 0.0 · won 0 of 1\n\nAnn: place 12 of 12." in top.text
    for label, text in (
        ("All time", "Bob: no place yet"),
        ("Champions", "No season"),
        ("Tails", "Nobody has"),
    ):
        await tg.tap(bob, top, label)
        await tg.until(lambda text=text: group.find(text))


async def test_the_next_game_announces_the_champion_once_and_its_result_has_the_winners_place(
    chat_app, tg, group, ann, bob
):
    services = chat_app.services
    await services.groups.settings.change(group.id, pictures=False)
    await count_game(services, group.id, [person(bob), person(ann)], last_month())

    game = await ChatTable.open(chat_app, group, [ann, bob], start=False)
    news = await tg.until(lambda: group.find("The season is over"))
    await game.start(ann)
    await play_to_the_end(services, await game.stored(), ann)
    await game.shows("Ann is now in place 1 this season")
    await game.tap(bob, "Season")
    await tg.until(lambda: [c for c in tg.calls("sendMessage") if "Bob: place 2 of 2" in c.params["text"]])
    await game.tap(ann, "Rematch")
    await (await ChatTable.find(chat_app, group, other_than=[game.code])).caught_up()

    assert "👑 Bob · 9.1" in news.text and news.silent
    assert sum("The season is over" in message.text for message in group.bot_messages) == 1


async def test_a_tournament_is_a_next_game_too(chat_app, tg, group, ann, bob):
    await count_game(chat_app.services, group.id, [person(bob), person(ann)], last_month())

    tg.say(ann, group, "/tournament@firefrost_bot")

    assert "👑 Bob" in (await tg.until(lambda: group.find("The season is over"))).text


async def test_the_mini_app_shows_a_groups_seasons_to_its_members_alone(app):
    tg = app.tg
    ann, bob, eve, dan = (tg.add_user(name, language="en") for name in ("Ann", "Bob", "Eve", "Dan"))
    group = tg.add_group("<i>Club", members=[ann, bob, dan])
    await count_game(app.services, group.id, [person(user) for user in (ann, bob, eve, dan)])

    async def page(user):
        return (await app.request(user, "GET", "/api/me/seasons")).json()

    [seen] = (await page(bob))["groups"]
    own = {"name": "Bob", "place": 2, "score": 15.4, "won": 0, "played": 1, "you": True}
    assert (seen["title"], seen["tables"][0]["rows"][1]) == ("<i>Club", own)
    assert [row["name"] for row in seen["tables"][0]["rows"]] == ["Ann", "Bob", "Dan"]
    asked = len(tg.calls("getChatMember"))
    assert ((await page(bob))["groups"], len(tg.calls("getChatMember"))) == ([seen], asked)
    assert (await page(eve))["groups"] == []

    tg.leave(bob, group)
    await all_handled(app)
    assert (await page(bob))["groups"] == []
    tg.join(bob, group)
    await all_handled(app)
    assert (await page(bob))["groups"] == [seen]

    tg.fail_next("getChatMember", 500)
    unsure = await page(dan)
    assert (unsure["groups"], unsure["incomplete"], len((await page(dan))["groups"])) == ([], True, 1)


@pytest.mark.parametrize("language", ["uk", "ru", "en"])
def test_a_long_list_of_champions_has_pages_that_fit_a_message(language):
    champion = Person(1, "😀" * 64)
    titles = [
        Title(Season(f"{2100 - n}-11", "cold"), champion, SeasonScore(9999, 99, 999)) for n in range(40)
    ]

    first, last = (champions_post(titles, page, words_for(language)) for page in (-1, 99))

    assert telegram_length(first.html) <= 4096
    assert ("2100" in first.html, last.html.count(champion.name)) == (True, 40 % TITLES_SHOWN)


async def test_top_is_no_repeat_once_its_message_shows_another_list(chat_app, tg, group, ann, monkeypatch):
    monkeypatch.setattr("bot.messages.replies.REPEAT_AFTER", 10**7)
    top = await reply_to(tg, ann, group, "/top@firefrost_bot")
    season = top.text
    tg.say(ann, group, "/top@firefrost_bot")
    await all_handled(chat_app)
    assert group.bot_messages[-1] is top

    await tg.tap(ann, top, "All time")
    await tg.until(lambda: top.edits)

    assert (await reply_to(tg, ann, group, "/top@firefrost_bot")).text == season
