import pytest
from aiogram.exceptions import TelegramBadRequest
from aiogram.types import BotCommand

from tests.playground.helpers import button, keyboard, last_update

KEYS = keyboard([button("Nine", callback_data="9")])


@pytest.fixture
async def board(bot, group):
    await bot.send_message(group.id, "Board", reply_markup=keyboard([button("Cards", callback_data="c")]))
    return group.find("Board")


@pytest.fixture
def whisper(tg, bot, ann, group):
    async def whisper(tapped, **more):
        to = {"receiver_user_id": ann.id, "callback_query_id": tg.press(ann, tapped, data="c").id, **more}
        return await bot.send_message(group.id, "Hand", reply_markup=KEYS, ephemeral_message_parameters=to)

    return whisper


async def test_only_its_receiver_sees_and_taps_it_and_it_has_methods_of_its_own(
    tg, bot, ann, bob, group, board, whisper
):
    sent = await whisper(board)
    [panel] = group.whispers(ann)
    assert panel not in group.seen_by(bob)
    with pytest.raises(ValueError, match="does not see"):
        tg.press(bob, panel, "Nine")
    tg.press(ann, panel, "Nine")
    tapped = (await last_update(bot)).callback_query.message
    assert (tapped.message_id, tapped.receiver_user.id) == (0, ann.id)
    assert tapped.ephemeral_message_id == sent.ephemeral_message_id

    assert await tapped.edit_ephemeral_text("Played") is True
    assert (panel.text, panel.labels) == ("Played", [])
    with pytest.raises(TelegramBadRequest, match="MEDIA_CAPTION_TOO_LONG"):
        await tapped.edit_ephemeral_text("x" * 1025)
    with pytest.raises(TelegramBadRequest, match="to edit not found"):
        await bot.edit_message_text("Again", chat_id=group.id, message_id=0)
    with pytest.raises(TelegramBadRequest, match="to delete not found"):
        await bot.delete_ephemeral_message(group.id, bob.id, sent.ephemeral_message_id)
    await tapped.delete_ephemeral()
    assert group.whispers(ann) == []


async def test_it_can_take_the_place_of_an_ordinary_message_for_one_person(ann, bob, group, board, whisper):
    sent = await whisper(board, replace_callback_query_message=True)
    assert (board in group.seen_by(ann), board in group.seen_by(bob)) == (False, True)
    with pytest.raises(TelegramBadRequest, match="ordinary message"):
        await whisper(group.whispers(ann)[0], replace_callback_query_message=True)
    await sent.delete_ephemeral()
    assert board in group.seen_by(ann)


async def test_a_lost_one_looks_delivered_to_the_bot(tg, group, board, whisper):
    tg.loses_ephemeral = True
    assert await (await whisper(board)).edit_ephemeral_text("Played") is True
    assert group.bot_messages == [board]


async def test_only_an_admin_whispers_unasked(tg, bot, ann, group):
    to = {"receiver_user_id": ann.id}
    with pytest.raises(TelegramBadRequest, match="BOT_NOT_ADMIN"):
        await bot.send_message(group.id, "Psst", ephemeral_message_parameters=to)
    tg.add_bot(group, admin=True)
    await bot.send_message(group.id, "Psst", ephemeral_message_parameters=to)
    assert len(group.whispers(ann)) == 1


async def test_a_declared_command_is_ephemeral_and_can_be_answered_for_15_seconds(tg, bot, ann, bob, group):
    await bot.set_my_commands([BotCommand(command="help", description="Help", is_ephemeral=True)])
    assert tg.say(ann, group, "/help@firefrost_bot", old_client=True) in group.seen_by(bob)
    assert tg.say(ann, group, "/help@firefrost_bot") not in group.seen_by(bob)
    command = (await last_update(bot)).message
    await command.reply("Here")
    assert [message.text for message in group.whispers(ann)] == ["Here"]
    tg.skip_time(16)
    with pytest.raises(TelegramBadRequest, match="to be replied not found"):
        await command.reply("Late")
