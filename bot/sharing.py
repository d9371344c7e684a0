"""What is shared as more than a link: messages for Telegram's share dialog, and a QR code."""

import io

import segno
from aiogram import Bot
from aiogram.exceptions import AiogramError
from aiogram.types import InlineKeyboardButton, InlineQueryResultPhoto, InlineQueryResultUnion

from bot import menus
from bot.groups.inline import article
from bot.links import Links
from bot.text import Post, escaped
from features.results.pictures.podium import PIXELS
from infra.accounts.people import PersonId
from infra.table_store.stored_table import StoredTable
from locales.words import Words


class SharingLinks(Links):
    def __init__(self, api: Bot, app_url: str | None) -> None:
        super().__init__(app_url)
        self._api = api

    async def prepare_share(self, person_id: PersonId, stored: StoredTable, words: Words) -> str | None:
        game_id = stored.table.game.id
        invitation = words("chat-invitation", game=words(f"{game_id}-name"))
        to_table = InlineKeyboardButton(text=words("chat-to-table"), url=self.table_link(stored.code))
        # Its id names no game, so that sending it does not open another table.
        result = article(
            game_id, Post(f"{escaped(invitation)}\n\n{menus.pitch(game_id, words)}", [[to_table]]), words
        )
        return await self._prepare(person_id, result.model_copy(update={"id": "invitation"}))

    async def prepare_picture_share(
        self, person_id: PersonId, game_id: str, path: str, text: str, words: Words
    ) -> str | None:
        if self._app_url is None:
            return None
        play = InlineKeyboardButton(text=words("chat-play-too"), url=self.new_table_link(game_id))
        post, url = Post(escaped(text), [[play]]), self._app_url + path
        result = InlineQueryResultPhoto(
            id="result",
            photo_url=url,
            thumbnail_url=url,
            photo_width=PIXELS,
            photo_height=PIXELS,
            caption=post.html,
            reply_markup=post.markup,
        )
        return await self._prepare(person_id, result)

    async def _prepare(self, person_id: PersonId, result: InlineQueryResultUnion) -> str | None:
        try:
            prepared = await self._api.save_prepared_inline_message(
                person_id,
                result,
                allow_user_chats=True,
                allow_group_chats=True,
            )
        except AiogramError:
            return None
        return prepared.id


def qr_picture(link: str) -> bytes:
    png = io.BytesIO()
    segno.make_qr(link).save(png, kind="png", scale=12)
    return png.getvalue()
