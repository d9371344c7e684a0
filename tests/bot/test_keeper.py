"""The keeper of messages, with a tournament's message in its care."""

from bot.messages.drawing import BURIED_UNDER
from bot.messages.keeper import keep
from bot.tournaments.kept_standings import read_standings
from engine.table.clock import MINUTE
from features.tournaments.messages import messages_of
from infra.chat.boards import MOST_FAILURES
from infra.chat.places import Group
from infra.redis.jobs import Job
from tests.bot.test_tournaments import COMMAND, Cup
from tests.support.chat import all_handled
from tests.support.waiting import eventually


async def draw_again(cup, place):
    """As its job would. Gives the moment of the next run."""
    job = Job("standings", cup.code, place.key, 0, 0)
    return await keep(read_standings, cup.app.server.bot.context, job)


async def drawn_in(cup, place):
    return (await messages_of(cup.app.services).get(cup.code, place.key))[1]


async def one_round_begun(app, chat, people, topic=None):
    app.tg.say(people[0], chat, f"{COMMAND} tails 1", topic=topic)
    cup = Cup(app, chat)
    cup.code = (await cup.shows("Host:")).button("Start").callback_data.split(":")[1]
    for user in people[1:4]:
        await cup.tap(user, "Join")
    await cup.tap(people[0], "Start")
    await cup.shows("tables are waiting")
    return cup


async def test_it_outlasts_a_long_outage_of_telegram_and_the_champion_is_announced(
    chat_app, tg, group, people, clock
):
    cup = await one_round_begun(chat_app, group, people)
    standings = await cup.shows("Round 1 of 1")
    faults = [
        tg.fail_next(method, 502, "Bad Gateway", times=10_000)
        for method in ("editMessageText", "sendMessage", "sendPhoto")
    ]
    await cup.play_round()

    def has_failed_often():
        clock.advance(1000)
        return sum(call.status == 502 for call in tg.calls("editMessageText")) > 2 * MOST_FAILURES

    await eventually(has_failed_often)
    for fault in faults:
        fault.remaining = 0

    await cup.shows("4 players · 1 round")
    await tg.until(lambda: "Round 1 of 1" not in standings.text)


async def test_a_champion_whose_topic_is_closed_is_announced_in_general(chat_app, tg, people):
    forum = tg.add_group("Club", members=people, forum=True, topics=[7])
    cup = await one_round_begun(chat_app, forum, people, topic=7)
    tg.close_topic(forum, 7)

    await cup.play_round()

    assert (await cup.shows("4 players · 1 round")).topic is None


async def test_a_buried_message_comes_down_when_slow_mode_lets_it(chat_app, tg, group, people):
    cup = await Cup.open(chat_app, group, people[:4], "tails 1")
    buried = await cup.shows("Players (4)")
    for _ in range(BURIED_UNDER):
        tg.say(people[0], group, "/nothing@firefrost_bot")
    await all_handled(chat_app)
    await chat_app.services.groups.saw_message(group.id, group.messages[-1].id)
    tg.fail_next("sendMessage", 429, chat=group, retry_after=1)

    await cup.tap(people[0], "Start")

    await tg.until(lambda: buried.deleted)
    assert "Round 1 of 1" in buried.text


async def test_a_resting_message_that_is_in_doubt_is_drawn_and_not_asked_for_again_at_once(
    chat_app, group, people, clock
):
    cup, place = await Cup.open(chat_app, group, people[:1]), Group(group.id)

    async def is_saved():
        return (await drawn_in(cup, place)).digest

    await eventually(is_saved)
    drawn = await drawn_in(cup, place)
    drawn.rests_until, drawn.repaint_at = clock() + MINUTE, clock() - 1
    await messages_of(chat_app.services).save_drawn(cup.code, place, drawn)

    again_at = await draw_again(cup, place)

    assert again_at is None or again_at > drawn.repaint_at
