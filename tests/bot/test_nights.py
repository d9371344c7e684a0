"""A weekly night in a group's chat."""

from datetime import UTC, datetime, time, timedelta

import pytest
from msgspec.structs import replace

from bot.tournaments.night_typed import is_about_night, read_night
from bot.tournaments.typed import NotUnderstood
from engine.games import GAMES
from features.nights import actions as nights
from features.nights.actions import NightPlan
from features.nights.store import Nights
from features.tournaments import actions as tournaments
from features.tournaments.messages import messages_of
from features.tournaments.store import Tournaments
from infra.chat.places import Group
from infra.clock import now_ms
from locales.languages import LANGUAGES
from locales.moments import weekday_named
from locales.words import words_for
from tests.bot.test_tournaments import COMMAND, Cup
from tests.support.chat import ChatTable
from tests.support.waiting import eventually

SEVEN, KYIV = time(19), "Europe/Kyiv"


@pytest.mark.parametrize(
    ("typed", "wanted"),
    [
        ("every friday 19:00 Kyiv", NightPlan(4, SEVEN, KYIV)),
        ("Kyiv, 19:00 every Friday", NightPlan(4, SEVEN, KYIV)),
        ("пт 19:00 Київ", NightPlan(4, SEVEN, KYIV)),
        ("по пятницам в 19.00", NightPlan(4, SEVEN)),
        ("щоп'ятниці о 19 холодні 5", NightPlan(4, SEVEN, game=GAMES["cold"], rounds=5)),
        ("каждую среду 20.30", NightPlan(2, time(20, 30))),
        ("по понеділках 00:00", NightPlan(0, time(0))),
        ("Fri 7pm", NightPlan(4, SEVEN)),
        (
            "tails on fire on Sundays at 7 pm in New York",
            NightPlan(6, SEVEN, "America/New_York", GAMES["tails"]),
        ),
        ("sat 19:00 UTC+2", NightPlan(5, SEVEN, "UTC+02:00")),
        ("weekly", NightPlan()),
        ("every fryday 19:00", NotUnderstood("fryday")),
        ("every friday at 7", NotUnderstood("7")),
        ("every friday 1900", NotUnderstood("1900")),
        ("every friday 25.00", NotUnderstood("25.00")),
        ("every friday 19:00 Hogwarts", NotUnderstood("Hogwarts")),
        ("every friday saturday 19:00", NotUnderstood("saturday")),
        ("every friday 19:00 20:00", NotUnderstood("20:00")),
    ],
)
def test_what_is_typed_for_a_night(typed, wanted):
    assert is_about_night(typed)
    assert read_night(typed) == wanted


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_day_that_we_write_can_be_typed_back(language):
    said = [words_for(language)("chat-night-every", weekday=day).split()[-1] for day in range(7)]

    assert [weekday_named(word) for word in said] == list(range(7))


async def opened_soon(app, chat, admin):
    """A night whose sign-up is due at once."""
    soon = datetime.now(UTC) + timedelta(hours=5)
    app.tg.say(admin, chat, f"{COMMAND} every {soon:%A %H:%M} UTC tails")
    cup = Cup(app, chat)
    cup.code = (await cup.shows(button="Join")).button("Join").callback_data.split(":")[1]
    return cup


async def start_now(cup):
    await cup.app.services[Tournaments].change(cup.code, lambda state: replace(state, starts_at=now_ms()))


async def test_an_admin_sets_skips_and_ends_it_by_keys(chat_app, tg, group, ann, admin):
    seen = Cup(chat_app, group)
    tg.say(ann, group, f"{COMMAND} weekly")
    assert "Only the group’s admins" in await seen.tap(ann, "Fri")

    for label in ("Fri", "19:30", "Kyiv"):
        await seen.tap(admin, label)
    await seen.shows("Every Friday at 19:30 (Kyiv).")
    assert "Only the group’s admins" in await seen.tap(ann, "Skip")
    await seen.tap(admin, "Skip")
    await seen.shows("There will be no night on")
    await seen.tap(admin, "End the weekly night")
    await seen.tap(admin, "Yes, end it")

    await seen.shows("no longer has a weekly night")
    assert await nights.next_night(chat_app.services, Group(group.id)) is None


