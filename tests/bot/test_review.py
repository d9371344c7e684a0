"""The coach in a chat."""

from bot.coach.posts import ReviewTap
from features.tables.boards import summon_board
from infra.chat.places import Private
from infra.table_store.origin import FromRetry
from tests.support.chat import ChatTable
from tests.support.reviews import finished


async def test_a_result_leads_to_a_review_in_private_and_that_to_another_try(chat_app, tg, people, ann):
    code, chat = (await finished(chat_app, people[:3])).code, tg.private_chat(ann)
    tg.say(ann, chat, "/start")
    await tg.until(lambda: chat.messages[1:])
    await summon_board(chat_app.services, code, Private(ann.id))

    result = await tg.until(lambda: chat.find(button="Review my game"))
    assert "will come here" in (await tg.tap(ann, result, "Review my game")).text

    review = await tg.until(lambda: chat.find(button="Try again"))
    assert all(part in review.text for part in ("Your chance to win", "Your move:", "Better:"))
    assert review.text.count("👁") == review.text.count("Your move:")
    move = ReviewTap.unpack(review.buttons[0].callback_data).retry_from
    for _ in range(2):
        await tg.tap(ann, review, review.labels[0])
    [again] = await chat_app.services.tables.running_for(ann.id)
    assert again.origin == FromRetry(code, move)
    await ChatTable(chat_app, chat, again.code).until(lambda board: board.buttons)

    outsider = tg.private_chat(people[3])
    tg.say(people[3], outsider, f"/start review-{code}")
    await tg.until(lambda: "no seat in this game" in outsider.messages[-1].text)
