"""One popular link: a crowd follows it to a running table, whose players have boards in private."""

import asyncio
import random
import time
from dataclasses import dataclass, field

import psutil

from benchmarks.load.chat_party import LATENCY, Party, Town, in_seconds, table_taps
from benchmarks.load.seeding import SEATS, services_on
from benchmarks.load.size import Size
from benchmarks.load.stage import real_server
from bot.buttons import TableAction
from infra.config.limits import WATCHERS_AT_A_TABLE

VISITORS_A_SECOND = 50
SHARE_WHO_WATCH = 0.96
READING = 1, 3


@dataclass
class _Crowd:
    answer_waits: list[float] = field(default_factory=list)
    watchers: int = 0
    with_board: set[int] = field(default_factory=set)


async def popular_link(size: Size, *, webhook: bool) -> None:
    async with (
        real_server(webhook=webhook, latency=LATENCY) as (stage, telegram),
        services_on(stage.redis_url) as services,
    ):
        async with asyncio.TaskGroup() as tasks:
            town, crowd = Town(telegram, services, tasks), _Crowd()
            party = await _start_in_private(town)
            for _ in range(size.visitors):
                town.begin(_visit(town, party.code, crowd, size.visitors / VISITORS_A_SECOND))
            await asyncio.sleep(size.evening_seconds)
            town.go_home()
        lost, boards = await party.finish(time.time()), len(await services.boards.places(party.code))

    print(
        f"{size.visitors} people by {'webhook' if webhook else 'polling'}, load {psutil.getloadavg()[0]:.1f}"
    )
    print(f"  Answered: {in_seconds(crowd.answer_waits)}; {size.visitors - len(crowd.answer_waits)} never")
    print(
        f"  {crowd.watchers} tapped Watch, and {len(crowd.with_board)} were sent a board; "
        f"the table has {boards} with its players', and the limit is {WATCHERS_AT_A_TABLE}"
    )
    print(f"  Players' boards late: {in_seconds(party.board_waits)}; turns lost to the clock: {lost}")
    town.report()


async def _start_in_private(town: Town) -> Party:
    host, *guests = users = [town.telegram.add_user(f"Player {seat}") for seat in range(SEATS)]
    chats, party = [town.telegram.private_chat(user) for user in users], Party(town, users)
    lobby = await party.open(chats[0], "tails")
    for guest, chat in zip(guests, chats[1:], strict=True):
        await town.ask(guest, chat, f"/start {party.code}")
    for chat in chats:
        party.play_in(chat)
    await party.tap(host, lobby, TableAction.START)
    return party


async def _visit(town: Town, code: str, crowd: _Crowd, within: float) -> None:
    await asyncio.sleep(random.uniform(0, within))
    user, began = town.telegram.add_user("Visitor"), time.time()
    offer = await town.ask(user, town.telegram.private_chat(user), f"/start {code}")
    crowd.answer_waits.append(time.time() - began)
    if random.random() < SHARE_WHO_WATCH:
        await asyncio.sleep(random.uniform(*READING))
        [watch] = [tap for tap in table_taps(offer) if tap.action == TableAction.WATCH]
        town.readers[user.id] = lambda _: crowd.with_board.add(user.id)
        crowd.watchers += 1
        await town.tap(user, offer, watch)
