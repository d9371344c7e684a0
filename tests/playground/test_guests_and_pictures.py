import pytest
from aiogram.exceptions import TelegramBadRequest
from aiogram.types import BufferedInputFile, InlineQueryResultPhoto, InputProfilePhotoStatic

from tests.playground.helpers import INVITATION, button, keyboard, last_update

JPEG = b"\xff\xd8\xff a picture"
PNG = b"\x89PNG\r\n\x1a\n a picture"
KEYS = keyboard([button("Again", callback_data="again")])


@pytest.fixture
def elsewhere(tg, ann):
    return tg.add_group("Elsewhere", admins=[ann], with_bot=False)


async def test_a_guest_answers_a_mention_once_with_an_inline_message(tg, bot, ann, elsewhere):
    tg.say(ann, elsewhere, "Ask @firefrost_bot_two")
    assert await bot.get_updates() == []
    tg.say(ann, elsewhere, "Ask @firefrost_bot")
    mention = (await last_update(bot)).guest_message
    sent = await mention.answer_guest_query(INVITATION)
    with pytest.raises(TelegramBadRequest, match="query is too old"):
        await mention.answer_guest_query(INVITATION)
    tg.press(ann, elsewhere.find("Join us"), "Join")
    assert (await last_update(bot)).callback_query.inline_message_id == sent.inline_message_id
    assert await bot.edit_message_text("Full", inline_message_id=sent.inline_message_id) is True


async def test_a_startgroup_link_adds_the_bot_and_then_starts_it(tg, bot, ann, elsewhere):
    tg.open_link(ann, "https://t.me/firefrost_bot?startgroup=play", group=elsewhere)
    added, _, start = await bot.get_updates()
    assert (added.my_chat_member.from_user.id, start.message.text) == (ann.id, "/start@firefrost_bot play")


async def test_a_caption_reads_and_changes_like_a_text(tg, bot, group):
    sent = await bot.send_photo(group.id, BufferedInputFile(JPEG, "a.jpg"), caption="Won", reply_markup=KEYS)
    photo = group.find("Won", button="Again")
    await sent.edit_caption(caption="<b>Lost</b>", parse_mode="HTML")
    assert (photo.text, photo.entities[0].type, photo.labels, tg.picture(photo)) == ("Lost", "bold", [], JPEG)
    with pytest.raises(TelegramBadRequest, match="caption is too long"):
        await sent.edit_caption(caption="x" * 1025)
    with pytest.raises(TelegramBadRequest, match="no caption"):
        await (await bot.send_message(group.id, "Text")).edit_caption(caption="Caption")


async def test_a_shared_photo_is_a_jpeg_that_its_address_really_gives(tg, bot, url, ann, group):
    async def prepare(file_id):
        address = f"{url}/photos/{file_id}"
        result = InlineQueryResultPhoto(id="1", photo_url=address, thumbnail_url=address, caption="Look")
        return await bot.save_prepared_inline_message(ann.id, result, allow_group_chats=True)

    tg.mini_app_url = url
    shared = tg.share_prepared(ann, group, (await prepare(tg.world.save_photo(JPEG))).id)
    assert (shared.text, tg.picture(shared)) == ("Look", JPEG)
    with pytest.raises(TelegramBadRequest, match="wrong type"):
        await prepare(tg.world.save_photo(PNG))
    with pytest.raises(TelegramBadRequest, match="failed to get"):
        await prepare("missing")


async def test_the_bots_picture_is_a_jpeg_and_can_be_read_back(bot):
    with pytest.raises(TelegramBadRequest, match="IMAGE_PROCESS_FAILED"):
        await bot.set_my_profile_photo(InputProfilePhotoStatic(photo=BufferedInputFile(PNG, "a.png")))
    assert (await bot.get_user_profile_photos(bot.id)).total_count == 0
    await bot.set_my_profile_photo(InputProfilePhotoStatic(photo=BufferedInputFile(JPEG, "a.jpg")))
    assert (await bot.get_user_profile_photos(bot.id)).photos[0][0].file_size == len(JPEG)
