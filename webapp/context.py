"""What the routes and the socket work with."""

from dataclasses import dataclass, field
from typing import Protocol

from infra.services import Services
from infra.stored_table import StoredTable
from locales.languages import language_for
from locales.words import Words, words_for
from webapp.admission import Admission
from webapp.sign_in import SignIn, Visitor
from webapp.tickets import Tickets


class Links(Protocol):
    """The ways into Telegram, which the bot knows."""

    def bot_link(self) -> str | None: ...

    def table_link(self, code: str) -> str: ...

    def replay_link(self, code: str) -> str: ...

    async def prepare_share(self, person_id: int, stored: StoredTable, words: Words) -> str | None:
        """The id of an invitation that this person may send, if Telegram gives one."""


@dataclass(frozen=True)
class Context:
    services: Services
    sign_in: SignIn
    tickets: Tickets
    links: Links
    public_path: str = ""
    """What the browser puts before each of our paths."""
    admission: Admission = field(default_factory=Admission)

    async def words_of(self, visitor: Visitor) -> Words:
        profile = await self.services.profiles.get(visitor.person.id)
        return words_for(language_for(profile.language or visitor.language_code))
