import pytest
from aiogram.exceptions import TelegramBadRequest, TelegramEntityTooLarge
from aiogram.types import BufferedInputFile

from playground.methods import messages
from tests.playground.helpers import button, keyboard

RECORD = BufferedInputFile(b'{"moves": []}', "гра 1.json")


async def test_a_document_is_uploaded_with_its_name_and_sent_again_by_its_id(bot, group):
    await bot.send_message(group.id, "Only words")
    markup = keyboard([button(callback_data="go")])
    sent = await bot.send_document(group.id, RECORD, caption="Record", reply_markup=markup)
    await bot.send_document(group.id, sent.document.file_id)

    words, first, second = group.bot_messages
    assert (sent.caption, sent.document.file_name, sent.document.file_size) == ("Record", "гра 1.json", 13)
    assert (first.document.name, first.document.content, first.labels) == ("гра 1.json", RECORD.data, ["Go"])
    assert (words.document, second.document) == (None, first.document)


async def test_only_its_keyboard_can_be_edited(bot, group):
    sent = await bot.send_document(group.id, RECORD, reply_markup=keyboard([button(callback_data="go")]))

    with pytest.raises(TelegramBadRequest, match="there is no text in the message to edit"):
        await sent.edit_text("Other")
    assert (await sent.delete_reply_markup()).document == sent.document


@pytest.mark.parametrize(
    ("document", "caption", "refusal"),
    [
        (BufferedInputFile(b"", "empty.json"), None, "file must be non-empty"),
        (RECORD, "x" * 1025, "message caption is too long"),
        ("12345", None, "wrong file identifier"),
        ("", None, "there is no document in the request"),
    ],
    ids=["empty", "long caption", "unknown id", "missing"],
)
async def test_a_bad_document_is_refused(bot, group, document, caption, refusal):
    with pytest.raises(TelegramBadRequest, match=refusal):
        await bot.send_document(group.id, document, caption=caption)


async def test_a_document_over_the_limit_is_refused(bot, group, monkeypatch):
    monkeypatch.setattr(messages, "MAX_DOCUMENT_BYTES", len(RECORD.data) - 1)

    with pytest.raises(TelegramEntityTooLarge):
        await bot.send_document(group.id, RECORD)
