"""Routes of the deal of the day."""

from datetime import date

import msgspec
from fastapi import APIRouter, Response
from msgspec import Struct

from engine.game import AnyGame, OptionValue, RuleSet
from engine.table.commands import Refusal
from features.daily import actions as daily
from features.daily.actions import DailyStatus
from features.daily.days import GroupDay
from infra.accounts.people import PersonId
from locales.names import names_by_id
from locales.words import Words
from webapp.bodies import TableLink
from webapp.context import Context
from webapp.http import ApiError, AppContext, SignedIn, game_named, json_response, refused

router = APIRouter(prefix="/api/daily")


class DailyRow(Struct):
    name: str
    score: int
    place: int
    you: bool
    out: bool = False
    """Frozen out, and so below all survivors."""


class DailyGroup(Struct):
    """How one of your groups did."""

    title: str
    place: int
    of: int
    rows: list[DailyRow]
    """The best ten, then yours if it is not among them."""


class Daily(Struct):
    """GET /api/daily/{game}: today's deal, or with `?day=` an earlier one."""

    day: str
    """In UTC, such as `2026-12-25`."""
    status: DailyStatus
    streak: int
    """Your own days on which you played this game's deal. It survives one missed day in a week."""
    score: int | None
    place: int | None
    of: int
    """How many have finished it."""
    game: str
    rule_set: RuleSet
    code: str | None
    """Your table."""
    link: str
    """Leads anybody to the deal of the day on which they follow it."""
    share: str | None
    """Once it is over: a few lines that spoil nothing, to send with `link`."""
    groups: list[DailyGroup]
    """Once it is over. Always empty in GET /api/me, which does not wait for Telegram."""
    options: dict[str, OptionValue] = {}
    quick_hunts: bool = False
    out: bool = False
    """You were frozen out, and so place below all survivors."""


@router.post("/{game_id}")
async def play(game_id: str, visitor: SignedIn, context: AppContext) -> Response:
    attempt = await daily.play(context.services, game_named(game_id), visitor.person)
    if isinstance(attempt, Refusal):
        raise refused(attempt, await context.words_of(visitor))
    code = attempt.stored.code
    return json_response(TableLink(code, context.links.table_link(code)), 201 if attempt.is_new else 200)


@router.get("/{game_id}")
async def look(game_id: str, visitor: SignedIn, context: AppContext, day: str | None = None) -> Response:
    try:
        asked = msgspec.convert(day, date) if day else None
    except msgspec.ValidationError:
        raise ApiError(422, "bad_message", "`day` must be a date such as 2026-12-25.") from None
    game, person, words = game_named(game_id), visitor.person, await context.words_of(visitor)
    body = await daily_of(context, game, person.id, words, asked)
    if body.score is not None:
        groups = await daily.among_groups(context.services, game, person, date.fromisoformat(body.day))
        body.groups = [
            DailyGroup(title, own.place, group.finishers, _rows(group, person.id, words))
            for title, group in groups
            if (own := group.row_of(person.id))
        ]
    return json_response(body)


async def daily_of(
    context: Context, game: AnyGame, person_id: PersonId, words: Words, day: date | None = None
) -> Daily:
    standing = await daily.standing(context.services, game, person_id, day)
    options = game.read_options(game.rule_sets[standing.rule_set])
    return Daily(
        day=standing.day.isoformat(),
        status=standing.status,
        streak=standing.streak,
        score=None if standing.own is None else standing.own.score,
        place=None if standing.own is None else standing.own.place,
        of=standing.finishers,
        game=game.id,
        rule_set=standing.rule_set,
        code=None if standing.stored is None else standing.stored.code,
        link=context.links.table_link(daily.LINK + game.id),
        share=daily.lines_to_share(game, standing, words),
        groups=[],
        options=game.options_to_store(options),
        quick_hunts=game.quick_hunts(options, alone=True),
        out=standing.own is not None and standing.own.is_out,
    )


def _rows(group: GroupDay, reader: PersonId, words: Words) -> list[DailyRow]:
    names = names_by_id((row.person for row in group.rows), words)
    return [
        DailyRow(names[row.person.id], row.score, row.place, row.person.id == reader, row.is_out)
        for row in group.rows
    ]
