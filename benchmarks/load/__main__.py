import gc
import resource
import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer
import uvloop
from msgspec.structs import replace

from benchmarks.load import (
    backup,
    chat,
    evening,
    growth,
    home,
    link,
    parts,
    quick,
    sockets,
    tournament,
    waiting,
)
from benchmarks.load.seeding import SEATS
from benchmarks.load.size import FULL, TRIAL, Size
from infra.monitoring.logs import configure_logs


class Section(StrEnum):
    PARTS = "parts"
    MOVES = "moves"
    GAMES = "games"
    CROWD = "crowd"
    CURVE = "curve"
    QUICK = "quick"
    WAITING = "waiting"
    CHAT = "chat"
    EVENING = "evening"
    LINK = "link"
    TOURNAMENT = "tournament"
    GROWTH = "growth"
    HOME = "home"
    BACKUP = "backup"


def main(
    sections: Annotated[
        list[Section] | None, typer.Argument(help="All of them, unless some are named.")
    ] = None,
    crowd_seconds: Annotated[int | None, typer.Option(min=1, help="In place of five minutes.")] = None,
    plot: Annotated[Path | None, typer.Option(help="Where to draw the curve.")] = None,
    trial: Annotated[bool, typer.Option(help="Tiny sizes, only to see that it runs.")] = False,
    groups: Annotated[int | None, typer.Option(min=1, help="For the chat, and for one evening.")] = None,
    polling: Annotated[bool, typer.Option(help="That evening and the link, without a webhook.")] = False,
    evening_seconds: Annotated[int | None, typer.Option(min=5, help="In place of a minute.")] = None,
    turn_seconds: Annotated[
        int | None, typer.Option(min=1, help="A turn of measuring, in place of 10.")
    ] = None,
) -> None:
    """Measure the real server on a real Redis. See docs/owners/performance.md."""
    configure_logs("WARNING")
    size = TRIAL if trial else FULL
    size = replace(
        size,
        crowd_seconds=crowd_seconds or size.crowd_seconds,
        turn_seconds=turn_seconds or size.turn_seconds,
        groups=groups or size.groups,
        evenings=((groups, not polling),) if groups else size.evenings,
        evening_seconds=evening_seconds or size.evening_seconds,
        link_by_webhook=not polling,
    )
    _allow_open_files(round(1.25 * SEATS * size.tables) + 200)
    for section in sections or Section:
        print(f"\n## {section}", flush=True)
        # A pause of ours would be counted as the server's delay.
        gc.collect()
        gc.disable()
        uvloop.run(_measure(section, size, plot))


async def _measure(section: Section, size: Size, plot: Path | None) -> None:
    match section:
        case Section.PARTS:
            parts.engine_alone(size)
            parts.command_starts(size, await parts.first_and_last_move(size))
        case Section.MOVES:
            await sockets.moves_alone(size)
        case Section.GAMES:
            await sockets.whole_games(size)
        case Section.CROWD:
            await sockets.in_a_crowd(size)
        case Section.CURVE:
            await sockets.under_rising_load(size, plot)
        case Section.QUICK:
            await quick.quick_games(size)
        case Section.WAITING:
            await waiting.waiting_tables(size)
        case Section.CHAT:
            await chat.in_chats(size)
        case Section.EVENING:
            for groups, webhook in size.evenings:
                await evening.busy_evening(size, groups, webhook=webhook)
        case Section.LINK:
            await link.popular_link(size, webhook=size.link_by_webhook)
        case Section.TOURNAMENT:
            await tournament.dealing_rounds()
        case Section.GROWTH:
            await growth.grown_large(size)
        case Section.HOME:
            await home.veteran_and_newcomer(size)
        case Section.BACKUP:
            await backup.there_and_back(size)


def _allow_open_files(needed: int) -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    try:
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, needed), hard))
    except ValueError:
        sys.exit(f"The run needs {needed} open files, and `ulimit -Hn` allows {hard}.")


app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
app.command()(main)
app()
