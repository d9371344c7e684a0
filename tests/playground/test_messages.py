import httpx
import pytest
from aiogram.exceptions import TelegramBadRequest
from aiogram.types import BufferedInputFile, ReplyParameters

from tests.playground.helpers import button, keyboard

PNG = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x02\0\0\0\x03"
GO = keyboard([button(callback_data="go")])


async def test_a_message_lands_in_its_chat(bot, group):
    sent = await bot.send_message(group.id, "123", disable_notification=True)
    (message,) = group.bot_messages

    assert (message.id, message.text, message.silent) == (sent.message_id, "123", True)


@pytest.mark.parametrize("how", ["json", "data", "params"])
async def test_parameters_come_as_json_a_form_or_a_query(tg, url, group, how):
    async with httpx.AsyncClient(trust_env=False) as client:
        reply = await client.post(
            f"{url}/bot{tg.token}/SENDMESSAGE", **{how: {"chat_id": group.id, "text": "Hi"}}
        )

    assert reply.json()["result"]["text"] == "Hi"


@pytest.mark.parametrize("body", [b"{", b"[1]", b'{"text": "\\ud800"}', b'{"chat_id": [], "text": 5}'])
async def test_a_broken_body_is_a_bad_request(tg, url, body):
    async with httpx.AsyncClient(trust_env=False, headers={"content-type": "application/json"}) as client:
        reply = await client.post(f"{url}/bot{tg.token}/sendMessage", content=body)

    assert (reply.status_code, reply.json()["error_code"]) == (400, 400)


async def test_a_wrong_token_is_unauthorized_and_an_unknown_method_is_not_found(tg, url):
    async with httpx.AsyncClient(trust_env=False) as client:
        stranger = await client.get(f"{url}/bot1:wrong/getMe")
        unknown = await client.get(f"{url}/bot{tg.token}/sendPigeon")

    assert stranger.json() == {"ok": False, "error_code": 401, "description": "Unauthorized"}
    assert unknown.status_code == 404


async def test_text_holds_4096_characters_after_parsing(bot, group):
    sent = await bot.send_message(group.id, f"<b>{'&amp;' * 4096}</b>", parse_mode="HTML")
    assert sent.text == "&" * 4096

    with pytest.raises(TelegramBadRequest, match="message is too long"):
        await bot.send_message(group.id, "x" * 4097)
    with pytest.raises(TelegramBadRequest, match="MESSAGE_TOO_LONG"):
        await bot.edit_message_text("x" * 4097, chat_id=group.id, message_id=sent.message_id)


async def test_blank_text_is_refused(bot, group):
    with pytest.raises(TelegramBadRequest, match="message text is empty"):
        await bot.send_message(group.id, "")
    with pytest.raises(TelegramBadRequest, match="text must be non-empty"):
        await bot.send_message(group.id, "<b> </b>", parse_mode="HTML")


async def test_an_edit_that_changes_nothing_is_refused(bot, group):
    sent = await bot.send_message(group.id, "Same", reply_markup=GO)

    with pytest.raises(TelegramBadRequest, match="message is not modified: specified new message content"):
        await sent.edit_text("Same\n", reply_markup=GO)


async def test_an_edit_drops_the_keyboard_unless_it_is_sent_again(bot, group):
    sent = await bot.send_message(group.id, "One", reply_markup=GO)
    await sent.edit_text("Two")
    assert group.find("Two").labels == []

    await sent.edit_reply_markup(reply_markup=GO)
    assert group.find("Two").labels == ["Go"]


async def test_a_deletion_shows_only_when_the_next_call_fails(tg, bot, group):
    sent = await bot.send_message(group.id, "Board")
    updates_before = len(tg.updates)
    tg.delete(group.find("Board"))

    assert len(tg.updates) == updates_before
    with pytest.raises(TelegramBadRequest, match="message to edit not found"):
        await sent.edit_text("New")
    with pytest.raises(TelegramBadRequest, match="message to delete not found"):
        await sent.delete()


