"""Both games in the engine of every iPhone, from the home screen to the result."""

import asyncio
import contextlib
from pathlib import Path

import pytest

from tests.support.games import settled
from tests.support.webkit import DriverError

NEXT_TAP = (Path(__file__).parent / "next_tap.js").read_text().replace("export default", "const next =")
NOTE_FAULTS = """
    window.faults = [];
    addEventListener("error", (event) => faults.push(event.message));
    addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
    addEventListener("securitypolicyviolation", (event) => faults.push(event.violatedDirective));
"""
NEXT_STEP = """
    const [game] = arguments;
    return new Promise(function look(found) {
        const rows = [...document.querySelectorAll("main[data-screen=over] ol li")].map((li) => li.innerText);
        const step = rows.length ? { rows } : { target: next(game) };
        if (step.rows || step.target) found(step);
        else requestAnimationFrame(() => look(found));
    });
"""
"""Waits for the result, or for something to tap."""


@pytest.mark.parametrize("game", ["tails", "cold"])
async def test_a_game_is_played_to_its_end(app, window, game):
    ann = app.tg.add_user("Ann", language="en")
    await window.open(app.tg.launch(ann).url)
    await window.run(NOTE_FAULTS)

    try:
        async with asyncio.timeout(120):
            while "rows" not in (step := await window.run(f"{NEXT_TAP}; {NEXT_STEP}", game)):
                # It may be moving, or gone already.
                with contextlib.suppress(DriverError):
                    await window.click(step["target"])
    except (TimeoutError, DriverError):
        pytest.fail(f"The game stands at: {await window.run('return document.body.innerText')}")

    assert len(step["rows"]) == 4
    assert sum("Ann" in row for row in step["rows"]) == 1
    assert await window.run("return faults") == []
    assert (await settled(app.services, ann.id, game=game)).played == 1
