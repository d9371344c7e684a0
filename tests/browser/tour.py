"""A walk through the screens around the table, on the real server, among six people with long names."""

import asyncio
from types import SimpleNamespace

from tests.browser.stage import LONG_NAMES
from tests.support.sockets import play_out


async def live_a_little(app):
    """Gives the first person, and the codes of their tables: of every kind, finished and running."""
    me, *others = people = [app.tg.add_user(name) for name in LONG_NAMES]

    async def post(path, user=me, **body):
        return (await app.request(user, "POST", f"/api/{path}", json=body)).json().get("code")

    async def finished(code, players=(me,)):
        await play_out([await app.connect(user, code) for user in players])
        return code

    friends = await app.seat(people, "cold")
    await play_out(friends)
    tournament = await post("tournaments", game="cold", rounds=1)
    await asyncio.gather(*(post(f"tournaments/{tournament}/join", user) for user in others[:3]))
    await post(f"tournaments/{tournament}/start")
    async with asyncio.timeout(10):
        while not (seated := await app.services.tables.running_for(me.id)):
            await asyncio.sleep(0.01)
    results = {"friends": friends[0].code, "tournament": await finished(seated[0].code, people[:4])}
    results["ladder"] = await finished(await app.new_table(me, "tails", play_now={"ladder": True}))
    results["daily"] = await finished(await post("daily/cold"))
    results["retry"] = await finished(await post(f"tables/{results['daily']}/retry", move=3))

    await app.new_table(me, "tails", play_now={"ladder": True})
    await post(f"tables/{results['daily']}/retry", move=3)
    hosted = (await app.seat(people, "tails", start=False))[0].code
    joined = (await app.seat([others[0], me], "tails", start=False))[0].code
    called = await post(f"tables/{results['friends']}/again")
    await app.close_clients()
    return SimpleNamespace(
        me=me, results=results, hosted=hosted, joined=joined, called=called, tournament=tournament
    )


async def tour(app, page, life, results):
    """Stops at each screen, and gives its name."""

    async def launch(start_param, shown):
        await page.goto("about:blank")
        await page.goto(app.tg.launch(life.me, start_param=start_param).url)
        await page.locator(shown).first.wait_for()

    async def tap(control, shown):
        await page.locator(control).last.dispatch_event("click")
        await page.locator(shown).first.wait_for()

    await launch(None, "[data-game] .cover svg")
    await page.locator("[data-again]").wait_for()
    yield "home"
    await tap("[data-game] .rules > button", "dialog .option")
    yield "rules"
    await tap("dialog header button", "[data-rivals]")
    await tap("[data-rivals]", "dialog [aria-current]")
    yield "rivals"
    await tap("[data-friends]", "dialog li")
    await tap("dialog li .option", "dialog [aria-pressed=true]")
    await tap("dialog li:first-child [aria-expanded]", "dialog .game")
    await tap("dialog li > div > .button", "dialog .danger")
    yield "friends"
    await tap("dialog header button", "[data-rivals]")
    await tap("main > * > header button", "[data-screen=profile] li")
    yield "profile"
    await launch("daily-tails", "[data-screen=daily] li")
    yield "daily"
    await launch(life.hosted, "[data-seat]")
    yield "host's lobby"
    await tap(".rules > button", "dialog .option")
    yield "options"
    await launch(life.called, "[data-invited]")
    yield "lobby that awaits friends"
    await launch(life.joined, "[data-seat]")
    yield "guest's lobby"
    await launch(f"tournament-{life.tournament}", "[data-standings] li")
    yield "tournament"
    for kind in results:
        await launch(life.results[kind], "[data-rounds]")
        yield f"result: {kind}"
    await launch(f"replay-{life.results['friends']}", "[data-deal=confirmed]")
    yield "replay"
