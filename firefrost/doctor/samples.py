"""Messages for `doctor --chat` to send: the bot's own, so that Telegram judges real markup and buttons."""

from random import Random

from bot.boards.board import board_post
from bot.boards.frame import Frame
from bot.links import Links
from bot.text import Post
from engine.games import GAMES
from engine.table.commands import Command, Join, Refusal, Start
from engine.table.decide import open_table
from engine.table.facts import OPENER, Opened
from engine.table.state import QUICK_SEATS
from infra.accounts.people import Person
from infra.chat.boards import Placement
from infra.chat.places import Chat
from infra.clock import now_ms
from infra.redis.keys import new_code
from infra.table_store.stored_table import OffLog, StoredTable
from locales.words import Words


def sample_board(chat: Chat, host: Person, words: Words, links: Links, *, started: bool) -> Post:
    """Of a table that is stored nowhere."""
    commands: list[Command] = [Join(), Start(QUICK_SEATS)] if started else [Join()]
    decided = open_table(Opened(next(iter(GAMES)), {}, turn_seconds=60), OPENER, commands, now_ms(), Random())
    assert not isinstance(decided, Refusal)
    stored = StoredTable(new_code(), decided.table, OffLog("", (host,)), b"", b"", ())
    return board_post(Frame(stored, Placement(chat), words, links))
