"""What the keeper must be told of a message, to keep it current."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Sequence
from typing import Generic

from bot.context import Context
from bot.telegram.send_queue import Urgency
from bot.text import Post
from engine.table.facts import Millis
from infra.chat.boards import Boards, DrawnT, Placement
from infra.chat.places import Chat

Step = Callable[[], Awaitable[Millis | None]]
"""Writes to the chat if need be, and says when to do so again."""


class KeptMessage(ABC, Generic[DrawnT]):
    """A message as it should be now. It is read anew for each run of its job."""

    def __init__(
        self, context: Context, store: Boards[DrawnT], code: str, placement: Placement, drawn: DrawnT
    ) -> None:
        self.context = context
        self.store = store
        self.code = code
        self.placement = placement
        self.place = placement.place
        self.drawn = drawn
        self.is_held = False
        """It should be posted anew, and slow mode does not let it yet."""

    @abstractmethod
    async def post(self) -> Post:
        """What it should show."""

    @abstractmethod
    async def send(self, chat: Chat) -> tuple[int, Post]:
        """Post it anew. Gives the new message's id, and what it shows."""

    @abstractmethod
    async def move(self, old: Chat, new: Chat) -> None:
        """Its topic is gone, or its group has a new id."""

    @property
    @abstractmethod
    def headline(self) -> str:
        """What somebody is waiting to see. All else can wait."""

    @property
    @abstractmethod
    def chapter(self) -> str:
        """A message that talk has buried in a group is posted anew when this changes."""

    @property
    @abstractmethod
    def urgency(self) -> Urgency: ...

    @property
    @abstractmethod
    def comes_back(self) -> bool:
        """Whether it is posted again unasked, when it has been deleted or buried."""

    @property
    @abstractmethod
    def opened_at(self) -> Millis: ...

    @property
    def is_between_games(self) -> bool:
        """Other news may go under it."""
        return True

    @property
    def is_asked_for(self) -> bool:
        # Not "later": the clock may have been set back since the last time.
        return self.placement.summoned_at not in (0, self.drawn.summoned_at)

    @property
    def can_wait(self) -> bool:
        """Its edit leaves a group's spare budget to others."""
        return self.headline == self.drawn.headline

    @property
    def is_caption(self) -> bool:
        return False

    @property
    def rest(self) -> Millis:
        """After it has changed, for all that is not in the headline."""
        return 0

    @property
    def changes_at(self) -> Millis | None:
        """When it will look otherwise, though nothing has happened."""
        return None

    @property
    def steps(self) -> Sequence[Step]:
        """What is said beside it. Each notes in `drawn` what it has done."""
        return ()

    async def is_owed_anew(self) -> bool:
        """An edit would not do, since edits ring nobody."""
        return False

    def note_current(self) -> None:
        """The chat shows it as it should."""
        self.drawn.headline, self.drawn.chapter = self.headline, self.chapter

    def note_stays(self) -> None:
        """It may not be posted anew, and is edited where it is."""
        self.drawn.chapter, self.drawn.summoned_at = self.chapter, self.placement.summoned_at

    async def save(self) -> None:
        await self.store.save_drawn(self.code, self.place, self.drawn)
