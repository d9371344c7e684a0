"""An admin's actions. Each takes what `as_admin` gives, sets a state, and so can be repeated and undone."""

import asyncio
from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from engine.games import GAMES
from engine.table.commands import Refusal
from features.bars import actions as bars
from features.events import NameHiddenOrShown, Renamed
from features.groups.members import title_for_member
from features.seasons.actions import MOST_GROUPS
from features.seasons.lists import Season, SeasonGame, month_of
from features.seasons.store.leagues import Leagues
from features.seasons.store.seasons import Seasons
from features.seasons.store.strikes import GameStrikes
from features.world import World
from infra.accounts.people import FORGOTTEN, Person, PersonId
from infra.chat.places import Group
from infra.clock import now_ms


class AdminsGroup(Struct, frozen=True):
    """Telegram has just said that the asker is an admin of it."""

    chat_id: int
    league: int
    title: str


class Case(Struct, frozen=True):
    """A person under their own name, and what the admins have done about them."""

    person: Person
    is_barred: bool
    is_hidden: bool
    is_struck: bool


async def as_admin(world: World, chat_id: int, person_id: PersonId) -> AdminsGroup | Refusal:
    """`chat_id` may be the one that the group had before it became a supergroup."""
    group, league = await world.groups.where_now(Group(chat_id)), await world.groups.league_of(chat_id)
    if chat_id >= 0 or not await world.telegram.is_admin(group, person_id):
        return Refusal("admins_only")
    title = await title_for_member(world, league, person_id)
    return title if isinstance(title, Refusal) else AdminsGroup(group.chat_id, league, title or "…")


async def groups_run_by(world: World, person_id: PersonId) -> list[AdminsGroup]:
    """Of those in which they have played: Telegram has no list of a person's groups."""
    leagues = (await world[Leagues].of(person_id))[:MOST_GROUPS]
    found = await asyncio.gather(*(as_admin(world, league, person_id) for league in leagues))
    return [each for each in found if isinstance(each, AdminsGroup)]


async def cases(world: World, group: AdminsGroup) -> list[Case]:
    """First those about whom something was done, then the season's leaders, then all others by name."""
    found = await _cases(world, group, await _people(world, group))
    pages = [await world[Seasons].page(group.league, season, None) for season in _running()]
    leaders = {line.person.id for page in pages for line in page.lines if line.place == 1}
    return sorted(
        found,
        key=lambda each: (
            not (each.is_barred or each.is_hidden or each.is_struck),
            each.person.id not in leaders,
            each.person.name.casefold(),
            each.person.id,
        ),
    )


async def case_of(world: World, group: AdminsGroup, person_id: PersonId) -> Case:
    known = [each for each in await _people(world, group) if each.id == person_id]
    [case] = await with_names(world, group, await _cases(world, group, known or [Person(person_id, "")]))
    return case


async def with_names(world: World, group: AdminsGroup, some: Sequence[Case]) -> list[Case]:
    """Telegram is asked for those that we do not keep, such as one that is hidden."""

    async def named(case: Case) -> Case:
        name = case.person.name or await world.telegram.name_in(group.chat_id, case.person.id)
        return replace(case, person=Person(case.person.id, name))

    return await asyncio.gather(*map(named, some))


async def bar(world: World, group: AdminsGroup, person_id: PersonId, *, on: bool) -> None:
    await (bars.bar if on else bars.lift)(world, person_id, group.chat_id)


async def hide_name(world: World, group: AdminsGroup, person_id: PersonId, *, on: bool) -> None:
    person = (await case_of(world, group, person_id)).person
    await world.groups.hide_name(group.league, person_id, on=on)
    await world.events.publish(NameHiddenOrShown(group.chat_id, person), about=person_id)
    # Games under a hidden name gave the lists, and their friends, none.
    if not on and (name := await world.telegram.name_in(group.chat_id, person_id)):
        await world.events.publish(Renamed(Person(person_id, name)), about=person_id)


async def strike_person(
    world: World, group: AdminsGroup, person_id: PersonId, month: str, *, on: bool
) -> Refusal | None:
    """In each game. Their rivals' scores stand."""
    if month != month_of(now_ms()):
        return Refusal("wrong_status")
    for season in _running():
        struck = world[Seasons].struck(group.league, season)
        await (struck.add if on else struck.remove)(person_id)
    return None


async def games(world: World, group: AdminsGroup, of: PersonId | None = None) -> list[SeasonGame]:
    """This season's, the latest first."""
    found = [game for season in _running() for game in await world[GameStrikes].games(group.league, season)]
    return sorted(
        (game for game in found if of is None or any(each.id == of for each in game.people)),
        key=lambda game: (-game.ended_at, game.code),
    )


async def strike_game(world: World, group: AdminsGroup, code: str, *, on: bool) -> Refusal | None:
    """Only from a season that is running."""
    for season in _running():
        if await world[GameStrikes].strike(group.league, season, code, on=on):
            return None
    return Refusal("wrong_status")


def _running() -> list[Season]:
    return [Season(month_of(now_ms()), game) for game in GAMES]


async def _people(world: World, group: AdminsGroup) -> list[Person]:
    barred = await bars.barred_in(world, group.chat_id)
    # They may have left the group, and so its lists.
    rows = await world[Leagues].people(group.league, barred)
    names = {each: rows[each].name if each in rows else "" for each in barred}
    for people_in in filter(None, (feature.people_in for feature in world.features)):
        for person in await people_in(world, group.chat_id):
            names[person.id] = names.get(person.id) or person.name
    return [Person(person_id, name) for person_id, name in names.items() if person_id != FORGOTTEN.id]


async def _cases(world: World, group: AdminsGroup, people: Sequence[Person]) -> list[Case]:
    barred = set(await bars.barred_in(world, group.chat_id))
    hidden = await world.groups.hidden_among(group.league, people)
    struck = {each for s in _running() for each in await world[Seasons].struck(group.league, s).people()}
    return [Case(each, each.id in barred, each.id in hidden, each.id in struck) for each in people]
