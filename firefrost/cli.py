"""The `firefrost` command. Each command imports what it needs, since aiogram alone takes seconds."""

import contextlib
import io
import os
import re
import sys
from collections.abc import Awaitable, Callable, Iterator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from engine.mind import BadWeights
from infra.config.errors import StartupError
from locales.languages import DEFAULT_LANGUAGE, Language

if TYPE_CHECKING:
    from features.world import World
    from infra.accounts.people import PersonId
    from infra.config.settings import Settings

RecordFile = Annotated[str, typer.Argument(help="One record, or one a line; - is standard input.")]
TypedId = Annotated[str, typer.Argument(metavar="ID", help="The person's Telegram id.")]
# A group's id begins with a dash, and should be refused as an id, not as an option.
_TAKES_AN_ID = {"ignore_unknown_options": True}

app = typer.Typer(
    add_completion=False, no_args_is_help=True, rich_markup_mode=None, pretty_exceptions_enable=False
)


def _print_version(is_asked: bool) -> None:
    if is_asked:
        from importlib.metadata import version

        print(f"firefrost {version('firefrost')}")
        raise typer.Exit


@app.callback()
def main(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    """Fire & Frost: two hidden-card party games for Telegram."""
    # The networks are too small to gain by threads, which would only spin.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


@app.command()
def run(
    workers: Annotated[int, typer.Option(min=1, help="How many processes serve; one for each core.")] = 1,
) -> None:
    """Serve the bot and the Mini App; without BOT_TOKEN, the playground.

    Settings come from the environment or from .env.
    """
    from firefrost.run import run_until_stopped

    with _faults_in_one_line():
        run_until_stopped(workers)


@app.command()
def doctor(
    chat: Annotated[
        int | None,
        typer.Option(metavar="ID", help="Also try each kind of Bot API call in this chat; /id tells its id."),
    ] = None,
) -> None:
    """Check the token, the bot's settings, the webhook, the public address, the clock and Redis."""
    import asyncio

    from infra.config.settings import load_settings
    from infra.monitoring.logs import configure_logs

    with _faults_in_one_line():
        settings = load_settings()
    configure_logs("ERROR", settings.secrets)
    from firefrost.doctor.report import print_report

    _write_any_letter()
    raise typer.Exit(asyncio.run(print_report(settings, chat, sys.stdout)))


@app.command()
def status(as_json: Annotated[bool, typer.Option("--json", help="Print one line of JSON.")] = False) -> None:
    """Count games, people and groups for today, the week and the month, with what was abandoned or failed."""
    from firefrost.status import status_json, status_text

    _print_from_world(status_json if as_json else status_text)


@app.command()
def maintenance(switch: Literal["on", "off"]) -> None:
    """While it is on, running games finish and no new one begins. It says how many still run."""
    from firefrost.status import switch_maintenance

    _print_from_world(lambda world: switch_maintenance(world, on=switch == "on"))


@app.command()
def backup(
    file: Annotated[Path, typer.Argument(readable=False, help="Only you will be able to read it.")],
    bot: Annotated[
        int | None, typer.Option(metavar="ID", help="Back up another bot's data from the same store.")
    ] = None,
) -> None:
    """Copy all games, ratings and settings to a file. People may go on playing."""
    from firefrost.backups import back_up
    from infra.backups.saving import NICENESS

    os.nice(NICENESS)
    _print_from_settings(lambda settings: back_up(settings, file, bot))


@app.command()
def restore(file: Annotated[Path, typer.Argument(readable=False, help="It may be another bot's.")]) -> None:
    """Load a backup into a Redis that holds nothing of this bot."""
    from firefrost import backups

    _print_from_settings(lambda settings: backups.restore(settings, file))


@app.command()
def replay(
    file: RecordFile,
    story: Annotated[bool, typer.Option("--story", help="Tell each game in words.")] = False,
    language: Annotated[
        Language, typer.Option("--language", "--lang", help="Of the story.")
    ] = DEFAULT_LANGUAGE,
) -> None:
    """Play game records, and print how each stands as a line of JSON."""
    if story:
        from firefrost.story import tell_file

        _write_any_letter()
        raise typer.Exit(tell_file(file, language, sys.stdout, sys.stderr))
    from firefrost.replay import replay_file

    raise typer.Exit(replay_file(file, sys.stdout))


@app.command()
def verify(
    file: RecordFile,
    shown: Annotated[str | None, typer.Option("--hash", help="The hash that you saw at the start.")] = None,
) -> None:
    """Check that records are whole, and that their deals match their hashes."""
    from firefrost.verify import verify_file

    if shown is not None and not re.fullmatch("[0-9a-f]{64}", shown := "".join(shown.lower().split())):
        raise typer.BadParameter("a deal's hash is 64 digits and letters from a to f", param_hint="--hash")
    raise typer.Exit(verify_file(file, shown, sys.stdout))


@app.command()
def suggest(
    file: Annotated[str, typer.Argument(help='Lines of {"record": …, "seat": N}; - is standard input.')],
    level: Annotated[Literal["easy", "normal", "hard"], typer.Option()] = "normal",
    seed: Annotated[int, typer.Option(help="The same seed and position give the same move.")] = 0,
) -> None:
    """Print the move that a computer player would make for a seat, as a line of JSON."""
    from firefrost.suggest import suggest_for_file

    with _faults_in_one_line():
        status = suggest_for_file(file, level, seed, sys.stdout)
    raise typer.Exit(status)


@app.command()
def review(
    file: RecordFile,
    seat: Annotated[int, typer.Option(help="Whose decisions to judge; seats count from 0.")],
    seed: Annotated[int, typer.Option(help="The same seed and position give the same entry.")] = 0,
) -> None:
    """Print what each of a seat's decisions cost, as a line of JSON for each record."""
    from firefrost.review import review_file

    with _faults_in_one_line():
        status = review_file(file, seat, seed, sys.stdout)
    raise typer.Exit(status)


@app.command(context_settings=_TAKES_AN_ID)
def ban(person: TypedId) -> None:
    """Bar a person from the whole bot, at once. They can still download and delete their data."""
    from firefrost.barring import set_barred

    _print_from_world(partial(set_barred, person_id=_person_id(person), is_barred=True))


@app.command(context_settings=_TAKES_AN_ID)
def unban(person: TypedId) -> None:
    """Lift a person's bar from the whole bot. Groups' own bars stay."""
    from firefrost.barring import set_barred

    _print_from_world(partial(set_barred, person_id=_person_id(person), is_barred=False))


@app.command()
def reports(
    dismiss: Annotated[str | None, typer.Option(metavar="ID", help="Take a person's off the list.")] = None,
    reopen: Annotated[str | None, typer.Option(metavar="ID", help="Put them back.")] = None,
) -> None:
    """List the open reports of players' names, and those who are barred from the bot."""
    from firefrost.barring import list_reports

    asked = ((dismiss, True), (reopen, False))
    dismissed = {_person_id(typed): wanted for typed, wanted in asked if typed is not None}
    _print_from_world(partial(list_reports, dismissed=dismissed))


def _person_id(typed: str) -> "PersonId":
    from features.bars.actions import person_id_in

    if (person_id := person_id_in(typed)) is None:
        raise typer.BadParameter(
            f"{typed!r} is not a person's Telegram id, which is a positive number such as 123456789",
            param_hint="ID",
        )
    return person_id


def _print_from_world(work: Callable[["World"], Awaitable[str]]) -> None:
    from firefrost.owners_store import with_world

    _print_from_settings(lambda settings: with_world(settings, work))


def _print_from_settings(work: Callable[["Settings"], str]) -> None:
    from infra.config.settings import load_settings
    from infra.monitoring.logs import configure_logs

    with _faults_in_one_line():
        settings = load_settings()
        configure_logs("WARNING", settings.secrets)
        text = work(settings)
    _write_any_letter()
    print(text)


@contextlib.contextmanager
def _faults_in_one_line() -> Iterator[None]:
    try:
        yield
    except (StartupError, BadWeights) as error:
        print(f"firefrost: {error}", file=sys.stderr)
        raise typer.Exit(1) from None


def _write_any_letter() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")
