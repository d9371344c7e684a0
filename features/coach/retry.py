"""Trying a finished game again from one of its moves."""

from engine.table.commands import AddComputer, Command, Join, Refusal, Start
from engine.table.facts import Opened
from engine.table.terms import Terms
from features.tables.actions import look_at
from features.world import World
from infra.accounts.people import Person
from infra.table_store.origin import FromRetry
from infra.table_store.tables import Outcome


async def retry(world: World, person: Person, code: str, move: int) -> Outcome:
    """From just before that move, with computers in the other seats. It counts for nothing."""
    if isinstance(stored := await look_at(world, person.id, code), Refusal):
        return stored
    table, seat = stored.table, stored.seat_of(person.id)
    if seat is None:
        return Refusal("not_seated")
    if table.status != "over" or table.match is None:
        return Refusal("wrong_status")
    if not 0 <= move < len(table.match.moves):
        return Refusal(
            "bad_message", f"There is no move {move}: this game has 0 to {len(table.match.moves) - 1}."
        )
    terms = Terms(
        quick_hunts=table.game.pass_move is not None,
        # A day's deal must not get out this way.
        who_watches="players",
        rematch=False,
        rated=False,
        deal=table.match.deal,
        latecomers=False,
        seating=tuple(player.look for player in table.players),
    )
    commands: list[Command] = [
        Join(look=table.players[seat].look),
        *(
            AddComputer(player.level, player.look)
            for other, player in enumerate(table.players)
            if other != seat
        ),
        Start(played=table.match.moves[:move]),
    ]
    opening = Opened.on_terms(table.game.id, table.game.options_to_store(table.options), terms)
    return await world.tables.open(opening, person, commands, origin=FromRetry(code, move))
