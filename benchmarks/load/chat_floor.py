"""The least that an aiogram bot must do for a tap: answer it, edit a board, and ask Redis five times."""

import gc
import secrets
import sys

import msgspec
import uvicorn
from aiogram import Dispatcher
from aiogram.methods import EditMessageText
from aiogram.types import CallbackQuery, InlineKeyboardButton, InlineKeyboardMarkup, Message, Update
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from bot.telegram.client import connect
from firefrost.run import listen
from infra.redis.store import Store

ROUND_TRIPS = 5
_KEYS = InlineKeyboardMarkup(
    inline_keyboard=[[InlineKeyboardButton(text=str(key), callback_data=str(key)) for key in range(5)]] * 2
)


class Echo:
    def __init__(self, token: str, api_url: str, redis_url: str) -> None:
        self._api = connect(token, api_url)
        self._store = Store(redis_url, 0)
        self._dispatcher = Dispatcher(disable_fsm=True)
        self._dispatcher.message.register(self._post_board)
        self._dispatcher.callback_query.register(self._take_tap)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        raw = msgspec.json.decode(await Request(scope, receive).body())
        if tap := raw.get("callback_query"):
            for unread in ("reply_markup", "from"):
                del tap["message"][unread]
        await self._dispatcher.feed_update(self._api, Update.model_validate(raw, context={"bot": self._api}))
        await Response()(scope, receive, send)

    async def _post_board(self, message: Message) -> None:
        await message.answer("A board", reply_markup=_KEYS)

    async def _take_tap(self, tap: CallbackQuery) -> None:
        assert tap.message is not None
        for _ in range(ROUND_TRIPS):
            await self._store.ask(("SET", "tap", tap.id))
        await tap.answer("Done")
        chat_id, message_id, text = tap.message.chat.id, tap.message.message_id, secrets.token_hex(300)
        await self._api(
            EditMessageText(chat_id=chat_id, message_id=message_id, text=text, reply_markup=_KEYS)
        )


if __name__ == "__main__":
    gc.disable()
    listener = listen("127.0.0.1", 0)
    print(f"http://127.0.0.1:{listener.getsockname()[1]}", flush=True)
    uvicorn.Server(uvicorn.Config(Echo(*sys.argv[1:]), lifespan="off", log_level="error")).run([listener])
