"""What the routes and the socket work with."""

from dataclasses import dataclass, field
from typing import Protocol

from features.people import actions as accounts
from features.results.pictures.maker import PictureMaker
from features.world import World
from infra.accounts.people import PersonId
from infra.table_store.stored_table import StoredTable
from locales.words import Words
from webapp.admission import Admission
from webapp.sign_in import SignIn, Visitor
from webapp.tickets import Tickets


class Links(Protocol):
    """The ways into Telegram, which the bot knows."""

    @property
    def opens_app(self) -> bool:
        """The bot has a main Mini App."""

    def bot_link(self) -> str | None: ...

    def group_link(self) -> str | None: ...

    def moderation_link(self, chat_id: int) -> str: ...

    def table_link(self, code: str) -> str: ...

    def replay_link(self, code: str) -> str: ...

    def new_table_link(self, game_id: str) -> str: ...

    async def prepare_picture_share(
        self, person_id: PersonId, game_id: str, path: str, text: str, words: Words
    ) -> str | None:
        """The id of a message with the picture at this path of ours, if Telegram gives one."""

    async def prepare_share(self, person_id: PersonId, stored: StoredTable, words: Words) -> str | None:
        """The id of an invitation that this person may send, if Telegram gives one."""


@dataclass(frozen=True)
class Context:
    services: World
    sign_in: SignIn
    tickets: Tickets
    links: Links
    public_path: str = ""
    """What the browser puts before each of our paths."""
    admission: Admission = field(default_factory=Admission)
    pictures: PictureMaker = field(default_factory=PictureMaker)

    async def words_of(self, visitor: Visitor) -> Words:
        return await accounts.words_of(self.services, visitor.person.id, visitor.language_code)
