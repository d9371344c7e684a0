"""What a tournament asks before it undoes something, what it tells of, and by whose clock it goes."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from msgspec.structs import replace

from engine.tournament import rules
from features.tournaments import actions as tournaments
from features.tournaments.store import Tournaments
from infra.clock import now_ms
from tests.bot.test_tournaments import COMMAND, Cup

SETTINGS = "/settings@firefrost_bot"


def in_three_days(zone="UTC"):
    """As typed, and the moment."""
    at = (datetime.now(ZoneInfo(zone)) + timedelta(3)).replace(hour=19, minute=0, second=0, microsecond=0)
    return f"{at:%d.%m %H:%M}", round(at.timestamp() * 1000)


async def test_another_game_or_date_is_asked_about_and_told_to_the_entrants(
    chat_app, tg, group, people, ann, bob
):
    cup, (typed, moment) = await Cup.open(chat_app, group, people[:3]), in_three_days()
    own = await cup.follow(bob, "Call me")
    await own.shows("You are in")

    tg.say(ann, group, f"{COMMAND} tails {typed} UTC")
    question = await cup.shows("A sign-up is open already")
    assert "host" in await cup.tap(bob, "Yes, change it")
    assert (await cup.stored()).state.game == "cold"
    await cup.tap(ann, "Yes, change it")

    state = (await cup.stored()).state
    assert (state.game, state.starts_at) == ("tails", moment)
    assert "Tails on Fire" in (await own.shows("plan has changed")).text
    assert list((await cup.shows("plan has changed")).mentions) == [people[2].id]
    await tg.until(lambda: question.deleted)


async def test_in_private_a_second_may_stand_beside_the_first(chat_app, tg, ann):
    cup = await Cup.open(chat_app, tg.private_chat(ann), [ann])
    tg.say(ann, cup.chat, "/tournament tails 5")
    question = (await cup.shows(button="Open another")).snapshot()

    for _ in range(2):
        await tg.tap(ann, question, "Open another")

    found = await tournaments.running_for(chat_app.services, ann.id)
    assert [(each.state.game, each.state.rounds) for each in found] == [("tails", 5), ("cold", 3)]


async def test_leaving_in_mid_game_is_asked_about(chat_app, tg, group, people, ann, bob):
    cup = await Cup.open(chat_app, group, people[:4])
    own = await cup.follow(ann, "Call me")
    old = (await own.shows(button="Leave")).snapshot()
    await cup.tap(ann, "Start")
    assert await cup.tap(bob, "My place") == "Nobody has scored, so there are no places."

    await tg.tap(ann, old, "Leave")
    await own.tap(ann, "No, I play on")
    await cup.tap(bob, "Leave")
    question = await tg.until(lambda: next(iter(group.whispers(bob)), None))
    assert len((await cup.stored()).state.entered) == 4
    assert (await tg.tap(bob, question, "Yes, leave")).text == "You have left the tournament."

    stored = await cup.stored()
    assert [stored.is_entered(user.id) for user in (ann, bob)] == [True, False]


async def test_the_calls_go_in_the_break_and_a_leaver_hears_of_the_end_and_finds_it_again(
    chat_app, tg, group, people, bob, monkeypatch
):
    # A break that only this test ends.
    monkeypatch.setattr(rules, "BREAK", 100 * 3_600_000)
    cup = await Cup.open(chat_app, group, people[:4], "cold 2")
    own = await cup.follow(bob, "Call me")
    await cup.tap(people[0], "Start")
    call = await cup.shows("tables are waiting")
    await cup.play_round()
    await tg.until(lambda: call.deleted)

    for user in people[1:4]:
        await cup.tap(user, "Leave")
    await cup.shows("the tournament ends on these standings")
    await chat_app.services[Tournaments].change(
        cup.code, lambda state: replace(state, next_round_at=now_ms())
    )

    await own.shows("Your place:")
    tg.say(bob, own.chat, "/tournament results")
    assert cup.code in (await own.shows("Your finished tournaments")).buttons[0].callback_data


async def test_a_group_is_told_that_too_few_came_and_a_reminder_stays_true(chat_app, tg, group, people, bob):
    cup = await Cup.open(chat_app, group, people[:3])
    message, own = await cup.shows("Players (3)"), await cup.follow(bob, "Call me")
    await own.shows("You are in")
    change, soon = chat_app.services[Tournaments].change, now_ms() + 60_000
    await change(cup.code, lambda state: replace(state, starts_at=soon, opened_at=now_ms() - 3_600_000))
    assert "You are in" not in (await own.shows("about to begin")).text

    await change(cup.code, lambda state: replace(state, starts_at=now_ms()))

    news = await tg.until(lambda: [m for m in group.messages if "is off" in m.text and m is not message])
    assert [each.silent for each in news] == [False]


async def test_the_message_follows_a_change_of_language(chat_app, tg, group, ann, admin):
    cup = await Cup.open(chat_app, group, [ann])
    own = await cup.follow(ann, "Call me")
    await own.shows("You are in")

    for user, seen in ((admin, cup), (ann, own)):
        tg.say(user, seen.chat, SETTINGS)
        await seen.tap(user, "Українська")
        await seen.shows("Організовує: Ann")


async def test_a_time_is_by_the_groups_zone_else_the_senders(chat_app, tg, group, ann, admin):
    own, shared = Cup(chat_app, tg.private_chat(ann)), Cup(chat_app, group)
    tg.say(ann, own.chat, "/settings new york")
    await own.shows("Time zone: New York.")
    typed, moment = in_three_days("America/New_York")
    cup = await Cup.open(chat_app, group, [ann], typed)
    assert (await cup.stored()).state.starts_at == moment

    tg.say(ann, group, f"{SETTINGS} Tokyo")
    await shared.shows("Only admins change")
    tg.say(admin, group, f"{SETTINGS} Hogwarts.com")
    refusal = await shared.shows("I did not understand this: Hogwarts.com")
    assert f"{SETTINGS} Kyiv" in refusal.text and {each.type for each in refusal.entities} == {"code"}
    tg.say(admin, group, f"{SETTINGS} Київ")
    await shared.shows("Time zone: Kyiv.")
    typed, moment = in_three_days("Europe/Kyiv")
    tg.say(ann, group, f"{COMMAND} {typed}")
    await cup.tap(ann, "Yes, change it")

    assert (await cup.stored()).state.starts_at == moment
