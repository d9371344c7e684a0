"""Invitations that are more than a link: a message for Telegram's share dialog, and a QR code."""

import io

import segno
from aiogram import Bot
from aiogram.exceptions import AiogramError
from aiogram.types import InlineKeyboardButton

from bot import menus
from bot.handlers.inline import article
from bot.links import Links
from bot.text import Post, escaped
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
        try:
            prepared = await self._api.save_prepared_inline_message(
                person_id,
                result.model_copy(update={"id": "invitation"}),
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
