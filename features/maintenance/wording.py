"""Maintenance in plain lines, the same in the owner's chat and on the command line."""

from datetime import UTC, datetime, tzinfo

from engine.table.facts import Millis
from features.maintenance.actions import State
from locales.words import Words


def state_lines(state: State, words: Words, zone: tzinfo = UTC) -> list[str]:
    def moment(at: Millis) -> str:
        return datetime.fromtimestamp(at // 1000, zone).strftime("%d.%m %H:%M %Z")

    running = state.running
    lines = [
        words("owner-maintenance-off")
        if state.until is None
        else words("owner-maintenance-on", until=moment(state.until)),
        words("owner-running-games", count=running.games),
    ]
    if running.contests:
        lines.append(words("owner-running-contests", count=running.contests))
    if running.waiting:
        lines.append(words("owner-running-waiting", count=running.waiting))
    if running.next_contest_at is not None:
        lines.append(words("owner-running-next", moment=moment(running.next_contest_at)))
    if state.since is not None and running.is_quiet:
        lines.append(words("owner-maintenance-may-stop"))
    return lines
