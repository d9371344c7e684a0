"""Answers to taps, inline queries and a guest's mentions, and messages prepared for sharing."""

from playground.errors import QUERY_TOO_OLD, bad_request
from playground.links import read_bot_link
from playground.methods.results import fill_with, new_inline_message_id, read_result
from playground.model import Answer, Json, Message, Prepared
from playground.params import Params
from playground.world import ANSWER_SECONDS, FakeTelegram

MAX_ANSWER = 200
MAX_RESULTS = 50
DEFAULT_CACHE_SECONDS = 300
PREPARED_SECONDS = 24 * 3600


def answer_callback_query(world: FakeTelegram, params: Params) -> bool:
    tap = world.taps.get(params.text("callback_query_id"))
    if tap is None or tap.answer is not None or world.pulse.now() - tap.time > ANSWER_SECONDS:
        raise bad_request(QUERY_TOO_OLD)
    text, url = params.text("text"), params.text("url")
    if len(text) > MAX_ANSWER:
        raise bad_request("MESSAGE_TOO_LONG")
    if url and read_bot_link(url, world.username) is None:
        raise bad_request("URL_INVALID")
    tap.answer = Answer(text, params.flag("show_alert"), url or None)
    return True


async def answer_inline_query(world: FakeTelegram, params: Params) -> bool:
    query = world.inline_queries.get(params.text("inline_query_id"))
    if query is None or query.results is not None or world.pulse.now() - query.time > ANSWER_SECONDS:
        raise bad_request(QUERY_TOO_OLD)
    results = [await read_result(world, result, query.text) for result in params.each("results")]
    if len(results) > MAX_RESULTS:
        raise bad_request("RESULTS_TOO_MUCH")
    if len({result.id for result in results}) < len(results):
        raise bad_request("RESULT_ID_DUPLICATE")
    cache_time = params.get("cache_time", int)
    expires = world.pulse.now() + (DEFAULT_CACHE_SECONDS if cache_time is None else cache_time)
    world.inline_cache[query.text, query.user.id if params.flag("is_personal") else None] = (expires, results)
    query.results = results
    return True


async def save_prepared_inline_message(world: FakeTelegram, params: Params) -> Json:
    user_id = params.require("user_id", int)
    if user_id not in world.users:
        raise bad_request("user not found")
    chat_types = tuple(
        kind for kind in ("user", "bot", "group", "channel") if params.flag(f"allow_{kind}_chats")
    )
    if not chat_types:
        raise bad_request("at least one chat type must be allowed")
    prepared = Prepared(user_id, await read_result(world, params.nested("result"), ""), chat_types)
    return {"id": world.save_prepared(prepared), "expiration_date": int(world.pulse.now()) + PREPARED_SECONDS}


async def answer_guest_query(world: FakeTelegram, params: Params) -> Json:
    result = await read_result(world, params.nested("result"), "")
    query = world.guest_queries.get(params.text("guest_query_id"))
    if query is None or query.answered or world.pulse.now() - query.time > ANSWER_SECONDS:
        raise bad_request(QUERY_TOO_OLD)
    query.answered = True
    mention = query.mention
    answer = Message(chat_id=mention.chat_id, sender=world.bot, topic=mention.topic, reply_to=mention.id)
    fill_with(answer, result)
    answer.inline_message_id = new_inline_message_id()
    return {"inline_message_id": world.post(answer).inline_message_id}
