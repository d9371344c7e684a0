"""A busy evening: more games in groups than Telegram lets one bot draw boards for."""

import asyncio
import random
import time
from statistics import mean, median

import psutil

from benchmarks.load.chat_party import LATENCY, Party, Town, in_seconds
from benchmarks.load.seeding import SEATS, services_on
from benchmarks.load.size import Size
from benchmarks.load.stage import real_server
from bot.boards.registry import BOARDS
from bot.buttons import TableAction
from engine.table.clock import PACES

GROUPS_A_SECOND = 40
"""How fast they ask for their lobbies."""
LONGEST_OPENING = 80
SECONDS_BETWEEN_COMMANDS = 1


async def busy_evening(size: Size, groups: int, *, webhook: bool) -> None:
    async with (
        real_server(webhook=webhook, latency=LATENCY) as (stage, telegram),
        services_on(stage.redis_url) as services,
    ):
        parties: list[Party] = []
        commands: list[list[float]] = []
        async with asyncio.TaskGroup() as tasks:
            town, began = Town(telegram, services, tasks), time.time()
            town.begin(_send_commands(town, commands))
            for number in range(groups):
                town.begin(_gather_and_play(town, number, parties))
            while len(parties) < groups and time.time() < began + LONGEST_OPENING:  # noqa: ASYNC110
                await asyncio.sleep(0.2)
            opening, before, ours = time.time() - began, await stage.usage(), time.process_time()
            await asyncio.sleep(size.evening_seconds)
            used, ours, ended = await stage.usage() - before, time.process_time() - ours, time.time()
            town.go_home()
        lost = sum([await party.finish(ended) for party in parties])

    waits = [wait for party in parties for wait in party.board_waits]
    means = [mean(party.board_waits) for party in parties if party.board_waits]
    server, redis, people = (
        s / size.evening_seconds for s in (used.server_seconds, used.redis_seconds, ours)
    )
    print(f"{groups} groups by {'webhook' if webhook else 'polling'}, load {psutil.getloadavg()[0]:.1f}")
    print(f"  Lobbies came within {opening:.0f} s; {groups - len(parties)} groups got none")
    print(f"  CPU after that: server {server:.0%}, Redis {redis:.0%}; Telegram and the people {people:.0%}")
    print(f"  Boards late: {in_seconds(waits)}")
    print(f"  The worst group's mean wait: {max(means):.1f} s, {max(means) / median(means):.2f}× the median")
    print(f"  Turns lost to the clock: {lost}")
    print(
        f"  A private command answered: {in_seconds([[*times, ended][1] - times[0] for times in commands])}"
    )
    town.report()


async def _gather_and_play(town: Town, number: int, parties: list[Party]) -> None:
    await asyncio.sleep((number + random.random()) / GROUPS_A_SECOND)
    host, *guests = users = [town.telegram.add_user(f"Player {seat}") for seat in range(SEATS)]
    chat, party = town.telegram.add_group("Players", members=users, with_bot=False), Party(town, users)
    # It was added long ago, and so greets nobody.
    chat.members[chat.bot_id] = "member"
    lobby = await party.open(chat, list(BOARDS)[number // 2 % len(BOARDS)])
    parties.append(party)
    party.play_in(chat)
    for guest in guests:
        await party.tap(guest, lobby, TableAction.JOIN)
    if number % 2:
        await party.tap(host, lobby, TableAction.SET_PACE, str(PACES[0]))
    await party.tap(host, lobby, TableAction.START)


async def _send_commands(town: Town, commands: list[list[float]]) -> None:
    """Notes when each was sent, and when it was answered."""

    async def send() -> None:
        user = town.telegram.add_user("Stranger")
        commands.append(times := [time.time()])
        await town.ask(user, town.telegram.private_chat(user), "/help")
        times.append(time.time())

    while True:
        town.begin(send())
        await asyncio.sleep(SECONDS_BETWEEN_COMMANDS)
