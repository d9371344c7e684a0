"""The line for the bot's budget: who goes when."""

import asyncio

import pytest

from bot.telegram.send_queue import LineTooLong, SendQueue, Urgency
from infra.chat.budget import BOT_BURST
from infra.clock import now_ms


@pytest.fixture
def queue():
    return SendQueue(time_scale=0.02)


async def in_line(queue, senders):
    """Their tasks, which all stand behind a send that must wait a little."""
    went = []

    async def send(name, urgency):
        await queue.wait(urgency)
        went.append(name)

    tasks = [asyncio.create_task(queue.wait_again(now_ms() + 50))]
    tasks += [asyncio.create_task(send(name, urgency)) for name, urgency in senders]
    await asyncio.sleep(0)
    return tasks, went


async def test_turns_and_answers_alternate_in_order_of_arrival_and_go_before_ticks_and_watchers(queue):
    senders = [("watcher", Urgency.WATCHER), ("tick", Urgency.TICK)]
    senders += [(f"answer {n}", Urgency.ANSWER) for n in range(4)] + [
        (f"turn {n}", Urgency.TURN) for n in range(2)
    ]

    tasks, went = await in_line(queue, senders)
    await asyncio.gather(*tasks)

    assert went == ["turn 0", "answer 0", "turn 1", "answer 1", "answer 2", "answer 3", "tick", "watcher"]


async def test_under_pressure_a_tick_is_put_off_at_once_and_watchers_make_no_pressure(queue):
    watching, _ = await in_line(queue, [(n, Urgency.WATCHER) for n in range(50)])
    assert not queue.is_crowded
    playing, _ = await in_line(queue, [(n, Urgency.TURN) for n in range(50)])

    with pytest.raises(LineTooLong):
        await queue.wait(Urgency.TICK)

    for task in (*watching, *playing):
        task.cancel()
    await asyncio.wait([*watching, *playing])
    assert not queue.has_line


async def test_a_place_serves_one_send_and_is_given_back_if_there_is_none():
    queue = SendQueue(time_scale=10_000)
    async with asyncio.timeout(5):
        for _ in range(2 * BOT_BURST):
            async with queue.place(Urgency.TURN):
                pass
        for _ in range(BOT_BURST):
            async with queue.place(Urgency.TURN):
                await queue.wait(Urgency.TURN)

    waiting = asyncio.create_task(queue.wait(Urgency.TURN))
    await asyncio.sleep(0)

    assert queue.has_line
    waiting.cancel()
