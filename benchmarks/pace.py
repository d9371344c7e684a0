"""How long a game takes at real speed: `python -m benchmarks.pace`. See docs/owners/performance.md."""

import asyncio
import re
import statistics
import time
from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import Annotated, Any

import msgspec
import typer
import uvloop

from benchmarks.load.phone import Phone
from benchmarks.load.seeding import accepted, new_people, services_on
from benchmarks.load.stage import Stage, real_server
from bot.buttons import TableAction, TableTap
from engine.game import AnyGame, Level, RuleSet
from engine.games import GAMES
from engine.table.commands import Join, Start
from engine.table.facts import Opened
from engine.table.state import QUICK_SEATS, Table
from engine.table.terms import Terms
from engine.tails import TAILS
from engine.tails.moves import Move, Pass, Pick
from features.world import World
from infra.accounts.people import PersonId
from playground import Playground
from playground.model import Message, User

PEOPLE = 6
TAP_SECONDS = 2.5
PATIENCE_SECONDS = 120


def choice_of(table: Table, seat: int) -> Move:
    """People are taken to choose as `normal` does, and never to decide ahead."""
    move: Move = table.game.computer(table.sight(seat), "normal", Random())
    return move


class GroupGame:
    """Each person taps only what the board asks of them, once it does."""

    def __init__(self, telegram: Playground, services: World) -> None:
        self._telegram = telegram
        self._services = services
        self._users = [telegram.add_user(f"Player {number}") for number in range(PEOPLE)]
        self._chat = telegram.add_group("Players", members=self._users)
        self.taps: Counter[str] = Counter()

    async def seconds(self, rule_set: RuleSet) -> float:
        """From the tap on Start until the board shows the result."""
        host, *guests = self._users
        self._telegram.say(host, self._chat, f"/play@{self._telegram.username} tails")
        await self._telegram.until(self._buttons, within=PATIENCE_SECONDS)
        await self._tap(host, TableAction.SET_RULES, rule_set)
        for guest in guests:
            await self._tap(guest, TableAction.JOIN)
        began = time.monotonic()
        await self._tap(host, TableAction.START)
        await asyncio.gather(*map(self._play, self._users))
        return time.monotonic() - began

    async def _play(self, user: User) -> None:
        seen = 0
        while (shown := await self._next_turn(seen)).action != TableAction.REMATCH:
            seen = shown.turn
            stored = await self._services.tables.get(shown.code)
            assert stored is not None
            table, seat = stored.table, stored.seat_of(PersonId(user.id))
            if seat is not None and seat in table.to_move and table.turn == seen:
                is_forced = table.game.legal(table.state, seat) == [Pass()]
                for key in _keys_of(choice_of(table, seat)):
                    await asyncio.sleep(TAP_SECONDS)
                    await self._tap(user, TableAction.KEY, key)
                    self.taps.update(all=1, forced=is_forced)

    async def _next_turn(self, seen: int) -> TableTap:
        def shown() -> TableTap | None:
            news = (
                tap
                for tap in self._buttons()
                if tap.action == TableAction.REMATCH or (tap.action == TableAction.KEY and tap.turn > seen)
            )
            return next(news, None)

        return await self._telegram.until(shown, within=PATIENCE_SECONDS)

    async def _tap(self, user: User, action: TableAction, value: str = "") -> None:
        shown = self._buttons()[0]
        data = TableTap(code=shown.code, action=action, value=value, turn=shown.turn).pack()
        await self._telegram.tap(user, self._boards()[-1], data=data)

    def _buttons(self) -> list[TableTap]:
        data = (button.callback_data or "" for board in self._boards()[-1:] for button in board.buttons)
        return [TableTap.unpack(each) for each in data if each.startswith("t:")]

    def _boards(self) -> list[Message]:
        messages = self._chat.messages
        return [m for m in messages if any(re.search(r"start\w*=", each.url or "") for each in m.entities)]


def _keys_of(move: Move) -> list[str]:
    if isinstance(move, Pass):
        return ["pass"]
    return [str(card) for card in (move.cards if isinstance(move, Pick) else [move.card])]


async def alone(
    stage: Stage, services: World, game: AnyGame, rule_set: RuleSet, level: Level, *, fast: bool = False
) -> float:
    """Seconds from the deal to the result, for somebody at the socket who answers at once."""
    person = new_people()[0]
    opening = Opened.on_terms(
        game.id, game.rule_sets[rule_set], Terms(quick_hunts=game.pass_move is not None)
    )
    began = time.monotonic()
    code = accepted(await services.tables.open(opening, person, [Join(), Start(QUICK_SEATS, level)])).code
    phone = await Phone.connect(stage.address, code, person)
    await phone.send("speed", fast=fast)
    answered = 0
    while phone.table.status == "playing":
        version = phone.table.version
        # A computer's answer to the same turn can arrive before our own has.
        if phone.table.legal and phone.table.turn != answered:
            answered = phone.table.turn
            stored = await services.tables.get(code)
            assert stored is not None
            seat = stored.seat_of(person.id)
            assert seat is not None
            move: Any = msgspec.to_builtins(choice_of(stored.table, seat))
            await phone.send("move", turn=stored.table.turn, move=move)
        await phone.reach(version + 1)
    await phone.close()
    return time.monotonic() - began


def _summary(seconds: Sequence[float], digits: int = 0) -> str:
    median, least, most = (f"{each(seconds):.{digits}f}" for each in (statistics.median, min, max))
    return f"median {median} s, from {least} to {most}"


async def _measure(games: int) -> None:
    async with real_server() as (stage, telegram), services_on(stage.redis_url) as services:
        groups = [GroupGame(telegram, services) for _ in range(games)]
        seconds = await asyncio.gather(*(group.seconds("club") for group in groups))
        taps = sum((group.taps for group in groups), Counter[str]())
        print(f"{PEOPLE} people in a group, club: {_summary(seconds)}")
        print(f"Their taps: {taps['all']}, of which {taps['forced']} had no alternative", flush=True)
        for rule_set in TAILS.rule_sets:
            for level in ("normal", "hard"):
                seconds = await asyncio.gather(
                    *(alone(stage, services, TAILS, rule_set, level) for _ in range(games))
                )
                print(f"Alone with three `{level}`, {rule_set}: {_summary(seconds)}", flush=True)


async def _measure_fast(games: int) -> None:
    async with real_server() as (stage, _), services_on(stage.redis_url) as services:
        for game in GAMES.values():
            for rule_set in game.rule_sets:
                seconds = [
                    await alone(stage, services, game, rule_set, "hard", fast=True) for _ in range(games)
                ]
                print(
                    f"Fast, alone with three `hard`, {game.id}, {rule_set}: {_summary(seconds, digits=1)}",
                    flush=True,
                )


def main(
    games: Annotated[int, typer.Option(min=1, help="Of each kind.")] = 20,
    *,
    fast: Annotated[
        bool, typer.Option(help="Both games with the speed switch on, one game at a time.")
    ] = False,
) -> None:
    uvloop.run(_measure_fast(games) if fast else _measure(games))


if __name__ == "__main__":
    typer.run(main)
