"""What the bot must know of this feature."""

from functools import partial

from bot.feature import InChats
from bot.messages.keeper import keep
from bot.tournaments import at_tables, commands, night_handlers, spreadsheets, taps
from bot.tournaments.calls import tell_entrant
from bot.tournaments.kept_standings import read_standings
from features.nights.jobs import TELL_NIGHT_ENDED
from features.tournaments.jobs import DRAW_STANDINGS, TELL_ENTRANT

IN_CHATS = InChats(
    handlers=[commands.register, taps.register],
    private_commands=["tournament"],
    group_commands=["tournament"],
    jobs={DRAW_STANDINGS: partial(keep, read_standings), TELL_ENTRANT: tell_entrant},
    on_boards=at_tables.on_boards,
    spreadsheets=spreadsheets.of_group,
)
NIGHTS_IN_CHATS = InChats(
    handlers=[night_handlers.register], jobs={TELL_NIGHT_ENDED: night_handlers.tell_ended}
)
"""A weekly night is set by the same command, and shown on the same messages."""
