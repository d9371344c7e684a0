"""A group's seasons as files."""

from functools import partial

from bot.boards.registry import game_title
from bot.context import Context
from bot.feature import Spreadsheet
from bot.seasons.posts import month_name
from features.seasons import actions as seasons
from features.seasons.lists import Season
from infra.chat.places import Group
from locales.names import names_by_id
from locales.spreadsheet import Cell
from locales.words import Words


async def of_group(context: Context, group: Group, words: Words) -> list[Spreadsheet]:
    async def table(season: Season) -> list[list[Cell]]:
        lines = await seasons.whole_season(context.world, group.chat_id, season)
        names = names_by_id((line.person for line in lines), words)
        rows: list[list[Cell]] = [
            [words(f"csv-{each}") for each in ("place", "name", "score", "won", "played")]
        ]
        for line in lines:
            rows.append(
                [line.place, names[line.person.id], line.score.shown, line.score.won, line.score.played]
            )
        return rows

    return [
        Spreadsheet(
            key := f"{season.month}-{season.game}",
            season.month,
            f"{game_title(season.game, words)} · {month_name(season.month, words)}",
            f"season-{key}.csv",
            partial(table, season),
        )
        for season in await seasons.seasons_played(context.world, group.chat_id)
    ]
