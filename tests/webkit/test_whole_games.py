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
RESULT = (
    """return [...document.querySelectorAll("main[data-screen=over] ol li")].map((row) => row.innerText)"""
)


@pytest.mark.parametrize("game", ["tails", "cold"])
async def test_a_game_is_played_to_its_end(app, window, game):
    ann = app.tg.add_user("Ann", language="en")
    await window.open(app.tg.launch(ann).url)
    await window.run(NOTE_FAULTS)

    try:
        async with asyncio.timeout(120):
            while not (rows := await window.run(RESULT)):
                if target := await window.run(f"{NEXT_TAP}; return next(arguments[0])", game):
                    # It may be moving, or gone already.
                    with contextlib.suppress(DriverError):
                        await window.click(target)
                await asyncio.sleep(0.05)
    except TimeoutError:
        pytest.fail(f"The game stands at: {await window.run('return document.body.innerText')}")

    assert len(rows) == 4
    assert sum("Ann" in row for row in rows) == 1
    assert await window.run("return faults") == []
    assert (await settled(app.services, ann.id, game=game)).played == 1
