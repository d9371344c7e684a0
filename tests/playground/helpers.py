from aiogram.types import (
    InlineKeyboardButton,
    InlineKeyboardMarkup,
    InlineQueryResultArticle,
    InputTextMessageContent,
)


def button(text="Go", **action):
    return InlineKeyboardButton(text=text, **action)


def keyboard(*rows):
    return InlineKeyboardMarkup(inline_keyboard=list(rows))


INVITATION = InlineQueryResultArticle(
    id="cold",
    title="Cold Games",
    input_message_content=InputTextMessageContent(message_text="<b>Join us</b>", parse_mode="HTML"),
    reply_markup=keyboard([button("Join", callback_data="join")]),
)


async def last_update(bot):
    return (await bot.get_updates())[-1]


async def texts_heard(bot):
    return [
        update.message.text for update in await bot.get_updates() if update.message and update.message.text
    ]
