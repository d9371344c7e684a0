"""`firefrost status` and `firefrost maintenance`."""

import msgspec

from features.maintenance import actions as maintenance
from features.maintenance.wording import state_lines
from features.status.figures import up_to_now
from features.status.wording import status_sections
from features.world import World
from locales.words import words_for


async def status_text(world: World) -> str:
    words = words_for("en")
    sections = status_sections(await up_to_now(world), words)
    sections.append(state_lines(await maintenance.state(world), words))
    return "\n\n".join(map("\n".join, sections))


async def status_json(world: World) -> str:
    state = await maintenance.state(world)
    running = {
        "games": state.running.games,
        "tournaments": state.running.contests,
        "waiting_tables": state.running.waiting,
        "next_tournament_at": state.running.next_contest_at,
    }
    everything = {**await up_to_now(world), "running": running, "maintenance": state.since is not None}
    return msgspec.json.encode(everything).decode()


async def switch_maintenance(world: World, *, on: bool) -> str:
    return "\n".join(state_lines(await maintenance.switch(world, on=on), words_for("en")))
