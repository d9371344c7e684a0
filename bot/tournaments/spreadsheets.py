"""A group's tournaments as files."""

from datetime import UTC, datetime
from functools import partial

from bot.boards.registry import BOARDS
from bot.context import Context
from bot.feature import Spreadsheet
from engine.tournament.state import Entrant, Round
from features.people.local_time import zone_in
from features.tournaments import actions as tournaments
from features.tournaments.stored_tournament import StoredTournament
from infra.chat.places import Group
from locales.names import told_apart
from locales.spreadsheet import Cell
from locales.words import Words


async def of_group(context: Context, group: Group, words: Words) -> list[Spreadsheet]:
    zone, found = await zone_in(context.world, group, None) or UTC, []
    for stored in await tournaments.kept_in_group(context.world, group):
        if (state := stored.state).has_scores:
            day = datetime.fromtimestamp((state.starts_at or state.opened_at) / 1000, zone)
            label = words("chat-tournament-file", icon=BOARDS[state.game].icon, when=f"{day:%d.%m.%Y %H:%M}")
            name = f"tournament-{day:%Y-%m-%d}-{state.game}.csv"
            found.append(Spreadsheet(stored.code, f"{day:%Y-%m}", label, name, partial(_rows, stored, words)))
    return found


async def _rows(stored: StoredTournament, words: Words) -> list[list[Cell]]:
    names = told_apart((person.name for person in stored.people), words)
    rounds = list(map(_points_in, stored.state.drawn[: stored.state.dealt]))
    columns = [words(f"csv-{column}") for column in ("place", "name", "points", "rivals-points")]
    rows: list[list[Cell]] = [[*columns, *(words("csv-round", number=at + 1) for at in range(len(rounds)))]]
    for each in stored.standings:
        earned = (points.get(each.entrant) for points in rounds)
        rows.append([each.place, names[each.entrant], each.points, float(each.strength), *earned])
    return rows


def _points_in(round: Round) -> dict[Entrant, int]:
    """At the tables that have been counted."""
    return {
        entrant: points
        for meeting in round
        for entrant, points in zip(meeting.entrants, meeting.points or (), strict=False)
    }
