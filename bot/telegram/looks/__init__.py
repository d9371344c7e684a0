"""The bot's picture and menu button. Each is read first, and one that the owner chose is left alone."""

import contextlib
from collections.abc import Iterator
from pathlib import Path

import structlog
from aiogram import Bot
from aiogram.exceptions import TelegramBadRequest, TelegramNotFound
from aiogram.types import (
    FSInputFile,
    InputProfilePhotoStatic,
    MenuButtonDefault,
    MenuButtonWebApp,
    WebAppInfo,
)

log = structlog.get_logger(__name__)

PICTURE = Path(__file__).with_name("picture.jpg")
MENU_LABEL = "▶️ 🔥❄️"
"""Telegram has one for all languages. It is also how we know the button for ours."""


async def update_looks(api: Bot, app_link: str | None) -> None:
    with _unless_refused("menu button"):
        await _update_button(api, app_link)
    with _unless_refused("picture"):
        await _give_picture(api)


@contextlib.contextmanager
def _unless_refused(what: str) -> Iterator[None]:
    """Asking again would be refused again. An old Bot API server does not know the call."""
    try:
        yield
    except (TelegramBadRequest, TelegramNotFound) as error:
        log.warning(f"Telegram refused the bot's {what}", error=error.message)


async def _update_button(api: Bot, app_link: str | None) -> None:
    button = await api.get_chat_menu_button()
    if isinstance(button, MenuButtonWebApp) and button.text != MENU_LABEL:
        return
    if app_link != (button.web_app.url if isinstance(button, MenuButtonWebApp) else None):
        await api.set_chat_menu_button(
            menu_button=MenuButtonWebApp(text=MENU_LABEL, web_app=WebAppInfo(url=app_link))
            if app_link
            else MenuButtonDefault()
        )


async def _give_picture(api: Bot) -> None:
    if not (await api.get_user_profile_photos(api.id, limit=1)).total_count:
        await api.set_my_profile_photo(InputProfilePhotoStatic(photo=FSInputFile(PICTURE)))