async def test_after_48_hours_a_message_can_be_edited_but_not_deleted(tg, bot, group):
    old = await bot.send_message(group.id, "Old")
    tg.skip_time(48 * 3600 + 5)
    new = await bot.send_message(group.id, "New")
    await new.delete()
    await old.edit_text("Older")

    with pytest.raises(TelegramBadRequest, match="message can't be deleted"):
        await old.delete()
    assert [message.text for message in group.bot_messages] == ["Older"]


async def test_the_bot_cannot_touch_a_members_message(tg, bot, ann, group):
    said = tg.say(ann, group, "Mine")

    with pytest.raises(TelegramBadRequest, match="message can't be deleted"):
        await bot.delete_message(group.id, said.id)
    with pytest.raises(TelegramBadRequest, match="message can't be edited"):
        await bot.edit_message_text("Ours", chat_id=group.id, message_id=said.id)


async def test_a_reply_needs_its_message_unless_told_otherwise(tg, bot, ann, group):
    said = tg.say(ann, group, "Question")
    sent = await bot.send_message(group.id, "Answer", reply_parameters=ReplyParameters(message_id=said.id))
    assert sent.reply_to_message.text == "Question"

    tg.delete(said)
    with pytest.raises(TelegramBadRequest, match="message to be replied not found"):
        await bot.send_message(group.id, "Answer", reply_parameters=ReplyParameters(message_id=said.id))
    optional = ReplyParameters(message_id=said.id, allow_sending_without_reply=True)
    assert (await bot.send_message(group.id, "Answer", reply_parameters=optional)).reply_to_message is None


async def test_a_photo_is_uploaded_once_and_sent_again_by_its_id(bot, group):
    first = await bot.send_photo(group.id, BufferedInputFile(PNG, "a.png"), caption="Result")
    second = await bot.send_photo(group.id, first.photo[0].file_id)

    assert (first.caption, first.photo[0].width, first.photo[0].height) == ("Result", 2, 3)
    assert second.photo[0].file_id == first.photo[0].file_id
    with pytest.raises(TelegramBadRequest, match="there is no text in the message to edit"):
        await first.edit_text("Other")


async def test_a_photo_must_be_an_image_with_a_short_caption(bot, group):
    with pytest.raises(TelegramBadRequest, match="IMAGE_PROCESS_FAILED"):
        await bot.send_photo(group.id, BufferedInputFile(b"<svg/>", "a.svg"))
    with pytest.raises(TelegramBadRequest, match="message caption is too long"):
        await bot.send_photo(group.id, BufferedInputFile(PNG, "a.png"), caption="x" * 1025)


async def test_a_supergroup_numbers_all_topics_in_one_run(tg, bot, ann):
    forum = tg.add_group("Forum", members=[ann], topics=[7, 9])
    first = await bot.send_message(forum.id, "One", message_thread_id=7)
    tg.say(ann, forum, "unseen talk", topic=9)
    tg.say(ann, tg.private_chat(ann), "elsewhere")
    second = await bot.send_message(forum.id, "Two")

    assert second.message_id - first.message_id == 2


async def test_basic_groups_and_private_chats_share_one_counter(tg, bot, ann, private):
    basic = tg.add_group("Basic", members=[ann], supergroup=False)
    sent = [await bot.send_message(chat.id, "Hi") for chat in (basic, private, basic)]

    assert [message.message_id - sent[0].message_id for message in sent] == [0, 1, 2]


async def test_markup_counts_towards_a_limit_before_parsing(bot, group):
    with pytest.raises(TelegramBadRequest, match="text is too long"):
        await bot.send_message(group.id, "<b></b>" * 5000 + "x", parse_mode="HTML")


async def test_a_made_up_inline_message_id_is_malformed(bot):
    with pytest.raises(TelegramBadRequest, match="invalid inline message identifier"):
        await bot.edit_message_text("x", inline_message_id="1")
