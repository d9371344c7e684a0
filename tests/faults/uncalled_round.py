"""A tournament at the 5 s clock is dealt while Telegram is down. Nobody may lose their seat uncalled."""

import json

from playground.methods import METHODS
from tests.faults.late_boards import OVERDUE
from tests.faults.stage import now_ms, until
from tests.support.chat import boards

CALL_SECONDS = 40


async def deal_into_an_outage(stage):
    tg = stage.tg
    users = [tg.add_user(f"Sleeper {number}") for number in range(4)]
    chats = [tg.private_chat(user) for user in users]
    for user in users:
        tg.say(user, tg.private_chat(user), "/id")
    await until(lambda: all(chat.bot_messages for chat in chats), CALL_SECONDS)
    _, text = await stage.call(users[0], "POST", "/api/tournaments", {"game": "cold", "turn_seconds": 5})
    path = f"/api/tournaments/{(code := json.loads(text)['code'])}"
    for user in users[1:]:
        await stage.call(user, "POST", f"{path}/join")

    async def first_turns():
        homes = [json.loads((await stage.call(user, "GET", "/api/me?refresh"))[1]) for user in users]
        return [
            table for home in homes for table in home["tables"] if table["your_turn"] and table["round"] == 1
        ]

    faults = [tg.fail_next(name, 502, times=10_000) for name, _ in METHODS.values()]
    try:
        stage.injected["dealt_into_outage"] += 1
        await stage.call(users[0], "POST", f"{path}/start")
        deadline = (await first_turns())[0]["deadline"]
        await until(lambda: now_ms() > deadline + OVERDUE)
    finally:
        for fault in faults:
            tg.release(fault)

    if not await until(lambda: all(map(boards, chats)), CALL_SECONDS):
        stage.found("lost turn", code, "an entrant was never called")
    elif len(await first_turns()) < len(users):
        stage.found("lost turn", code, "the clock ran before the entrants were called")
    else:
        stage.checked["uncalled_seats_kept"] += len(users)
    await stage.call(users[0], "POST", f"{path}/stop")
