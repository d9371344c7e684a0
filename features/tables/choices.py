"""Which options a new table gets, and whose choice is remembered when."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from engine.game import AnyGame, OptionValue, RuleSet
from engine.games import GAMES
from engine.table.clock import is_slow
from engine.table.commands import Configure, Refusal
from engine.table.lobby import options_under, quick_hunts_fault
from engine.table.state import Table
from engine.table.terms import Terms
from features.world import World
from infra.accounts.people import PersonId
from infra.chat.places import Chat, Group, Private

Options = dict[str, OptionValue]


async def options_in(world: World, chat: Chat, game_id: str) -> Options:
    """Those that our own screens preselect for a group, or for the person whose chat it is."""
    settings = world.groups.settings if isinstance(chat, Group) else world.profiles
    return preselected(world, GAMES[game_id], (await settings.get(chat.chat_id)).options)


def preselected(world: World, game: AnyGame, remembered: Mapping[str, Options]) -> Options:
    """What was chosen last, else the rule set that the owner set."""
    return game.as_chosen(remembered.get(game.id, game.club if world.rule_set == "club" else {}))


async def public_rule_set(world: World, person_id: PersonId, game_id: str) -> RuleSet:
    """Strangers meet under a rule set, since each mix of options would be a queue of its own."""
    game = GAMES[game_id]
    return game.nearest_rule_set(game.read_options(await options_in(world, Private(person_id), game_id)))


async def choose_rules(
    world: World,
    person_id: PersonId,
    game: AnyGame,
    rule_set: RuleSet | None = None,
    options: Mapping[str, Any] = {},
    quick_hunts: bool | None = None,
) -> Refusal | None:
    """For a person's next table, in the chat or the Mini App. What is not named stays as it was."""
    before = await options_in(world, Private(person_id), game.id)
    if isinstance(chosen := options_under(game, rule_set, options, before), Refusal):
        return chosen
    if refusal := quick_hunts_fault(game, quick_hunts):
        return refusal
    await _remember_own(world, person_id, game.id, chosen)
    # As at a table, another rule set brings its own way to hunt.
    if quick_hunts is not None or rule_set not in (None, game.rule_set_of(game.read_options(before))):
        await _remember_quick_hunts(world, person_id, game.id, quick_hunts)
    return None


async def own_terms(world: World, person_id: PersonId, game_id: str, terms: Terms) -> Terms:
    """With the person's choice of quick hunts."""
    return replace(terms, quick_hunts=(await world.profiles.get(person_id)).quick_hunts.get(game_id))


async def remember_change(world: World, chat: Chat, table: Table, change: Configure) -> None:
    """What a host has just chosen in a lobby."""
    if change.rule_set or change.options:
        await remember_rules(world, chat, table)
    if isinstance(chat, Private) and (change.rule_set or change.quick_hunts is not None):
        await _remember_quick_hunts(world, chat.chat_id, table.game.id, change.quick_hunts)


async def remember_rules(world: World, chat: Chat, table: Table) -> None:
    """A choice at a group's table is the group's. At any other, it is the person's who made it."""
    game_id, options = table.game.id, table.game.as_chosen(table.stored_options)
    if isinstance(chat, Private):
        await _remember_own(world, chat.chat_id, game_id, options)
    else:
        before = (await world.groups.settings.get(chat.chat_id)).options
        await world.groups.settings.change(chat.chat_id, options={**before, game_id: options})


async def remember_game(world: World, group: Group, table: Table) -> None:
    """What a group plays, once it does."""
    # One person's slow game against computers must not set the pace for everybody.
    if table.match is not None and (len(table.people) > 1 or not is_slow(table)):
        await remember_rules(world, group, table)
        await world.groups.settings.change(group.chat_id, game=table.game.id, turn_seconds=table.turn_seconds)


async def _remember_own(world: World, person_id: PersonId, game_id: str, options: Options) -> None:
    """All the options at once, by somebody who had the rule sets to choose from."""
    profile = await world.profiles.get(person_id)
    await world.profiles.change(
        person_id,
        options={**profile.options, game_id: options},
        rules_chosen=tuple(sorted({*profile.rules_chosen, game_id})),
    )


async def _remember_quick_hunts(world: World, person_id: PersonId, game_id: str, on: bool | None) -> None:
    """None leaves it to the rule set again."""
    before = (await world.profiles.get(person_id)).quick_hunts
    if before.get(game_id) != on:
        others = {game: chosen for game, chosen in before.items() if game != game_id}
        await world.profiles.change(person_id, quick_hunts=others if on is None else {**others, game_id: on})
