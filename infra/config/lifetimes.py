"""How long Redis keeps things. `/privacy` tells people these."""

from engine.table.clock import DAY, MINUTE

LIVE_TABLE = 30 * DAY
"""From its last entry. A table that is left alone closes well before."""
LONGEST_GAME = 360 * DAY
"""Some 300 turns of a day each."""
DEFAULT_RECORD_DAYS = 30
"""From a table's end. The owner may choose another."""
PROFILE_DAYS = 400
PROFILE = PROFILE_DAYS * DAY
"""Settings from their last use; statistics and a row in a league from their last change."""
DAILY_COUNTS = 32 * DAY
"""What the owner's status tells of one day."""
OPENING = MINUTE
"""From the choice of a table's code until the table is surely stored."""
