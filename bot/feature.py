"""What a feature declares that it does in chats."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from aiogram import Router

from bot.boards.frame import Addition, Frame
from bot.buttons import Row
from engine.table.facts import Millis
from infra.chat.places import Group, Private
from infra.redis.jobs import Job
from infra.redis.lanes import JobKind
from locales.spreadsheet import Cell
from locales.words import Words

if TYPE_CHECKING:
    from bot.context import Context
    from bot.messages.kept import KeptMessage


@dataclass(frozen=True)
class InMenu:
    """What a feature adds to the private menu."""

    first: Row = field(default_factory=list)
    """A key for the first page, which has room for one: the Mini App's then moves behind ⋯."""
    with_people: Row = field(default_factory=list)


@dataclass(frozen=True)
class Spreadsheet:
    """What a group's admins can download."""

    key: str
    """It must fit a button's data: at most 20 letters, with no colon."""
    month: str
    """As 2026-12. The latest are offered first."""
    label: str
    file_name: str
    rows: Callable[[], Awaitable[list[list[Cell]]]]


@dataclass(frozen=True)
class InChats:
    handlers: Sequence[Callable[[Router], None]] = ()
    """Each registers commands, taps or news. They are asked before the general ones, such as `/start`."""
    private_commands: Sequence[str] = ()
    group_commands: Sequence[str] = ()
    owner_commands: Sequence[str] = ()
    """Those that Telegram's menus list, each with its `chat-command-<name>`."""
    jobs: Mapping[JobKind, Callable[["Context", Job], Awaitable[Millis | None]]] = field(default_factory=dict)
    on_boards: Callable[["Context", Frame], Awaitable[Addition | None]] | None = None
    """What it adds to a table's board. Every drawing asks."""
    in_menu: Callable[["Context", Private, Words], Awaitable[InMenu]] | None = None
    in_groups: Callable[["KeptMessage[Any]", Group], Awaitable[None]] | None = None
    """What it says under a message that we keep in a group, once that has been drawn."""
    spreadsheets: Callable[["Context", Group, Words], Awaitable[list[Spreadsheet]]] | None = None
