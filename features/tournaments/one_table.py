"""The ordinary table in the group that a weekly night becomes when only two or three have come."""

from engine.games import GAMES
from engine.table.commands import Start
from engine.table.facts import Opened
from engine.table.terms import Terms
from engine.tournament import rules
from features.bars.actions import bar_on
from features.groups.store.listings import Listings
from features.groups.topics import group_board
from features.tables.boards import show_board
from features.tables.fair_clock import owe_call
from features.tournaments.store import Tournaments
from features.tournaments.stored_tournament import StoredTournament
from features.world import World
from infra.accounts.people import FORGOTTEN
from infra.chat.places import Group
from infra.table_store.origin import FromGroup
from locales.languages import language_for


async def open_one_table(world: World, stored: StoredTournament, code: str) -> None:
    """It is dealt at once, with a computer if the game needs one more."""
    assert stored.group is not None
    state, game = stored.state, GAMES[stored.state.game]
    entered = [stored.people[entrant] for entrant in state.entered]
    people = [
        each
        for each in entered
        if each != FORGOTTEN
        and not (await bar_on(world, each.id, stored.league) or await world.tables.expect_at(each, code))
    ]
    if people:
        group = await world.groups.where_now(stored.group)
        terms = Terms(state.turn_seconds, time_for_lag=True, brief_lobby=True)
        await owe_call(world, code, people)
        await world.tables.open(
            Opened.on_terms(game.id, state.options, terms),
            people[0],
            [Start(game.seats(game.read_options(state.options))[0])],
            code,
            origin=FromGroup(stored.league),
            seated=people,
            is_promised=True,
            language=language_for((await world.groups.settings.get(group.chat_id)).language),
        )
    after = await world[Tournaments].change(stored.code, rules.mark_one_table)
    if isinstance(after, StoredTournament):
        await world.personal_data.erase_again(stored.people, after.people)


async def show_one_table(world: World, code: str, group: Group) -> None:
    """After the call, since its clock runs from when a board shows the turn."""
    if await group_board(world, code) is None:
        await world[Listings].list_table(group, code)
        await show_board(world, code, group)
