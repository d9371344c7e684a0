"""All that a tournament's message is drawn from."""

from dataclasses import dataclass
from functools import cached_property

from aiogram.types import InlineKeyboardButton

from bot.links import Links
from bot.tournaments.buttons import Action, tournament_button
from engine.tournament.standings import Standing
from engine.tournament.state import Entrant
from features.tournaments.messages import FOLDED, OPTIONS, STOPPING
from features.tournaments.stored_tournament import StoredTournament
from infra.accounts.people import PersonId
from infra.chat.boards import Placement
from infra.chat.places import Chat, Inline, Private
from infra.clock import now_ms
from locales.words import Words

ROWS_IN_A_GROUP = 15
ROWS_ON_A_PAGE = 25


@dataclass(frozen=True)
class Sheet:
    stored: StoredTournament
    board: Placement
    words: Words
    links: Links

    @property
    def chat(self) -> Chat:
        assert not isinstance(self.board.place, Inline)
        return self.board.place

    @property
    def reader(self) -> PersonId | None:
        """None in a group."""
        return self.chat.chat_id if isinstance(self.chat, Private) else None

    @cached_property
    def entrant(self) -> Entrant | None:
        return None if self.reader is None else self.stored.entrant_of(self.reader)

    @cached_property
    def standings(self) -> list[Standing]:
        return self.stored.standings

    @cached_property
    def page(self) -> str:
        """What was unfolded folds away by itself once it is of no use."""
        page, state = self.board.menu, self.stored.state
        if page == STOPPING and not (state.is_live and now_ms() < self.board.menu_until):
            return FOLDED
        return FOLDED if page == OPTIONS and state.status != "open" else page

    @property
    def rows(self) -> range:
        """Those of the standings that it shows."""
        everybody = range(len(self.standings))
        if self.reader is None:
            return everybody[:ROWS_IN_A_GROUP]
        first = int(self.page) * ROWS_ON_A_PAGE if self.page.isdecimal() else 0
        return everybody[first : first + ROWS_ON_A_PAGE] or everybody[:ROWS_ON_A_PAGE]

    def button(
        self, label: str, action: Action, value: object = "", style: str | None = None
    ) -> InlineKeyboardButton:
        return tournament_button(self.stored.code, label, action, value, style)

    def start_button(self, label: str, prefix: str, style: str | None = None) -> InlineKeyboardButton:
        """It leads to the tapper's private chat."""
        url = self.links.start_link(prefix + self.stored.code)
        return InlineKeyboardButton(text=label, url=url, style=style)
