"""The deal of the day, its reminder, the ladder and a retry, in a chat."""

import asyncio
from urllib.parse import parse_qs, urlsplit

import pytest
from msgspec.structs import replace

from bot.buttons import TableAction
from engine.games import GAMES
from engine.table.clock import DAY, HOUR
from features.coach.retry import retry
from features.daily import actions as daily
from features.daily import reminder as daily_reminder
from features.daily.store.reminders import DailyReminders
from infra.accounts.people import Person
from tests.bot.test_results import reply_to
from tests.support.chat import ChatTable, all_handled
from tests.support.games import keys_that_mention, settled


def person(user):
    return Person(user.id, user.name)


@pytest.fixture
def meek_rivals(monkeypatch):
    """They never bid, and take no time to think."""
    monkeypatch.setattr(
        "engine.table.decision.computers_move", lambda table, seat: table.sight(seat).legal[-1]
    )


async def finish(app, user, code, *, to_win=True):
    client = await app.connect(user, code)
    while (table := await client.until(lambda table: table["legal"] or table["result"]))["legal"]:
        await client.move(table["legal"][0 if to_win and table["view"]["phase"] == "hunt" else -1])
    await client.close()
    return table["result"]["scores"][table["you"]]


async def test_the_deal_is_played_shared_and_shown_to_ones_groups(chat_app, tg, group, ann, bob, meek_rivals):
    chat, services = tg.private_chat(ann), chat_app.services
    await tg.tap(ann, await reply_to(tg, ann, chat, "/play"), "Deal of the day")
    await tg.tap(ann, await tg.until(lambda: chat.find("The same cards")), "Tails on Fire: play")
    table = await ChatTable.find(chat_app, chat)
    await table.act(ann, TableAction.MORE, "open")
    board = await table.until(lambda board: "🔒 Fair deal" in board.labels)
    assert "Deal of the day" in board.text and "💡 Hint" not in board.labels
    assert "cannot be stopped" in (await reply_to(tg, ann, chat, "/stop")).text

    score = await finish(chat_app, ann, table.code)

    result = await table.shows(f"Place 1 of 1 · score {score}\n⚡ Streak: 1 day")
    assert result.labels[:2] == ["📣 Share", "🔔 Remind me every day"]
    assert "Rematch" not in str(result.labels) and "✨" not in result.text and not tg.calls("sendPhoto")
    await table.tap(ann, "Remind me")
    await table.until(lambda board: "🔕 Stop reminding me" in board.labels)
    assert (await chat_app.request(ann, "GET", "/api/me")).json()["daily_reminder"]

    async def page():
        return (await chat_app.request(ann, "GET", "/api/daily/tails")).json()

    await table.tap(ann, "Share")
    lines = await tg.until(lambda: chat.find(button="Send to a chat"))
    shared, own = parse_qs(urlsplit(lines.buttons[0].url).query), await page()
    assert (shared, own["groups"]) == ({"url": [own["link"]], "text": [own["share"]]}, [])
    assert (
        own["link"].endswith("=daily-tails") and f"My score: {score}\n🟩🟩🟩🟩🟩 Place 1 of 1" in own["share"]
    )

    assert f"🥇 Ann · {score}" in (await reply_to(tg, ann, group, "/daily@firefrost_bot")).text
    row = {"name": "Ann", "score": score, "place": 1, "you": True, "out": False}
    assert (await page())["groups"] == [{"title": "Friends", "place": 1, "of": 1, "rows": [row]}]
    assert "👥 Friends: place 1 of 1" in (await reply_to(tg, ann, chat, "/daily")).text
    for change, rows in ((tg.leave, 0), (tg.join, 1)):
        change(ann, group)
        await all_handled(chat_app)
        assert len((await page())["groups"]) == rows
        assert (await daily.in_group(services, group.id, None))["tails"].finishers == rows

    again = (await retry(services, person(ann), table.code, 0)).stored.code
    tg.say(ann, chat, f"/start {again}")
    await ChatTable(chat_app, chat, again).shows("A retry")
    await finish(chat_app, ann, again)
    assert "Rematch" not in str((await ChatTable(chat_app, chat, again).shows("game over")).labels)
    for code in (table.code, again):
        assert (await chat_app.request(ann, "POST", f"/api/tables/{code}/picture")).status_code == 403
    bobs = tg.private_chat(bob)
    refusal = await reply_to(tg, bob, bobs, f"/start replay-{table.code}")
    forged = await tg.tap(bob, refusal, data=f"t:{table.code}:hash::0")
    assert "Finish it yourself" in refusal.text and "Finish it yourself" in forged.text
    tg.say(bob, bobs, "/start daily-cold")
    await (await ChatTable.find(chat_app, bobs)).shows("Deal of the day")

    await settled(services, ann.id)
    download = (await services.personal_data.export(person(ann))).decode()
    assert str(group.id) in download and "asked_at" in download
    await chat_app.request(ann, "DELETE", "/api/me")
    assert await keys_that_mention(services, Person(ann.id, "Nobody by this name")) == []


