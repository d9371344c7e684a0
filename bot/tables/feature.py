"""What the bot must know of this feature."""

from functools import partial

from bot.feature import InChats
from bot.messages.keeper import keep
from bot.tables import newcomers, notices, panel
from bot.tables.kept_board import read_board
from features.tables import notices as kinds
from infra.chat.boards import DRAW_BOARD

IN_CHATS = InChats(
    handlers=[newcomers.register],
    jobs={
        DRAW_BOARD: partial(keep, read_board),
        kinds.CALL_TO_SLOW_TABLE: notices.call_to_slow_table,
        kinds.TELL_HOST: notices.tell_host,
        kinds.TELL_STARTED: notices.tell_started,
        kinds.TELL_REMOVED: notices.tell_removed,
        kinds.TELL_READMITTED: notices.tell_readmitted,
        kinds.TAKE_PANEL_DOWN: panel.take_down,
        kinds.TELL_NEXT: notices.tell_next,
    },
)
