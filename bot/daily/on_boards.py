"""What the board of a day's deal adds: which day it is, and at its end how it went."""

from bot.boards.frame import Addition, Frame
from bot.context import Context
from bot.daily.posts import list_key, reminder_key, share_key, standing_lines
from features.daily import actions as daily
from features.daily import reminder
from infra.chat.places import Private
from infra.table_store.origin import FromDailyDeal
from locales.daily import day_text


async def on_boards(context: Context, frame: Frame) -> Addition | None:
    stored, words, place = frame.stored, frame.words, frame.board.place
    if not isinstance(origin := stored.origin, FromDailyDeal):
        return None
    title = words("chat-daily-title", date=day_text(origin.day, words))
    if stored.table.status != "over":
        return Addition([f"{title}. {words('chat-daily-one-try')}"])
    if not isinstance(place, Private):
        return Addition([title])
    if stored.seat_of(place.chat_id) is None:
        return Addition([title], ways_on=[[list_key(words)]])
    game = stored.table.game
    standing = await daily.standing(context.world, game, place.chat_id, origin.day)
    ways_on = [
        share_key(standing, words),
        [reminder_key(stored.code, words, is_on=await reminder.is_on(context.world, place.chat_id))],
        [list_key(words)],
    ]
    return Addition([title, *standing_lines(standing, words)], ways_on=ways_on)