async def test_share_sends_the_place_as_it_is_at_the_tap(chat_app, tg, ann, bob, meek_rivals):
    chat = tg.private_chat(ann)
    tg.say(ann, chat, "/daily tails")
    table = await ChatTable.find(chat_app, chat)
    await finish(chat_app, ann, table.code, to_win=False)
    await table.shows("Place 1 of 1")
    await finish(
        chat_app, bob, (await daily.play(chat_app.services, GAMES["tails"], person(bob))).stored.code
    )
    await settled(chat_app.services, bob.id)

    await table.tap(ann, "Share")

    lines = await tg.until(lambda: chat.find(button="Send to a chat"))
    assert "Place 2 of 2" in parse_qs(urlsplit(lines.buttons[0].url).query)["text"][0]


async def test_after_midnight_yesterdays_keys_begin_no_try(chat_app, tg, ann, clock, meek_rivals):
    services, chat = chat_app.services, tg.private_chat(ann)
    clock.set(clock() // DAY * DAY + 2 * DAY - HOUR)
    over, running = [
        (await daily.play(services, GAMES[game], person(ann))).stored.code for game in ("tails", "cold")
    ]
    await finish(chat_app, ann, over)
    yesterdays = await reply_to(tg, ann, chat, "/daily")
    clock.advance(2 * HOUR)

    for label, code, shown in (("Result", over, "game over"), ("continue", running, "One try")):
        await tg.tap(ann, yesterdays, label)
        await ChatTable(chat_app, chat, code).shows(shown)
    await tg.tap(ann, yesterdays, data="day:play:tails")

    await tg.until(lambda: chat.find(button="Tails on Fire: play"))
    assert not await daily.has_begun(services, ann.id, daily.today())


async def test_the_ladder_leads_from_rival_to_rival_and_its_top_is_celebrated_once(
    chat_app, tg, ann, meek_rivals, monkeypatch
):
    chat, codes = tg.private_chat(ann), []
    monkeypatch.setattr(chat_app.server.bot.context.pictures, "picture", lambda *_: asyncio.sleep(0))
    await chat_app.services.profiles.change(ann.id, ladder={"tails": 3})
    menu = await reply_to(tg, ann, chat, "/play")
    assert "Step 4 of 5. Main rival: Dusk" in menu.text
    await tg.tap(ann, menu, "Tails on Fire: play now")

    for news, key in (
        ("Step 4 of 5 is won", "⬆️ Next rival: Ginger"),
        ("You are at the top", "👑 Defend the top"),
        ("Step 5 of 5 is won", "👑 Defend the top"),
    ):
        table = await ChatTable.find(chat_app, chat, other_than=codes)
        codes.append(table.code)
        await finish(chat_app, ann, table.code)
        assert (await table.shows(news)).labels[:2] == [key, "Choose rivals myself"]
        await asyncio.gather(table.tap(ann, key), table.tap(ann, key))
        assert len(await chat_app.services.tables.running_for(ann.id)) == 1


async def test_the_last_reminder_says_so_and_its_key_stops_them(chat_app, tg, ann, clock):
    services, chat = chat_app.services, tg.private_chat(ann)
    await reply_to(tg, ann, chat, "/start")
    await chat_app.request(ann, "PATCH", "/api/me", json={"daily_reminder": True, "utc_offset_minutes": 120})
    code, reminders = (
        await services.store.text(services.store.keys.named("person", ann.id, "reminder")),
        services[DailyReminders],
    )
    await reminders.keep(code, replace(await reminders.get(code), ignored=daily_reminder.MOST_IGNORED - 1))

    clock.set(clock() // DAY * DAY + DAY + 16 * HOUR)

    reminder = await tg.until(lambda: chat.find(button="Stop reminding"))
    assert "last" in reminder.text
    await tg.tap(ann, reminder, "Stop reminding")
    await tg.until(lambda: chat.find("No more reminders"))
    assert not await daily_reminder.is_on(services, ann.id)
