"""Links that lead into Telegram and to a table."""

from urllib.parse import quote, urlencode

from aiogram.types import User
from msgspec import Struct

REPLAY = "replay-"
"""Before a table's code, wherever a link holds one, it asks for the replay."""
NEW_TABLE = "new-"
"""Before a game's id, in place of a code, it opens a table for whoever follows the link."""
MODERATE = "admin"
"""Before a group's id, and perhaps `_` and a member's, it opens the admins' panel."""


class Identity(Struct, frozen=True):
    username: str
    has_main_app: bool
    has_inline_mode: bool
    has_guest_mode: bool = False


def identity_of(me: User) -> Identity:
    return Identity(
        me.username or "",
        bool(me.has_main_web_app),
        bool(me.supports_inline_queries),
        bool(me.supports_guest_queries),
    )


class Links:
    def __init__(self, app_url: str | None) -> None:
        self._app_url = app_url
        self.identity: Identity | None = None
        """None until Telegram, or our memory of it, has said who we are."""
        self.joins_groups = True
        """False where the owner keeps the bot to chats of their own."""

    @property
    def opens_app(self) -> bool:
        """Whether `table_link` leads straight into the Mini App."""
        return self._app_url is not None and self.identity is not None and self.identity.has_main_app

    def bot_link(self) -> str | None:
        return None if self.identity is None else f"https://t.me/{self.identity.username}"

    def start_link(self, payload: str) -> str:
        """Opens the private chat, even where there is a Mini App, and so lets the bot write there."""
        return f"{self.bot_link()}?start={payload}"

    def moderation_link(self, chat_id: int, person_id: int | None = None) -> str:
        return self.start_link(f"{MODERATE}{chat_id}_{person_id}" if person_id else f"{MODERATE}{chat_id}")

    def group_link(self) -> str | None:
        """Lets its reader choose a group to add the bot to."""
        bot = self.bot_link()
        return f"{bot}?startgroup=play" if bot and self.joins_groups else None

    def table_link(self, code: str) -> str:
        if (bot := self.bot_link()) is None:
            return f"{self._app_url or ''}/?table={code}"
        return f"{bot}?{'startapp' if self.opens_app else 'start'}={code}"

    def replay_link(self, code: str) -> str:
        return self.table_link(REPLAY + code)

    def new_table_link(self, game_id: str) -> str:
        return self.table_link(NEW_TABLE + game_id)

    def app_link(self, code: str | None = None) -> str | None:
        """For a `web_app` button, which only private chats take."""
        if self._app_url is None:
            return None
        return f"{self._app_url}/" if code is None else f"{self._app_url}/?table={code}"

    def share_link(self, code: str, text: str) -> str:
        query = urlencode({"url": self.table_link(code), "text": text}, quote_via=quote)
        return f"https://t.me/share/url?{query}"
