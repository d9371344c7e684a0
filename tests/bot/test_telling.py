"""Telling a chat something once: what follows each kind of failed send."""

from types import SimpleNamespace
from unittest.mock import AsyncMock

import pytest

from bot.messages.telling import TRY_AGAIN, Mark, tell
from bot.telegram.outbox import ChatGone, NotYet, SendsHeld, Silenced, TopicGone, Unanswered, Undelivered
from infra.chat.places import Group, Private
from infra.redis.keys import new_code

NOW, ANN = 1_800_000_000_000, Private(1)


@pytest.fixture
async def context(services, clock):
    clock.stop_at(NOW)
    await services.profiles.change(ANN.chat_id, may_write=True)
    links = SimpleNamespace(identity="known")
    return SimpleNamespace(
        world=services, store=services.store, profiles=services.profiles, time_scale=1, links=links
    )


@pytest.fixture
def once(context):
    return Mark(context, new_code(), "told")


@pytest.mark.parametrize(
    ("failure", "again_at"),
    [(NotYet(NOW + 5), NOW + 5), (SendsHeld(NOW + 7), NOW + 7), (Unanswered(), NOW + TRY_AGAIN)],
)
async def test_what_must_wait_or_got_no_answer_is_tried_again_and_then_said_no_more(
    context, once, failure, again_at
):
    send = AsyncMock(side_effect=[failure, None])

    assert [await tell(context, ANN, send, once) for _ in range(3)] == [again_at, None, None]
    assert send.await_count == 2


@pytest.mark.parametrize(
    ("chat", "failure", "may_write"),
    [
        (ANN, Undelivered, True),
        (ANN, ChatGone, False),
        (Group(-5), Silenced, True),
        (Group(-5), ChatGone, True),
    ],
)
async def test_what_is_refused_is_given_up_and_only_a_block_ends_our_writing(
    context, once, chat, failure, may_write
):
    send = AsyncMock(side_effect=failure)

    assert [await tell(context, chat, send, once) for _ in range(2)] == [None, None]
    assert (send.await_count, (await context.profiles.get(ANN.chat_id)).may_write) == (1, may_write)


@pytest.mark.parametrize("kind", [Private, Group])
async def test_what_was_for_a_topic_that_is_gone_is_said_outside_it(context, once, kind):
    send = AsyncMock(side_effect=[TopicGone, None])

    assert await tell(context, kind(1, 7), send, once) is None
    assert [call.args[0] for call in send.await_args_list] == [kind(1, 7), kind(1)]


async def test_somebody_who_does_not_let_us_write_gets_only_what_they_asked_for(context):
    for was_asked in (False, True):
        await tell(context, Private(2), send := AsyncMock(), was_asked=was_asked)

        assert send.await_count == was_asked
