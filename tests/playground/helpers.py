from aiogram.types import InlineKeyboardButton, InlineKeyboardMarkup


def button(text="Go", **action):
    return InlineKeyboardButton(text=text, **action)


def keyboard(*rows):
    return InlineKeyboardMarkup(inline_keyboard=list(rows))


async def last_update(bot):
    return (await bot.get_updates())[-1]


async def texts_heard(bot):
    return [
        update.message.text for update in await bot.get_updates() if update.message and update.message.text
    ]
