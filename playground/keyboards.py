"""Checks on inline keyboards."""

import msgspec

from playground.errors import bad_request
from playground.links import is_valid_url, same_origin
from playground.model import Button, Json, Keyboard

MAX_PER_ROW = 8
MAX_BUTTONS = 100
MAX_CALLBACK_BYTES = 64
MAX_COPY_TEXT = 256
STYLES = (None, "primary", "success", "danger")


def read_keyboard(markup: Json | None, *, private: bool, mini_app_url: str | None) -> Keyboard:
    """`private` says that the message goes straight to a private chat with the bot."""
    if not markup:
        return ()
    if "inline_keyboard" not in markup:
        raise bad_request("the playground has inline keyboards only")
    try:
        rows = msgspec.convert(markup["inline_keyboard"], Keyboard)
    except msgspec.ValidationError as error:
        raise bad_request(f"can't parse inline keyboard button: {error}") from error
    kept: list[tuple[Button, ...]] = []
    for row in rows:
        for button in row:
            _check(button, private, mini_app_url)
        # Telegram drops the buttons that do not fit, and says nothing.
        room = min(MAX_PER_ROW, MAX_BUTTONS - sum(map(len, kept)))
        if row[:room]:
            kept.append(row[:room])
    return tuple(kept)


def check_web_app_url(url: str, mini_app_url: str | None, owner: str) -> None:
    if mini_app_url is not None and same_origin(url, mini_app_url):
        return
    if not url.startswith("https://") or not is_valid_url(url):
        raise bad_request(f"{owner} Web App URL '{url}' is invalid: Only HTTPS links are allowed")


def _check(button: Button, private: bool, mini_app_url: str | None) -> None:
    if not button.text:
        raise bad_request("inline keyboard button text must be non-empty")
    if button.style not in STYLES:
        raise bad_request("can't parse inline keyboard button: Invalid button style specified")
    if button == Button(button.text, button.style) or button.callback_data == "":
        raise bad_request(
            "can't parse inline keyboard button: Text buttons are unallowed in the inline keyboard"
        )
    if button.callback_data and len(button.callback_data.encode()) > MAX_CALLBACK_BYTES:
        raise bad_request("BUTTON_DATA_INVALID")
    if button.url is not None and not is_valid_url(button.url):
        raise bad_request(f"inline keyboard button URL '{button.url}' is invalid: Wrong HTTP URL")
    if button.copy_text is not None and not 0 < len(str(button.copy_text.get("text", ""))) <= MAX_COPY_TEXT:
        raise bad_request("BUTTON_COPY_TEXT_INVALID")
    if button.web_app is not None:
        check_web_app_url(str(button.web_app.get("url", "")), mini_app_url, "inline keyboard button")
        if not private:
            raise bad_request("BUTTON_TYPE_INVALID")