async def test_what_cannot_be_set_is_answered_with_an_example(chat_app, tg, group, ann, admin):
    for user, chat, typed, answer in [
        (admin, group, "every fryday 19:00", "I did not understand this: fryday"),
        (admin, group, "every friday", "At what time?"),
        (admin, group, "every friday 19:00", "I do not know this group’s time zone"),
        (ann, group, "every friday 19:00 Kyiv", "Only the group’s admins"),
        (ann, tg.private_chat(ann), "every friday 19:00 Kyiv", "is set in a group"),
    ]:
        tg.say(user, chat, f"{COMMAND} {typed}")
        assert "19:00" in (await Cup(chat_app, chat).shows(answer)).text


async def test_two_are_called_to_their_table_before_its_board_comes(chat_app, tg, group, ann, bob, admin):
    cup = await opened_soon(chat_app, group, admin)
    await cup.tap(ann, "Join")
    own = await cup.follow(bob, "Call me")
    await own.shows("You are in")
    tg.say(ann, group, f"{COMMAND} cold 2")
    await cup.shows("Host: Ann")
    tg.fail_next("sendMessage", 502, times=3)

    await start_now(cup)

    table, call = await ChatTable.find(chat_app, group), await cup.shows("The cards are dealt")
    assert (list(call.mentions), call.silent) == ([ann.id, bob.id], False)
    assert group.messages.index(call) < group.messages.index(table.board)
    assert table.code in (await own.shows("The cards are dealt")).buttons[0].url
    [one_off] = await tournaments.in_group(chat_app.services, Group(group.id))
    assert (one_off.state.game, (await table.stored()).table.game.id) == ("cold", "tails")


async def test_a_sign_up_leaves_a_deleted_topic(chat_app, tg, people, admin):
    forum = tg.add_group("Club", members=people[:-1], admins=[admin], forum=True, topics=[9])
    soon, seen = datetime.now(UTC) + timedelta(hours=5), Cup(chat_app, forum)
    tg.delete_topic(forum, 9)
    wanted = NightPlan(soon.weekday(), soon.time(), "UTC")

    await nights.plan(chat_app.services, Group(forum.id, 9), None, wanted, as_admin=True)

    assert (await seen.shows(button="Join")).topic is None


async def test_a_sign_up_that_opened_while_the_bot_was_removed_is_posted_when_it_returns(chat_app, tg, group):
    world, soon = chat_app.services, datetime.now(UTC) + timedelta(hours=5)
    tg.remove_bot(group)
    await nights.plan(
        world, Group(group.id), None, NightPlan(soon.weekday(), soon.time(), "UTC"), as_admin=True
    )
    [stored] = await tournaments.in_group(world, Group(group.id))

    async def is_given_up():
        return not await messages_of(world).places(stored.code)

    await eventually(is_given_up)
    tg.add_bot(group)

    assert "Weekly night" in (await Cup(chat_app, group).shows(button="Join")).text


async def test_the_group_hears_that_its_night_has_ended(chat_app, group, admin, clock):
    world = chat_app.services
    cup = await opened_soon(chat_app, group, admin)
    night = (await world[Nights].get(group.id)).night
    await world[Nights].swap(group.id, night, replace(night, empty=2))

    clock.set((await cup.stored()).state.starts_at)

    await cup.shows("fewer than two people signed up")
    await cup.shows("Nobody came three times in a row", button="Set a weekly night")


async def test_the_same_again_under_a_finished_tournament(chat_app, group, ann, bob):
    cup = await Cup.open(chat_app, group, [ann], "tails 5")
    await tournaments.stop(chat_app.services, None, cup.code, as_admin=True)

    assert await cup.tap(bob, "The same again") == "The sign-up is open, and you are in."

    assert "5 rounds" in (await cup.shows("Host: Bob")).text
